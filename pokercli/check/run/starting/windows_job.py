"""Starting a program on Windows, in a *job object*: a group of processes that end together."""

import ctypes
import subprocess
import sys
import weakref
from ctypes import wintypes
from pathlib import Path

from pokercli.check.run.limits import MOST_MEMORY, MOST_PROCESSES

_START_SUSPENDED = 0x4  # So that it is in the job before it can start another.

_ALL_ACCESS = 0x1F0FFF
_EXTENDED_LIMITS = 9
_LIMIT_PROCESSES, _LIMIT_MEMORY, _NO_CRASH_DIALOG, _END_WITH_US = 0x8, 0x200, 0x400, 0x2000


class _Limits(ctypes.Structure):
    """Windows's structure JOBOBJECT_EXTENDED_LIMIT_INFORMATION, which holds a job's limits."""

    _fields_ = (
        ("times", ctypes.c_int64 * 2),
        ("flags", wintypes.DWORD),
        ("working_set", ctypes.c_size_t * 2),
        ("processes", wintypes.DWORD),
        ("affinity", ctypes.c_size_t),
        ("classes", wintypes.DWORD * 2),
        ("counters", ctypes.c_uint64 * 6),
        ("process_memory", ctypes.c_size_t),
        ("job_memory", ctypes.c_size_t),
        ("peaks", ctypes.c_size_t * 2),
    )


if sys.platform == "win32":
    _kernel, _native = ctypes.WinDLL("kernel32"), ctypes.WinDLL("ntdll")
    _kernel.CreateJobObjectW.restype = _kernel.OpenProcess.restype = wintypes.HANDLE

    class WindowsJob:
        """Starts a command in a job object of its own, with these standard `streams`."""

        def __init__(
            self,
            command: list[str],
            streams: list[int],
            folder: Path,
            environment: dict[str, str],
            *,
            is_limited: bool,
        ) -> None:
            self._process = subprocess.Popen(
                command,
                stdin=streams[0],
                stdout=streams[1],
                stderr=streams[2],
                cwd=folder,
                env=environment,
                creationflags=_START_SUSPENDED,
            )
            self.pid = self._process.pid
            self._job = wintypes.HANDLE(_kernel.CreateJobObjectW(None, None))
            weakref.finalize(self, _kernel.CloseHandle, self._job)
            limits = _Limits(flags=_NO_CRASH_DIALOG | _END_WITH_US)
            if is_limited:
                limits.flags |= _LIMIT_PROCESSES | _LIMIT_MEMORY
                limits.processes, limits.job_memory = MOST_PROCESSES, MOST_MEMORY
            _kernel.SetInformationJobObject(
                self._job, _EXTENDED_LIMITS, ctypes.byref(limits), ctypes.sizeof(limits)
            )
            handle = wintypes.HANDLE(_kernel.OpenProcess(_ALL_ACCESS, False, self.pid))
            _kernel.AssignProcessToJobObject(self._job, handle)
            _native.NtResumeProcess(handle)
            _kernel.CloseHandle(handle)

        def wait(self) -> tuple[int, int]:
            """Wait for its exit status. The second number, its peak memory, is not measured."""
            return self._process.wait(), 0

        def end(self) -> None:
            _kernel.TerminateJobObject(self._job, 1)
            self._process.kill()  # In case Windows would not let it into the job.
