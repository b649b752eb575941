"""Somebody's program, run so that nothing it does can hang us, fill our memory or outlive us."""

import os
from collections.abc import Callable, Sequence
from io import RawIOBase
from pathlib import Path
from threading import Event, Thread, Timer
from typing import NamedTuple

from pokercli.check.running.family import Family
from pokercli.check.running.launcher import Launcher
from pokercli.check.running.lookup import find_command
from pokercli.core.errors import Hint, UsageError
from pokercli.core.wording import quoted

_SPARE_OUTPUT = 256 << 10  # Bytes that a run may print, beyond a few times its input.
_STDERR_KEPT = 8 << 10  # From its start, where Java names an error, and from its end.
_GRACE_SECONDS = 2  # For the last output, if something that escaped us holds the pipe open.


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
        """A run that times out beside others may only have been starved, so it is tried alone."""
        run, had_company = self._run(arguments, stdin, alone=False)
        if run.hung and had_company:
            run, _ = self._run(arguments, stdin, alone=True)
            if not run.hung:
                self._launcher.make_room()
        return run

    def _run(self, arguments: Sequence[str], stdin: str, *, alone: bool) -> tuple[Run, bool]:
        name, *options = self._command
        command = [self._path(name), *options, *arguments]
        try:
            with self._launcher.start(command, self._folder, stdin, alone=alone) as family:
                run = _watch(family, self.timeout, _SPARE_OUTPUT + 4 * len(stdin))
                return run, self._launcher.had_company(family)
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
    output, errors, late = bytearray(), bytearray(), Event()

    def keep_output(chunk: bytes) -> None:
        output.extend(chunk[: most_output + 1 - len(output)])
        if len(output) > most_output:
            family.end()

    def keep_errors(chunk: bytes) -> None:
        errors.extend(chunk)
        del errors[_STDERR_KEPT:-_STDERR_KEPT]

    def time_out() -> None:
        late.set()
        family.end()

    process = family.process
    readers = [_reader(process.stdout, keep_output), _reader(process.stderr, keep_errors)]
    timer = Timer(timeout, time_out)
    timer.start()
    status = process.wait()
    timer.cancel()
    family.end()
    for reader in readers:
        reader.join(_GRACE_SECONDS)
    lines = _as_text(output).removesuffix("\n").split("\n") if output else []
    return Run(lines, _as_text(errors), status, late.is_set(), len(output) > most_output)


def _as_text(data: bytearray) -> str:
    return bytes(data).decode("utf-8", "surrogateescape").replace("\r\n", "\n")


def _reader(pipe: object, keep: Callable[[bytes], None]) -> Thread:
    def read() -> None:
        assert isinstance(pipe, RawIOBase)
        with pipe:
            while chunk := pipe.read(1 << 16):
                keep(chunk)

    thread = Thread(target=read, daemon=True)
    thread.start()
    return thread
