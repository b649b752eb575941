"""Letting a few threads work side by side, or one of them alone."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from threading import Condition, Lock


class Turns:
    """Gives turns to threads, to at most `at_once` of them at a time."""

    def __init__(self, at_once: int) -> None:
        self.at_once = at_once
        self._taken = 0
        self._changed = Condition()
        self._door = Lock()  # A thread that is to be alone holds this until its turn ends.

    @contextmanager
    def take(self, *, alone: bool = False) -> Iterator[None]:
        """Wait for a turn, and keep it until the block ends. If `alone`, nobody else has one."""
        with ExitStack() as held:
            held.enter_context(self._door)
            with self._changed:
                self._changed.wait_for(lambda: self._taken < (1 if alone else self.at_once))
                self._taken += 1
            if not alone:
                held.close()
            try:
                yield
            finally:
                with self._changed:
                    self._taken -= 1
                    self._changed.notify_all()
