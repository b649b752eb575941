"""Our side of the *starter*: the small process in `starter_process.py` that starts programs."""

import pickle
import socket
import subprocess
import sys
from pathlib import Path
from typing import Any

import pokercli

_SERVE = f"""
import sys
sys.path.append(sys.argv[1])
from {__package__}.starter_process import serve
serve()
"""


class Starter:
    """Starts one program at a time, in a session of its own, and tells how it ended."""

    def __init__(self) -> None:
        self._socket, theirs = socket.socketpair()
        command = [sys.executable, "-IS", "-c", _SERVE, str(Path(pokercli.__file__).parents[1])]
        with theirs:
            self._process = subprocess.Popen(
                command,
                stdin=theirs.fileno(),
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
            )
        self._replies = self._socket.makefile("rb")

    def start(self, streams: list[int], **request: object) -> int:
        """Start a program with these three standard streams, and return its process id."""
        socket.send_fds(self._socket, [b"."], streams)
        self._socket.sendall(pickle.dumps(request))
        return int(self._reply())

    def wait(self) -> tuple[int, int]:
        """Wait for the program to end. Return its exit status, and its peak memory in bytes."""
        status, memory = self._reply()
        return status, memory

    def close(self) -> None:
        """End the starter, which first ends any program that it is running."""
        self._replies.close()
        self._socket.close()
        self._process.wait()

    def _reply(self) -> Any:
        reply = pickle.load(self._replies)
        if isinstance(reply, OSError):
            raise reply
        return reply
