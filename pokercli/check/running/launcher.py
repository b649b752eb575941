"""Runs that share this machine: how many go at once, and ending them all."""

import os
from collections.abc import Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile
from threading import Condition, Lock

from pokercli.check.running.family import Family

_MOST_AT_ONCE = 16


class Launcher:
    """Starts runs for any thread, a few at a time. Closing it ends them all."""

    def __init__(self) -> None:
        self.at_once = min(os.cpu_count() or 1, _MOST_AT_ONCE)
        self._running: set[Family] = set()
        self._closed = False
        self._changed = Condition()
        self._door = Lock()  # A run that is to be alone holds this until it ends.

    @contextmanager
    def start(
        self, command: Sequence[str], folder: Path, stdin: str, *, alone: bool
    ) -> Iterator[Family]:
        """Start a command when there is room for it, and end it on the way out."""
        if alone:
            with self._door, self._ending(self._admit(command, folder, stdin, True)) as family:
                yield family
        else:
            with self._door:
                family = self._admit(command, folder, stdin, False)
            with self._ending(family):
                yield family

    def make_room(self) -> None:
        """Run half as many at once from now on."""
        self.at_once = max(self.at_once // 2, 1)

    def close(self) -> None:
        with self._changed:
            self._closed = True
            for family in self._running:
                family.end()

    def _admit(self, command: Sequence[str], folder: Path, stdin: str, alone: bool) -> Family:
        # Input comes from a file, so that a program which never reads it cannot block us.
        with TemporaryFile() as source, self._changed:
            source.write(stdin.encode())
            source.seek(0)
            self._changed.wait_for(lambda: len(self._running) < (1 if alone else self.at_once))
            if self._closed:
                raise CancelledError
            family = Family(command, folder, source)
            self._running.add(family)
        return family

    @contextmanager
    def _ending(self, family: Family) -> Iterator[Family]:
        try:
            yield family
        finally:
            family.end()
            with self._changed:
                self._running.remove(family)
                self._changed.notify_all()
