"""One run of a command, watched so that it cannot hang us, fill our memory or outlive us."""

import os
import signal
import sys
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryFile
from threading import Event, Thread
from typing import NamedTuple

from pokercli.check.run import limits, usage
from pokercli.check.run.folders import PrivateFolder
from pokercli.check.run.limits import Limit
from pokercli.check.run.pipes import ErrorPipe, OutputLimit, OutputPipe
from pokercli.check.run.sandbox.confinement import Access
from pokercli.check.run.starting.lookup import require_command
from pokercli.check.run.starting.starter import Starter

if sys.platform == "win32":
    from pokercli.check.run.starting.windows_job import WindowsJob

_STEP_SECONDS = 0.1


class Launch(NamedTuple):
    """What to run, where, and for how long.

    With a `private` folder it is a stranger's program, which is limited and may be confined.
    Without one it is the user's own command, which runs as typed.
    """

    command: Sequence[str]
    folder: Path
    timeout: float
    stdin: str = ""
    private: PrivateFolder | None = None
    access: Access = Access()  # All that it may read in the sandbox, besides that folder.
    most_output: OutputLimit = OutputLimit()


class Run(NamedTuple):
    """What a program printed, and how it ended.

    We stopped it if it `hung`, `flooded` us with output, or was measured to have `exceeded` a
    limit.
    """

    lines: list[str]
    stderr: str = ""
    status: int = 0
    hung: bool = False
    flooded: bool = False
    exceeded: Limit | None = None
    peak_memory: int = 0  # Bytes, where the system tells us.

    @property
    def output(self) -> str:
        return "\n".join(self.lines)

    @property
    def was_stopped(self) -> bool:
        return self.hung or self.flooded or bool(self.exceeded)


class ProcessGroup:
    """A running program, with every process that it starts. Making the object starts it.

    `starter` is the small process of ours that starts programs, or None on Windows. Unless
    `sandbox_version` is 0, a launch with a private folder runs in the sandbox.
    """

    def __init__(self, launch: Launch, starter: Starter | None, sandbox_version: int) -> None:
        self._launch = launch
        self._ended = Event()
        self._stopping = Event()  # It has ended, or has printed too much.
        self._hung = False
        self._exceeded: Limit | None = None
        self._guard_error: Exception | None = None
        with ExitStack() as theirs:
            # Input comes from a file, so that a program which never reads it cannot block us.
            # In the private folder, a confined program can also open it as /dev/stdin.
            folder = launch.private.home if launch.private else None
            stdin = theirs.enter_context(TemporaryFile(dir=folder))
            stdin.write(launch.stdin.encode())
            stdin.seek(0)
            self._stdout = OutputPipe(theirs, launch.most_output, self._stopping.set)
            self._stderr = ErrorPipe(theirs)
            streams = [stdin.fileno(), self._stdout.writing_end, self._stderr.writing_end]
            self._start(streams, starter, sandbox_version)

    def watch(self) -> Run:
        """Wait for the program to end, and return its run. Stop it if it goes past a limit."""
        try:
            Thread(target=self._guard, daemon=True).start()
            status, peak_memory = self._wait()
        finally:
            self._ended.set()
            self._stopping.set()
            self.end()
        if self._guard_error:
            raise self._guard_error
        output, errors = self._stdout.text(), limits.without_java_notices(self._stderr.text())
        lines = output.removesuffix("\n").split("\n") if output else []
        exceeded = self._exceeded or self._limit_passed_at_end()
        return Run(lines, errors, status, self._hung, self._stdout.flooded, exceeded, peak_memory)

    def end(self) -> None:
        if sys.platform == "win32":
            self._job.end()
        else:
            # A process that has left the group is still a descendant, which Linux lets us see.
            strays = [] if self._ended.is_set() else usage.descendants(self._pid)
            for target in [-self._pid, *strays]:
                with suppress(OSError):
                    os.kill(target, signal.SIGKILL)

    def _start(self, streams: list[int], starter: Starter | None, sandbox_version: int) -> None:
        (name, *arguments), folder = self._launch.command, self._launch.folder.absolute()
        private = self._launch.private
        command = [require_command(name, folder), *arguments]
        environment = limits.clean_environment(private.home) if private else dict(os.environ)
        if sys.platform == "win32":
            self._job = WindowsJob(command, streams, folder, environment, is_limited=bool(private))
            self._pid, self._wait = self._job.pid, self._job.wait
        else:
            assert starter
            sandbox = None
            if private and sandbox_version:
                sandbox = sandbox_version, str(private.path), self._launch.access
            self._wait = starter.wait
            self._pid = starter.start(
                streams,
                command=command,
                folder=str(folder),
                environment=environment,
                limits=limits.resource_limits() if private else {},
                sandbox=sandbox,
            )

    def _guard(self) -> None:
        """End the group when its time is up, or when it has gone past a limit."""
        seconds, private = self._launch.timeout, self._launch.private
        try:
            # The time is counted in steps, so that a time in which we were suspended is one step.
            while not self._stopping.wait(min(seconds, _STEP_SECONDS)):
                seconds -= _STEP_SECONDS
                self._exceeded = usage.limit_passed(self._pid, private) if private else None
                self._hung = seconds <= 0 and not self._exceeded
                if self._hung or self._exceeded:
                    break
        except Exception as error:  # The run cannot be trusted, so `watch` raises this.
            self._guard_error = error
        if not self._ended.is_set():
            self.end()

    def _limit_passed_at_end(self) -> Limit | None:
        """Return `Limit.FILES` if the files that the run has left are too large in all, or None."""
        private = self._launch.private
        return Limit.FILES if private and private.bytes_written() >= limits.MOST_WRITTEN else None
