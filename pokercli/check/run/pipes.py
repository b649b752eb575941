"""Collecting what a program prints, in a bounded amount of memory."""

import os
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import ExitStack
from io import FileIO
from threading import Event, Thread
from typing import NamedTuple

_SPARE_BYTES, _BYTES_FOR_EACH_LINE = 256 << 10, 1000
_SPARE_LINES, _LINES_FOR_EACH_LINE = 100_000, 4
_ERRORS_KEPT = 8 << 10  # Bytes from the start, where Java names an error, and from the end.
_GRACE_SECONDS = 2  # For the last output, if something that escaped us holds the pipe open.


class OutputLimit(NamedTuple):
    """How much a run may print on stdout before it is stopped."""

    size: int = 16 << 20  # Bytes.
    lines: int = 1 << 20

    @classmethod
    def for_input(cls, stdin: str) -> "OutputLimit":
        """Return a limit with room for a wordy answer to each line of some input."""
        count = stdin.count("\n")
        size = min(_SPARE_BYTES + _BYTES_FOR_EACH_LINE * count, cls().size)
        return cls(size, _SPARE_LINES + _LINES_FOR_EACH_LINE * count)


class _Pipe(ABC):
    """A pipe from a program, which a thread reads.

    The program is given `writing_end`. We have to close our own copy of that once the program has
    started, so the constructor registers that with the `ExitStack` that it is given.
    """

    def __init__(self, theirs: ExitStack) -> None:
        reading_end, self.writing_end = os.pipe()
        theirs.callback(os.close, self.writing_end)
        self._data = bytearray()
        self._closed = Event()
        Thread(target=self._read, args=[FileIO(reading_end)], daemon=True).start()

    def text(self) -> str:
        """Wait until the program has closed the pipe, and return what was kept of its text."""
        self._closed.wait(_GRACE_SECONDS)
        return bytes(self._data).decode("utf-8", "surrogateescape").replace("\r\n", "\n")

    @abstractmethod
    def _keep(self, chunk: bytes) -> None:
        """Add as much of a chunk to the data as is worth keeping."""

    def _read(self, pipe: FileIO) -> None:
        with pipe:
            while chunk := pipe.read(1 << 16):
                self._keep(chunk)
        self._closed.set()


class OutputPipe(_Pipe):
    """Collects a program's stdout.

    If the output passes its limit, `flooded` is set, `stop` is called, and only its start is kept.
    """

    def __init__(self, theirs: ExitStack, limit: OutputLimit, stop: Callable[[], None]) -> None:
        self.flooded = False
        self._limit = limit
        self._stop = stop
        self._lines = 0
        super().__init__(theirs)

    def _keep(self, chunk: bytes) -> None:
        if self.flooded:
            return
        self._data += chunk
        self._lines += chunk.count(b"\n")
        if len(self._data) > self._limit.size or self._lines > self._limit.lines:
            self.flooded = True
            del self._data[_SPARE_BYTES:]
            self._stop()


class ErrorPipe(_Pipe):
    """A program's stderr, of which only the start and the end are kept."""

    def _keep(self, chunk: bytes) -> None:
        self._data += chunk
        del self._data[_ERRORS_KEPT:-_ERRORS_KEPT]
