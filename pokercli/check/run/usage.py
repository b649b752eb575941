"""Measuring what the processes of a run are using. Only Linux tells us, through /proc."""

import os
import stat
import sys
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from pokercli.check.run import limits
from pokercli.check.run.folders import PrivateFolder
from pokercli.check.run.limits import Limit


def limit_passed(group: int, folder: PrivateFolder) -> Limit | None:
    """Return the limit that a process group is past, if there is one.

    The kernel's own limits are not enough, as each holds for one process or one file.
    """
    processes = list(islice(_processes_in(group), limits.MOST_PROCESSES + 1))
    if len(processes) > limits.MOST_PROCESSES:
        return Limit.PROCESSES
    if folder.bytes_written() + _bytes_in_deleted_files(processes) >= limits.MOST_WRITTEN:
        return Limit.FILES
    return Limit.MEMORY if sum(map(_memory_of, processes)) > limits.MOST_MEMORY else None


def descendants(pid: int) -> list[int]:
    """Return the ids of a process's children, of their children, and so on."""
    found = [pid]
    for parent in found:  # The list grows as children are found.
        with suppress(OSError):
            for thread in Path("/proc", str(parent), "task").iterdir():
                found += map(int, (thread / "children").read_text().split())
        if len(found) > limits.MOST_PROCESSES:
            break  # They may be growing as fast as we can list them.
    return found[1:]


def _processes_in(group: int) -> Iterator[Path]:
    """Yield the folder in /proc of each process in a group."""
    if sys.platform == "linux":
        for process in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):
                if os.getpgid(int(process.name)) == group:
                    yield process


def _memory_of(process: Path) -> int:
    with suppress(OSError):
        lines = (process / "smaps_rollup").read_text().splitlines()
        # Pss divides a shared page among its users, so that a fork counts for little.
        return sum(int(line.split()[1]) for line in lines if line.startswith("Pss:")) << 10
    return 0


def _bytes_in_deleted_files(processes: list[Path]) -> int:
    """Return the size of the files that are in no folder, but that some processes hold open."""
    sizes = {}
    for process in processes:
        with suppress(OSError):
            for descriptor in (process / "fd").iterdir():
                file = descriptor.stat()
                if stat.S_ISREG(file.st_mode) and not file.st_nlink:
                    sizes[file.st_ino] = file.st_size
    return sum(sizes.values())
