"""The starter: the process that starts programs outside Windows. `starter.py` talks to it.

Limits and the sandbox are applied between a fork and the program's start. To fork `poker` itself,
with its threads and its cases, would be unsafe and slow. So this process imports little.

It outlives a `poker` that is killed, just long enough to end the program that is running.
"""

import ctypes
import os
import pickle
import select
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import cache

from pokercli.check.run.sandbox.confinement import Access, Sandbox

if sys.platform != "win32":
    import resource

    _USUAL_OPEN_FILES = resource.getrlimit(resource.RLIMIT_NOFILE)

_SET_CHILD_SUBREAPER = 36  # From linux/prctl.h.

_sandbox = cache(Sandbox)


def serve() -> None:
    """Start a program for each request. Reply with its process id, and then with how it ended."""
    channel, child_ended = socket.socket(fileno=0), _pipe_of_child_signals()
    if sys.platform == "linux":
        # A program's orphans become our children, so that we can wait until they are gone.
        ctypes.CDLL(None).prctl(_SET_CHILD_SUBREAPER, *map(ctypes.c_ulong, (1, 0, 0, 0)))
    # Each rule of the sandbox holds a file open, and there may be a rule for every package.
    _, most_open_files = _USUAL_OPEN_FILES
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (most_open_files, most_open_files))
    with channel.makefile("rb") as requests, suppress(ConnectionError):
        while streams := socket.recv_fds(channel, 1, 3)[1]:
            with ExitStack() as until_it_ends:
                try:
                    pid = _start(streams, until_it_ends, **pickle.load(requests))
                except OSError as error:
                    channel.sendall(pickle.dumps(error))
                    continue
                until_it_ends.callback(_end_group, pid)
                channel.sendall(pickle.dumps(pid))
                ending = _wait_for(pid, channel, child_ended)
            channel.sendall(pickle.dumps(ending))


def _pipe_of_child_signals() -> int:
    """Return a pipe that gets a byte whenever a child of this process ends."""
    reading, writing = os.pipe()
    os.set_blocking(writing, False)
    signal.signal(signal.SIGCHLD, lambda *_: None)
    signal.set_wakeup_fd(writing)
    return reading


def _wait_for(pid: int, channel: socket.socket, child_ended: int) -> tuple[int, int]:
    """Return a program's exit status and its peak memory. Raise an error if `poker` ends first."""
    while True:
        ended, status, usage = os.wait4(-1, os.WNOHANG)
        if ended == pid:
            memory = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
            return os.waitstatus_to_exitcode(status), memory
        if not ended:
            # During a run, the only news on the channel is that it has been closed.
            ready, _, _ = select.select([channel.fileno(), child_ended], [], [])
            if channel.fileno() in ready:
                raise ConnectionAbortedError
            os.read(child_ended, 1 << 16)


def _end_group(pid: int) -> None:
    """Kill what is left of a program's processes, and wait until they are gone."""
    with suppress(OSError):
        os.killpg(pid, signal.SIGKILL)
        while True:
            os.waitpid(-pid, 0)


def _start(
    streams: list[int],
    until_it_ends: ExitStack,
    command: list[str],
    folder: str,
    environment: dict[str, str],
    limits: dict[int, int],
    sandbox: tuple[int, str, Access] | None,
) -> int:
    """Start a program, and return its process id.

    `sandbox` is Landlock's version, the folder that may be written, and what may be read.
    """
    with ExitStack() as until_it_starts:
        for stream in streams:
            os.set_inheritable(stream, False)
            until_it_starts.callback(os.close, stream)
        confine = None
        if sandbox:
            version, writable, access = sandbox
            confine = until_it_ends.enter_context(_sandbox(version).confinement(writable, access))

        def become_program() -> None:
            os.setsid()
            os.chdir(folder)
            for number, stream in enumerate(streams):
                os.dup2(stream, number)
            for ignored_by_python in (signal.SIGPIPE, signal.SIGXFSZ):
                signal.signal(ignored_by_python, signal.SIG_DFL)
            resource.setrlimit(resource.RLIMIT_NOFILE, _USUAL_OPEN_FILES)
            for name, value in limits.items():
                with suppress(ValueError, OSError):  # It has a lower one, or the system has none.
                    resource.setrlimit(name, (value, value))
            if confine:
                confine()
            os.execve(command[0], command, environment)

        return _fork(become_program)


def _fork(become_program: Callable[[], None]) -> int:
    """Fork, call a function that executes a program, and return the new process's id.

    If the program cannot be executed, raise that error in this process.
    """
    reading, writing = os.pipe()  # Starting a program closes both.
    with open(reading, "rb", buffering=0) as errors:
        try:
            if not (pid := os.fork()):
                try:
                    become_program()
                except OSError as error:
                    os.write(writing, pickle.dumps(error))
                finally:
                    os._exit(1)
        finally:
            os.close(writing)
        if failure := errors.read():
            os.waitpid(pid, 0)
            raise pickle.loads(failure)
    return pid
