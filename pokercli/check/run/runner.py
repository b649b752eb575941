"""The runner starts every process, a few at a time, and leaves none behind."""

import os
import shutil
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError, ThreadPoolExecutor, wait
from contextlib import ExitStack, contextmanager
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Condition, Lock
from typing import TypeVar

from pokercli.check.run.errors import MachineError
from pokercli.check.run.folders import real_path, scratch_folder
from pokercli.check.run.limits import Limit
from pokercli.check.run.process import Launch, ProcessGroup, Run
from pokercli.check.run.sandbox.access import access_to
from pokercli.check.run.sandbox.confinement import Access
from pokercli.check.run.starting.lookup import start_error
from pokercli.check.run.starting.starter import Starter

T = TypeVar("T")

_MOST_RUNS = 16  # At once.
_MOST_TASKS = 4  # At once; each holds a program's output in memory.
_WAKING_SECONDS = 0.2  # On Windows, Ctrl-C does not cut a wait short.
_LEAST_FREE = 10 << 20  # Bytes. With less room on the disk, a write may have failed.


class Runner:
    """Starts runs for any thread. Leaving it ends them all, and removes its `scratch` folder.

    A run may take `timeout` seconds. No sandbox ever opens the `private` paths as a whole.
    """

    def __init__(self, timeout: float, private: Iterable[Path] = ()) -> None:
        self.timeout = timeout
        self.sandbox_version = 0  # Of Landlock, once that has been proved.
        self.at_once = min(os.cpu_count() or 1, _MOST_RUNS)
        self._private = [*private, Path(), Path(os.path.expanduser("~"))]
        self._groups: set[ProcessGroup] = set()
        self._idle_starters: SimpleQueue[Starter] = SimpleQueue()
        self._turns = 0
        self._closed = False
        self._disk_was_full = False
        self._changed = Condition()
        self._door = Lock()  # A run that is to be alone holds this until it ends.

    def __enter__(self) -> "Runner":
        self._cleanup = ExitStack()
        self.scratch = self._cleanup.enter_context(scratch_folder())
        self._pool = ThreadPoolExecutor(min(self.at_once, _MOST_TASKS))
        return self

    def __exit__(self, *failure: object) -> None:
        with self._changed:
            self._closed = True
            for group in self._groups:
                group.end()
        self._pool.shutdown(cancel_futures=True)
        self._cleanup.close()

    def do(self, task: Callable[[], T]) -> T:
        return next(self.do_each([task]))

    def do_each(self, tasks: Iterable[Callable[[], T]]) -> Iterator[T]:
        """Do tasks that start runs, side by side, and give their results in order.

        They go to other threads, so that Ctrl-C cannot fall between a start and its record.
        """
        futures = [self._pool.submit(task) for task in tasks]
        futures.reverse()
        while futures:
            if wait(futures[-1:], _WAKING_SECONDS).done:
                yield futures.pop().result()

    def access_to(self, paths: Iterable[Path]) -> Access:
        """Return what a confined run gets to read, if it needs these paths."""
        private = [real_path(path) for path in [*self._private, self.scratch]]
        return access_to(paths, private) if self.sandbox_version else Access()

    def patiently(self, attempt: Callable[[], Run], *, alone: bool = False) -> Run:
        """Make an attempt at a run, and another alone if other runs may have starved the first."""
        with self.turn(alone=alone):
            run = attempt()
        if _may_have_starved(run):
            with self.turn(alone=True):
                run = attempt()
            if not _may_have_starved(run):
                self.at_once = max(self.at_once // 2, 1)
        return run

    @contextmanager
    def turn(self, *, alone: bool = False) -> Iterator[None]:
        """Wait until there is room for one more run, and keep that room until leaving."""
        with ExitStack() as held:
            held.enter_context(self._door)
            with self._changed:
                self._changed.wait_for(lambda: self._turns < (1 if alone else self.at_once))
                self._turns += 1
            if not alone:
                held.close()
            try:
                yield
            finally:
                with self._changed:
                    self._turns -= 1
                    self._changed.notify_all()

    def run(self, launch: Launch) -> Run:
        """Start a process, and wait until it and all that it started have ended."""
        if self._closed:
            raise CancelledError
        try:
            with self._starter() as starter:
                run = self._watch(ProcessGroup(launch, starter, self.sandbox_version))
        except OSError as error:
            raise start_error(launch.command[0], launch.folder, error) from None
        except EOFError:
            raise MachineError("the process that starts programs was ended") from None
        if launch.private:
            self._require_room()
        return run

    def _watch(self, group: ProcessGroup) -> Run:
        with self._changed:
            self._groups.add(group)
            if self._closed:
                group.end()
        try:
            return group.watch()
        finally:
            with self._changed:
                self._groups.remove(group)

    @contextmanager
    def _starter(self) -> Iterator[Starter | None]:
        """Lend an idle starter. After an error its state is unknown, so it is not used again."""
        if os.name == "nt":
            yield None
            return
        try:
            starter = self._idle_starters.get_nowait()
        except Empty:
            starter = Starter()
            self._cleanup.callback(starter.close)
        try:
            yield starter
        except BaseException:
            starter.close()
            raise
        self._idle_starters.put(starter)

    def _require_room(self) -> None:
        # Once the disk was full, any run that was going on may have failed for that.
        if self._disk_was_full or shutil.disk_usage(self.scratch).free < _LEAST_FREE:
            self._disk_was_full = True
            raise MachineError(f"the disk of {self.scratch.parent} is full")


def _may_have_starved(run: Run) -> bool:
    return run.hung or run.exceeded is Limit.PROCESSES
