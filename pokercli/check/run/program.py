"""A program that is ready to be tested: the user's own command, or a stranger's program."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path, PurePath
from queue import Empty, SimpleQueue
from tempfile import mkdtemp

from pokercli.check.model import Note
from pokercli.check.run.crashes import possible_causes
from pokercli.check.run.folders import PrivateFolder, copy_folder, remove_folder
from pokercli.check.run.pipes import OutputLimit
from pokercli.check.run.process import Launch, Run
from pokercli.check.run.runner import Runner
from pokercli.check.run.sandbox.confinement import Access


class Copies:
    """Lends each run a copy of a folder. A copy that its run did not change is lent again.

    A run starts in the subfolder `start` of its copy.
    """

    def __init__(self, folder: Path, scratch: Path, start: PurePath | str = "") -> None:
        self.start = start
        self._folder = folder
        self._scratch = scratch
        self._unused: SimpleQueue[PrivateFolder] = SimpleQueue()

    def take(self) -> PrivateFolder:
        try:
            return self._unused.get_nowait()
        except Empty:
            path = Path(mkdtemp(dir=self._scratch))
            copy_folder(self._folder, path)
            return PrivateFolder(path)

    def give_back(self, copy: PrivateFolder) -> None:
        if copy.is_unchanged():
            self._unused.put(copy)
        else:
            remove_folder(copy.path)


class Program:
    """A command that can be run again and again.

    With `copies`, each run has its own copy of the program's folder. In the sandbox it may also
    read the paths in `needs`. Without `copies` it runs in the current folder, so its runs go one at
    a time. `advise` is given a run that crashed, and returns any advice to add to the message.
    """

    def __init__(
        self,
        command: Sequence[str],
        runner: Runner,
        copies: Copies | None = None,
        needs: Iterable[Path] = (),
        advise: Callable[[Run], str] = lambda run: "",
    ) -> None:
        self.notes: list[Note] = []  # Remarks on its files.
        self.timeout = runner.timeout
        self._advise = advise
        self._command = command
        self._runner = runner
        self._copies = copies
        self._access = runner.access_to(needs) if copies else Access()

    def run(self, arguments: Sequence[str] = (), stdin: str = "") -> Run:
        """Run the program. After a timeout, run it again with nothing else running."""
        return self._runner.patiently(lambda: self._run(arguments, stdin), alone=not self._copies)

    def run_once(self, arguments: Sequence[str] = (), stdin: str = "") -> Run:
        """Run the program on a long input, where a timeout is no fault and is not tried again."""
        attempt = partial(self._run, arguments, stdin)
        return self._runner.patiently(attempt, alone=not self._copies, may_be_slow=True)

    def advise(self, run: Run) -> str:
        """Return what may have caused a run's crash, a line for each cause."""
        is_confined = bool(self._runner.sandbox_version)
        causes = possible_causes(run, is_confined=is_confined) if self._copies else []
        return "\n".join(filter(None, [*causes, self._advise(run)]))

    def _run(self, arguments: Sequence[str], stdin: str) -> Run:
        command, limit = [*self._command, *arguments], OutputLimit.for_input(stdin)
        launch = Launch(command, Path(), self.timeout, stdin, None, self._access, limit)
        if not self._copies:
            return self._runner.run(launch)
        copy = self._copies.take()
        try:
            folder = copy.path / self._copies.start
            return self._runner.run(launch._replace(folder=folder, private=copy))
        finally:
            self._copies.give_back(copy)
