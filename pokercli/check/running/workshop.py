"""Work that starts programs, done so that none of them is left behind when we are told to stop."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

from pokercli.check.running.launcher import Launcher

T = TypeVar("T")

_MOST_TASKS = 4  # At once; each holds a program's output in memory.
_WAKING_SECONDS = 0.2  # On Windows, Ctrl-C does not cut a wait short.


def scratch_folder() -> "TemporaryDirectory[str]":
    return TemporaryDirectory(prefix="poker-", ignore_cleanup_errors=True)


class Workshop:
    """A launcher, a scratch folder and threads for tasks, all cleared away on leaving.

    Tasks go to other threads, so that Ctrl-C cannot fall between a start and its record.
    """

    def __enter__(self) -> "Workshop":
        self.launcher = Launcher()
        self._folder = scratch_folder()
        self.scratch = Path(self._folder.name)  # It is removed once nothing runs in it.
        self._pool = ThreadPoolExecutor(min(self.launcher.at_once, _MOST_TASKS))
        return self

    def __exit__(self, *failure: object) -> None:
        self.launcher.close()
        self._pool.shutdown(cancel_futures=True)
        self._folder.cleanup()

    def do(self, task: Callable[[], T]) -> T:
        return next(self.do_each([task]))

    def do_each(self, tasks: Iterable[Callable[[], T]]) -> Iterator[T]:
        """Run tasks side by side, and give their results in order."""
        futures = [self._pool.submit(task) for task in tasks]
        while futures:
            if wait(futures[:1], _WAKING_SECONDS).done:
                yield futures.pop(0).result()
