"""Somebody's program, run so that nothing it does can hang us, fill our memory or outlive us."""

import os
from collections.abc import Callable, Sequence
from io import RawIOBase
from pathlib import Path
from threading import Event, Thread
from typing import NamedTuple

from pokercli.check.running.family import Family
from pokercli.check.running.launcher import Launcher
from pokercli.check.running.lookup import find_command
from pokercli.core.errors import Hint, UsageError
from pokercli.core.wording import quoted

_SPARE_OUTPUT = 256 << 10  # Bytes that a run may print, beyond a few times its input.
_STDERR_KEPT = 8 << 10  # From its start, where Java names an error, and from its end.
_GRACE_SECONDS = 2  # For the last output, if something that escaped us holds the pipe open.
_STEP_SECONDS = 0.1


class StartError(UsageError):
    """The command cannot be run at all."""


class Run(NamedTuple):
    """What came of one start. If it `hung` or `flooded` us with output, we stopped it."""

    lines: list[str]
    stderr: str = ""
    status: int = 0
    hung: bool = False
    flooded: bool = False

    @property
    def output(self) -> str:
        return "\n".join(self.lines)

    @property
    def was_stopped(self) -> bool:
        return self.hung or self.flooded


class Program:
    """A command, the folder that it runs in, and the seconds that one run may take."""

    def __init__(
        self, command: Sequence[str], folder: Path, timeout: float, launcher: Launcher
    ) -> None:
        self.timeout = timeout
        self._command = command
        self._folder = folder
        self._launcher = launcher

    def run(self, arguments: Sequence[str] = (), stdin: str = "") -> Run:
        """Run the program. After a timeout, for which the machine may be at fault, try it alone."""
        run = self.run_once(arguments, stdin)
        if run.hung:
            run = self.run_once(arguments, stdin, alone=True)
            if not run.hung:
                self._launcher.make_room()
        return run

    def run_once(
        self, arguments: Sequence[str] = (), stdin: str = "", *, alone: bool = False
    ) -> Run:
        name, *options = self._command
        command = [self._path(name), *options, *arguments]
        try:
            with self._launcher.start(command, self._folder, stdin, alone=alone) as family:
                return _watch(family, self.timeout, _SPARE_OUTPUT + 4 * len(stdin))
        except OSError as error:
            raise self._start_error(name, error.strerror or str(error)) from None

    def _path(self, name: str) -> str:
        if os.name != "nt":
            return name  # Here `Popen` looks where a shell would.
        if path := find_command(name, self._folder):
            return str(path)
        raise self._start_error(name, "No such program")

    def _start_error(self, name: str, cause: str) -> StartError:
        hint = None
        if os.path.isfile(self._folder / name):
            python = "py" if os.name == "nt" else "python3"
            hint = Hint(f"name what runs it, such as {python}, or put ./ before a compiled one")
        elif " " in name:
            hint = Hint("there is no shell, so give each word as an argument")
        elif name == "python3" and os.name == "nt":
            hint = Hint("on Windows, Python is py or python")
        return StartError(f"cannot start {quoted(name)}: {cause}", hint=hint)


def _watch(family: Family, timeout: float, most_output: int) -> Run:
    """Gather what a process prints until it ends, and end it if it goes past a limit."""
    output, errors, ended, late = bytearray(), bytearray(), Event(), Event()

    def keep_output(chunk: bytes) -> None:
        output.extend(chunk[: most_output + 1 - len(output)])
        if len(output) > most_output:
            family.end()

    def keep_errors(chunk: bytes) -> None:
        errors.extend(chunk)
        del errors[_STDERR_KEPT:-_STDERR_KEPT]

    def keep_time() -> None:
        if not _comes_within(ended, timeout):
            late.set()
            family.end()

    process = family.process
    pipes_closed = [_read(process.stdout, keep_output), _read(process.stderr, keep_errors)]
    Thread(target=keep_time, daemon=True).start()
    status = process.wait()
    ended.set()
    family.end()
    for closed in pipes_closed:
        _comes_within(closed, _GRACE_SECONDS)
    lines = _as_text(output).removesuffix("\n").split("\n") if output else []
    return Run(lines, _as_text(errors), status, late.is_set(), len(output) > most_output)


def _as_text(data: bytearray) -> str:
    return bytes(data).decode("utf-8", "surrogateescape").replace("\r\n", "\n")


def _comes_within(event: Event, seconds: float) -> bool:
    """Wait for an event in short steps, so that a time in which we were suspended counts as one."""
    while seconds > 0:
        if event.wait(min(seconds, _STEP_SECONDS)):
            return True
        seconds -= _STEP_SECONDS
    return event.is_set()


def _read(pipe: object, keep: Callable[[bytes], None]) -> Event:
    """Start to pass on what comes down a pipe. The event is set at its end."""
    closed = Event()

    def read() -> None:
        assert isinstance(pipe, RawIOBase)
        with pipe:
            while chunk := pipe.read(1 << 16):
                keep(chunk)
        closed.set()

    Thread(target=read, daemon=True).start()
    return closed
