"""A *family* is a process with all that it starts, which can be ended as one."""

import os
import signal
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO

if sys.platform == "win32":
    from pokercli.check.running.windows_job import START_SUSPENDED, WindowsJob


class Family:
    """Starts a command, with its output and errors in pipes."""

    def __init__(self, command: Sequence[str], folder: Path, stdin: IO[bytes]) -> None:
        flags = 0
        if sys.platform == "win32":
            flags = START_SUSPENDED
        self.process = subprocess.Popen(
            command,
            bufsize=0,
            stdin=stdin,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            cwd=folder,
            start_new_session=True,
            creationflags=flags,
        )
        if sys.platform == "win32":
            self._job = WindowsJob(self.process)

    def end(self) -> None:
        if sys.platform == "win32":
            self._job.end()
        else:
            # A process that has left the group is still a descendant, which Linux lets us see.
            strays = _descendants(self.process.pid) if self.process.returncode is None else []
            group = -self.process.pid
            for pid in [*strays, group]:
                with suppress(OSError):
                    os.kill(pid, signal.SIGKILL)


def _descendants(pid: int) -> list[int]:
    found = [pid]
    for parent in found:  # The list grows as children are found.
        with suppress(OSError):
            for thread in Path("/proc", str(parent), "task").iterdir():
                found += map(int, (thread / "children").read_text().split())
    return found[1:]
