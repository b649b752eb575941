"""The starter, which starts strangers' programs outside Windows. `starter.py` talks to it.

Limits and the sandbox are applied between a fork and the program's start. To fork `poker` itself,
with its threads and its cases, would be unsafe and slow. So this process imports little.
"""

import os
import pickle
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import cache

from pokercli.check.run.sandbox.confinement import Sandbox

if sys.platform != "win32":
    import resource

_sandbox = cache(Sandbox)


def serve() -> None:
    """Start a program for each request, and reply with its process id and then with its end."""
    channel = socket.socket(fileno=0)
    with channel.makefile("rb") as requests, suppress(ConnectionError):
        while streams := socket.recv_fds(channel, 1, 3)[1]:
            try:
                pid = _start(streams, **pickle.load(requests))
            except OSError as error:
                channel.sendall(pickle.dumps(error))
                continue
            channel.sendall(pickle.dumps(pid))
            _, status, usage = os.wait4(pid, 0)
            memory = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
            channel.sendall(pickle.dumps((os.waitstatus_to_exitcode(status), memory)))


def _start(
    streams: list[int],
    command: list[str],
    folder: str,
    environment: dict[str, str],
    limits: dict[int, int],
    sandbox: tuple[int, str, list[str]] | None,
) -> int:
    """`sandbox` is Landlock's version, the folder that may be written, and what may be read."""
    with ExitStack() as opened:
        for stream in streams:
            os.set_inheritable(stream, False)
            opened.callback(os.close, stream)
        confine = None
        if sandbox:
            version, writable, readable = sandbox
            confine = opened.enter_context(_sandbox(version).confinement(writable, readable))

        def become_program() -> None:
            os.setsid()
            os.chdir(folder)
            for number, stream in enumerate(streams):
                os.dup2(stream, number)
            for ignored_by_python in (signal.SIGPIPE, signal.SIGXFSZ):
                signal.signal(ignored_by_python, signal.SIG_DFL)
            for name, value in limits.items():
                with suppress(ValueError, OSError):  # It has a lower one, or the system has none.
                    resource.setrlimit(name, (value, value))
            if confine:
                confine()
            os.execve(command[0], command, environment)

        return _fork(become_program)


def _fork(become_program: Callable[[], None]) -> int:
    """Call a function in a new process. If it cannot start its program, raise its error here."""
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
