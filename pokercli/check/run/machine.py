"""What this machine has room for: how many runs at once, and whether its disk can take more."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from pokercli.check.run.errors import MachineError, ToolError
from pokercli.core.errors import Hint
from pokercli.core.wording import visible

if sys.platform != "win32":
    import resource

_MOST_RUNS = 16  # At once.
# Limits are checked only now and then, so a run is given room to go far past them.
_BYTES_FOR_A_RUN, _FILES_FOR_A_RUN, _THREADS_FOR_A_RUN = 1 << 30, 50_000, 1000
_LEAST_BYTES, _LEAST_FILES = 10 << 20, 50  # With less room on the disk, a write may have failed.
_OUR_THREADS = 40  # What a run has to leave for us, of all that the user may have.


def runs_at_once(scratch: Path) -> int:
    """Return how many runs can go side by side, so that none can use up what another needs."""
    room = [os.cpu_count() or 1, _MOST_RUNS, shutil.disk_usage(scratch).free // _BYTES_FOR_A_RUN]
    room += [files // _FILES_FOR_A_RUN for files in _room_for_files(scratch)]
    threads = [*_users_limit_on_threads(), *_containers_limit_on_threads()]
    room += [limit // _THREADS_FOR_A_RUN for limit in threads]
    return max(min(room), 1)


def require_room(scratch: Path) -> None:
    """Raise `MachineError` if the disk of a scratch folder is full, of bytes or of files."""
    has_few_files = any(files < _LEAST_FILES for files in _room_for_files(scratch))
    if has_few_files or shutil.disk_usage(scratch).free < _LEAST_BYTES:
        raise MachineError("the disk for temporary files is full")


def require_programs_can_start(scratch: Path) -> None:
    """Raise `ToolError` if a scratch folder is on a disk from which no program may be started."""
    if sys.platform == "linux" and os.statvfs(scratch).f_flag & os.ST_NOEXEC:
        cause = f"no program can be started in {visible(str(scratch.parent))}, as it is noexec"
        raise ToolError(cause, hint=Hint("set TMPDIR to another folder"))


def threads_running() -> int:
    """Return how many threads the whole machine has. Only Linux tells us; elsewhere it is 0."""
    with suppress(OSError):
        return int(Path("/proc/loadavg").read_text().split()[3].partition("/")[2])
    return 0


def most_threads() -> int | None:
    """Return the kernel's limit on threads for a run, which counts all that its user has."""
    if not (running := threads_running()):
        return None
    users = [limit - _OUR_THREADS for limit in _users_limit_on_threads()]
    return max(min([running + _THREADS_FOR_A_RUN, *users]), 1)


def _room_for_files(scratch: Path) -> Iterator[int]:
    """Yield how many more files a disk can hold, if it has such a limit."""
    if sys.platform != "win32" and (disk := os.statvfs(scratch)).f_files:
        yield disk.f_favail


def _users_limit_on_threads() -> Iterator[int]:
    """Yield the limit that `ulimit -u` sets, if there is one."""
    if sys.platform != "win32":
        limit, _ = resource.getrlimit(resource.RLIMIT_NPROC)
        if limit != resource.RLIM_INFINITY:
            yield limit


def _containers_limit_on_threads() -> Iterator[int]:
    """Yield the limit of the container that we are in, if there is one."""
    with suppress(OSError, ValueError):  # With no limit, the file says "max".
        yield int(Path("/sys/fs/cgroup/pids.max").read_text())
