"""From a command or a submission's files, to its result."""

import os
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from pokercli.check.building.archives import is_zip
from pokercli.check.building.build import Builder
from pokercli.check.building.failures import CompileError
from pokercli.check.building.gathering import Part, layout_of
from pokercli.check.building.java.calculate import JAVA_CALCULATE
from pokercli.check.building.languages import language_of
from pokercli.check.building.neighbours import layout_around
from pokercli.check.building.sources import Layout, Name, Note
from pokercli.check.exercises import exercise_named
from pokercli.check.kinds import Exercise
from pokercli.check.marking import Mark, mark
from pokercli.check.running.launcher import Launcher
from pokercli.check.running.lookup import find_command
from pokercli.check.running.program import Program, Run, StartError
from pokercli.check.running.workshop import scratch_folder
from pokercli.core.errors import UsageError
from pokercli.core.wording import one_line, visible

_TIMEOUTS_TO_BUILD, _LEAST_TO_BUILD = 6, 20  # A compiler gets so many timeouts, or seconds.


class Result(NamedTuple):
    """The marks of one program, or the `error` that kept it from being marked, with `details`."""

    marks: Sequence[Mark] = ()
    notes: Sequence[Note] = ()
    error: str = ""
    details: Sequence[str] = ()
    program: str | None = None  # The path of its main file, if it was built from source.

    @property
    def passed(self) -> bool:
        return not self.error and all(one.verdict != "failed" for one in self.marks)


class Watcher(NamedTuple):
    """Callbacks for progress: one is told what was built, and one of each kind that is done."""

    built: Callable[[str], None] = lambda account: None
    advance: Callable[[int], None] = lambda kinds: None


def names_source(words: Sequence[str]) -> bool:
    """Whether these words are a folder, a zip or source files, rather than a command."""
    if path := find_command(words[0], Path()):
        # On some drives every file is executable, but only a script says what runs it.
        if not language_of(path.name):
            return not words[1:] and is_zip(path)
        with path.open("rb") as file:
            if file.read(2) == b"#!":
                return False
    if len(words) == 1 and (os.path.isdir(words[0]) or is_zip(Path(words[0]))):
        return True
    return all(language_of(word) and (" " not in word or os.path.exists(word)) for word in words)


class Checker:
    """Checks programs on one exercise with its options. Any thread may use it."""

    def __init__(
        self,
        name: str,
        skipped: Collection[str],
        timeout: float,
        launcher: Launcher,
        *,
        stdin: bool,
        game: str | None = None,
        main_names: Sequence[str] = (),
    ) -> None:
        self.exercise = exercise_named(name, skipped, stdin=stdin, game=game)
        self._skipped = skipped
        self._timeout = timeout
        self._launcher = launcher
        self._by_lines = self.exercise if self.exercise.reads_lines else None
        self._lock = Lock()
        preferred = JAVA_CALCULATE if self.exercise.has_calculate else None
        self._builder = Builder(self._run_tool, main_names, preferred)

    def check_command(self, command: Sequence[str], folder: Path, watcher: Watcher) -> Result:
        program = Program(command, folder, self._timeout, self._launcher)
        return Result(mark(self.exercise, program, watcher.advance))

    def check_paths(self, paths: list[Path], watcher: Watcher) -> Result:
        """Check a folder or a zip, or source files with what they need from around them."""
        if not language_of(paths[0].name) or paths[0].is_dir():
            if not paths[0].exists():
                raise UsageError(f"cannot read {visible(str(paths[0]))}: No such file or directory")
            name = Name("" if paths[0].is_dir() else paths[0].name)
            return self.check_parts([(name, paths[0])], watcher)
        with _scratch() as scratch:
            return self._check_source(layout_around(paths), scratch, watcher)

    def check_parts(self, parts: list[Part], watcher: Watcher) -> Result:
        """Check the one program in some files, folders and zips."""
        with _scratch() as scratch:
            return self._check_source(layout_of(parts, scratch), scratch, watcher)

    def _check_source(self, layout: Layout, scratch: Path, watcher: Watcher) -> Result:
        workspace = self._builder.workspace(layout, scratch)
        main = self._builder.find_main(workspace)
        path = layout.short(main.file) if layout.named else str(main.file)
        try:
            build = self._builder.build(workspace, main)
        except CompileError as error:
            return Result(error=error.reason, details=error.details, program=path)
        watcher.built(build.account)
        exercise = self._exercise_by_lines() if main.language is JAVA_CALCULATE else self.exercise
        program = Program(build.command, build.folder, self._timeout, self._launcher)
        try:
            marks = mark(exercise, program, watcher.advance)
        except StartError:
            self._builder.require_working_tools(main)
            raise
        if all(one.verdict != "ok" for one in marks):
            self._builder.require_working_tools(main)  # It may never have started.
        return Result(marks, build.notes, program=path)

    def _run_tool(self, command: Sequence[str], folder: Path) -> Run:
        seconds = max(_TIMEOUTS_TO_BUILD * self._timeout, _LEAST_TO_BUILD)
        return Program(command, folder, seconds, self._launcher).run()

    def _exercise_by_lines(self) -> Exercise:
        with self._lock:
            if not self._by_lines:
                self._by_lines = exercise_named(self.exercise.name, self._skipped, stdin=True)
            return self._by_lines


@contextmanager
def _scratch() -> Iterator[Path]:
    """A folder for one submission. Failing to copy its files there is that submission's error."""
    try:
        with scratch_folder() as name:
            yield Path(name)
    except OSError as error:
        raise UsageError(f"cannot copy its files: {one_line(str(error))}") from None
