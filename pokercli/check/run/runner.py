"""The runner starts every process, a few at a time, and leaves none behind."""

import os
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError, ThreadPoolExecutor, wait
from contextlib import ExitStack, contextmanager
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Lock
from typing import TypeVar

from pokercli.check.run import machine
from pokercli.check.run.errors import MachineError, only_poker_errors
from pokercli.check.run.folders import real_path, scratch_folder
from pokercli.check.run.limits import MOST_PROCESSES, Limit
from pokercli.check.run.process import Launch, ProcessGroup, Run
from pokercli.check.run.sandbox.access import access_to
from pokercli.check.run.sandbox.confinement import Access
from pokercli.check.run.starting.lookup import start_error
from pokercli.check.run.starting.starter import Starter
from pokercli.check.run.turns import Turns

T = TypeVar("T")

MOST_TASKS = 4  # At once; each holds a program's output in memory.

_WAKING_SECONDS = 0.2  # On Windows, Ctrl-C does not cut a wait short.


class Runner:
    """Starts programs, for any thread. Use it in a `with`, whose end stops them all.

    A run may take `timeout` seconds. `private` has paths such as the class's download: a program in
    the sandbox is never allowed to read a folder that holds one. `scratch` is a temporary folder,
    which is removed at the end.
    """

    def __init__(self, timeout: float, private: Iterable[Path] = ()) -> None:
        self.timeout = timeout
        self.sandbox_version = 0  # Of Landlock, once that has been proved.
        self._private = [*private, Path(), Path(os.path.expanduser("~"))]
        self._groups: set[ProcessGroup] = set()
        self._idle_starters: SimpleQueue[Starter] = SimpleQueue()
        self._closed = False
        self._floods_of_processes = 0  # How many runs have started too many processes.
        self._lock = Lock()

    def __enter__(self) -> "Runner":
        self._cleanup = ExitStack()
        self.scratch = self._cleanup.enter_context(scratch_folder())
        self.turns = Turns(machine.runs_at_once(self.scratch))
        self._pool = ThreadPoolExecutor(min(self.turns.at_once, MOST_TASKS))
        return self

    def __exit__(self, *failure: object) -> None:
        with self._lock:
            self._closed = True
            for group in self._groups:
                group.end()
        self._pool.shutdown(cancel_futures=True)
        self._cleanup.close()

    def do(self, task: Callable[[], T]) -> T:
        """Call a function in a worker thread, and return its result. See `do_each` for why."""
        return next(self.do_each([task]))

    def do_each(self, tasks: Iterable[Callable[[], T]]) -> Iterator[T]:
        """Call functions in worker threads, a few at a time, and yield their results in order.

        A function that starts programs has to be called so. In the main thread, Ctrl-C could come
        after a program has started but before we have recorded it, and it would never be stopped.
        """
        with only_poker_errors():
            futures = [self._pool.submit(task) for task in tasks]
        futures.reverse()
        while futures:
            if wait(futures[-1:], _WAKING_SECONDS).done:
                yield futures.pop().result()

    def access_to(self, paths: Iterable[Path]) -> Access:
        """Return what a confined run gets to read, if it needs these paths."""
        private = [real_path(path) for path in [*self._private, self.scratch]]
        return access_to(paths, private) if self.sandbox_version else Access()

    def patiently(
        self, attempt: Callable[[], Run], *, alone: bool = False, may_be_slow: bool = False
    ) -> Run:
        """Call `attempt`, which does one run. If other runs may have spoilt that, repeat it alone.

        They may have if one took too many processes meanwhile, or if this one timed out. A run
        that `may_be_slow` is not repeated for a timeout.
        """
        with self.turns.take(alone=alone):
            floods, threads = self._floods_of_processes, machine.threads_running()
            run = attempt()
            was_crowded = (
                self._floods_of_processes > floods
                or machine.threads_running() > threads + MOST_PROCESSES
            )
        timed_out = run.hung and not may_be_slow
        if timed_out or (was_crowded and not run.exceeded):
            with self.turns.take(alone=True):
                run = attempt()
            if timed_out and not run.hung:
                self.turns.at_once = max(self.turns.at_once // 2, 1)
        return run

    def run(self, launch: Launch) -> Run:
        """Start a process, and wait until it and all that it started have ended."""
        if self._closed:
            raise CancelledError
        try:
            with self._starter() as starter:
                run = self._watch(ProcessGroup(launch, starter, self.sandbox_version))
        except (EOFError, ConnectionError):
            raise MachineError("the process that starts programs was ended") from None
        except OSError as error:
            raise start_error(launch.command[0], launch.folder, error) from None
        self._floods_of_processes += run.exceeded is Limit.PROCESSES
        if launch.private and run.exceeded is not Limit.FILES:
            machine.require_room(self.scratch)
        return run

    def _watch(self, group: ProcessGroup) -> Run:
        with self._lock:
            self._groups.add(group)
            if self._closed:
                group.end()
        try:
            return group.watch()
        finally:
            with self._lock:
                self._groups.remove(group)

    @contextmanager
    def _starter(self) -> Iterator[Starter | None]:
        """Lend a *starter*: a small process of ours that starts programs. On Windows, lend None.

        After an error its state is unknown, so it is not used again.
        """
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
