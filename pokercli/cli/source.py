"""A file or stdin, opened for reading."""

import io
import os
import select
import stat
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from pokercli.cli import output
from pokercli.cli.progress import erase_bar, progress_bar
from pokercli.core.errors import PokerError
from pokercli.core.wording import visible
from pokercli.text.lines import BYTE_ORDER_MARKS, MIB, line_blocks, refusing_zip

STDIN = Path("-")
END_OF_INPUT_KEY = "Ctrl-Z, then Enter" if os.name == "nt" else "Ctrl-D"

_PASTE_SECONDS = 0.1  # The lines of a paste follow each other more closely than this.
_CHUNK_SIZE = 1 << 16
_LARGE_FILE = 4 * MIB
_LONGEST_MARK = max(map(len, BYTE_ORDER_MARKS))


class Source:
    """An open input. Use `reading` to get one."""

    def __init__(self, name: str, stream: io.BufferedReader, cleanup: ExitStack) -> None:
        self.name = name
        self.is_terminal = stream.isatty()
        self._stream = stream
        self._cleanup = cleanup
        self._shows_bar = False
        self._first_bytes = b""

    @property
    def has_byte_order_mark(self) -> bool:
        """Whether the input starts with one. This is known once a line has been read."""
        return self._first_bytes.startswith(BYTE_ORDER_MARKS)

    def announce(self) -> None:
        """If the input is a terminal, say that we are waiting for lines to be typed."""
        if self.is_terminal:
            notice = f"reading from the terminal, a line at a time; end with {END_OF_INPUT_KEY}"
            output.say([output.complaint(notice)])

    def is_pasting(self) -> bool:
        """Return whether more of a terminal's input has arrived, as after one line of a paste."""
        if sys.platform == "win32":
            import msvcrt

            return bool(msvcrt.kbhit())
        return bool(select.select([self._stream], [], [], _PASTE_SECONDS)[0])

    def chunks(self) -> Iterator[bytes]:
        """Yield the input's bytes, in pieces as they arrive."""
        try:
            while (chunk := self._stream.raw.read(_CHUNK_SIZE)) != b"":
                if chunk is None:  # A pipe that was left non-blocking is empty, not ended.
                    select.select([self._stream], [], [])
                else:
                    self._first_bytes = (self._first_bytes + chunk)[:_LONGEST_MARK]
                    yield chunk
        except OSError as error:
            raise _unreadable(self.name, error) from None

    def blocks(
        self, *, prints_each_line: bool = True, takes_anything: bool = False
    ) -> Iterator[tuple[int, bytes]]:
        """Return the input as blocks of whole lines, each with the number of its first line.

        A large file gets a progress bar. `prints_each_line` says that the command prints while it
        reads. It is then an error if stdout is this same file, and there is no bar if stdout is a
        terminal. A zip is refused unless `takes_anything`.
        """
        status = os.fstat(self._stream.fileno())
        size = status.st_size if stat.S_ISREG(status.st_mode) else 0
        # Some file systems give every file the inode 0.
        is_output = status.st_ino and os.path.samestat(status, os.fstat(sys.stdout.fileno()))
        if size and prints_each_line and is_output:
            raise output.StreamError(f"{visible(self.name)} is both the input and the output")
        in_the_way = prints_each_line and output.is_terminal(sys.stdout)
        self._shows_bar = size >= _LARGE_FILE and output.is_terminal(sys.stderr) and not in_the_way
        chunks = self._chunks_with_bar(size) if self._shows_bar else self.chunks()
        return line_blocks(chunks if takes_anything else refusing_zip(chunks))

    def say(self, messages: list[str]) -> None:
        if messages and self._shows_bar:
            erase_bar()
        output.say(messages)

    def _chunks_with_bar(self, size: int) -> Iterator[bytes]:
        # On the stack, so that the bar ends before any error is printed.
        advance = self._cleanup.enter_context(progress_bar(size))
        for chunk in self.chunks():
            yield chunk
            advance(len(chunk))


@contextmanager
def reading(path: Path, *, if_missing: str = "") -> Iterator[Source]:
    """Open a file, or stdin for "-". A `PokerError` in the block gets the file's name.

    `if_missing` is advice for a user who has no such file.
    """
    name = "<stdin>" if path == STDIN else str(path)
    with ExitStack() as cleanup:
        stream = _stdin() if path == STDIN else cleanup.enter_context(_open(path, if_missing))
        try:
            yield Source(name, stream, cleanup)
        except PokerError as error:
            error.file = name
            raise


def _stdin() -> io.BufferedReader:
    if sys.stdin is None or not isinstance(sys.stdin.buffer, io.BufferedReader):
        raise output.StreamError("cannot read: stdin is closed")
    return sys.stdin.buffer


def _open(path: Path, if_missing: str) -> io.BufferedReader:
    try:
        return path.open("rb")
    except OSError as error:
        advice = f"; {if_missing}" if if_missing and isinstance(error, FileNotFoundError) else ""
        raise output.StreamError(f"{_unreadable(str(path), error)}{advice}") from None


def _unreadable(name: str, error: OSError) -> output.StreamError:
    return output.StreamError(f"cannot read {visible(name)}: {error.strerror or error}")
