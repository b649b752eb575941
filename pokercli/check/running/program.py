"""Somebody's program, run so that nothing it does can hang us, fill our memory or outlive us."""

import os
import signal
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from concurrent.futures import CancelledError
from contextlib import suppress
from io import RawIOBase
from pathlib import Path
from threading import Lock, Thread, Timer
from typing import NamedTuple

from pokercli.core.errors import Hint, UsageError
from pokercli.core.wording import quoted

_SPARE_OUTPUT = 256 << 10  # Bytes that a run may print, beyond a few times its input.
_STDERR_KEPT = 4 << 10
_GRACE_SECONDS = 0.5


class StartError(UsageError):
    """The command cannot be run at all."""


class Run(NamedTuple):
    output: str  # With LF line ends, and none after the last line.
    line_count: int
    stderr: str
    status: int
    hung: bool
    flooded: bool


class Program:
    def __init__(self, command: Sequence[str], folder: Path | None, timeout: float) -> None:
        self.timeout = timeout
        self._command = command
        self._folder = folder
        self._running: set[subprocess.Popen[bytes]] = set()
        self._lock = Lock()
        self._closed = False

    def run(self, arguments: Sequence[str] = (), stdin: str = "") -> Run:
        process = self._start(arguments, stdin)
        output, errors = bytearray(), bytearray()
        limit = _SPARE_OUTPUT + 4 * len(stdin)
        late = []

        def keep_output(chunk: bytes) -> None:
            output.extend(chunk[: limit + 1 - len(output)])
            if len(output) > limit:
                _kill(process)

        def keep_errors(chunk: bytes) -> None:
            errors[:] = (errors + chunk)[-_STDERR_KEPT:]

        def time_out() -> None:
            late.append(True)
            _kill(process)

        readers = [_reader(process.stdout, keep_output), _reader(process.stderr, keep_errors)]
        timer = Timer(self.timeout, time_out)
        timer.start()
        status = process.wait()
        timer.cancel()
        _kill(process)
        for reader in readers:
            reader.join(_GRACE_SECONDS)
        with self._lock:
            self._running.remove(process)
        text = _as_text(output)
        lines = text.count("\n") + (text[-1:] not in ("", "\n"))
        flooded = len(output) > limit
        return Run(text.removesuffix("\n"), lines, _as_text(errors), status, any(late), flooded)

    def close(self) -> None:
        """End every run, and start no more."""
        with self._lock:
            self._closed = True
            for process in self._running:
                _kill(process)

    def _start(self, arguments: Sequence[str], stdin: str) -> "subprocess.Popen[bytes]":
        # From a file, so that a program which never reads it cannot block us.
        with tempfile.TemporaryFile() as source, self._lock:
            if self._closed:
                raise CancelledError
            source.write(stdin.encode())
            source.seek(0)
            try:
                process = subprocess.Popen(
                    [*self._command, *arguments],
                    bufsize=0,
                    stdin=source,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.PIPE,
                    cwd=self._folder,
                    start_new_session=True,
                )
            except OSError as error:
                name = self._command[0]
                reason = f"cannot start {quoted(name)}: {error.strerror or error}"
                raise StartError(reason, hint=_start_hint(name, self._folder)) from None
            self._running.add(process)
        return process


def _start_hint(name: str, folder: Path | None) -> Hint | None:
    if os.path.isfile(os.path.join(folder or "", name)):
        return Hint("name what runs it, such as python3 or java, or put ./ before a compiled one")
    return Hint("there is no shell, so give each word as an argument") if " " in name else None


def _as_text(data: bytearray) -> str:
    return data.decode("utf-8", "surrogateescape").replace("\r\n", "\n")


def _reader(pipe: object, keep: Callable[[bytes], None]) -> Thread:
    def read() -> None:
        assert isinstance(pipe, RawIOBase)
        with pipe:
            while chunk := pipe.read(1 << 16):
                keep(chunk)

    thread = Thread(target=read, daemon=True)
    thread.start()
    return thread


def _kill(process: "subprocess.Popen[bytes]") -> None:
    """End a process and all that it started."""
    if sys.platform == "win32":
        if process.poll() is None:
            subprocess.run(["taskkill", "/T", "/F", "/PID", str(process.pid)], capture_output=True)
        return
    # A process that has left the group is still a descendant, which Linux lets us see.
    for pid in [*(_descendants(process.pid) if process.returncode is None else ()), -process.pid]:
        with suppress(OSError):
            os.kill(pid, signal.SIGKILL)


def _descendants(pid: int) -> list[int]:
    found = []
    with suppress(OSError):
        for thread in Path("/proc", str(pid), "task").iterdir():
            for child in map(int, (thread / "children").read_text().split()):
                found += [child, *_descendants(child)]
    return found
