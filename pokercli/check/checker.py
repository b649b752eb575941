"""From a command or a submission's files, to its result."""

import os
from collections.abc import Callable, Collection, Sequence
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
from pokercli.check.model import Exercise
from pokercli.check.run.commands import ClassCommand
from pokercli.check.run.errors import StartError
from pokercli.check.run.folders import real_path, scratch_folder
from pokercli.check.run.lookup import find_command
from pokercli.check.run.program import Program
from pokercli.check.run.runner import Runner
from pokercli.check.testing import run_tests
from pokercli.check.verdicts import Verdict, grade
from pokercli.core.errors import UsageError
from pokercli.core.wording import visible


class Result(NamedTuple):
    """The verdicts on one program, or the `error` that kept it from being marked."""

    verdicts: Sequence[Verdict] = ()
    notes: Sequence[Note] = ()
    error: str = ""
    details: Sequence[str] = ()
    program: str | None = None  # The path of its main file, if it was built from source.

    @property
    def passed(self) -> bool:
        return not self.error and all(one.status != "failed" for one in self.verdicts)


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


def mark(exercise: Exercise, program: Program, advance: Callable[[int], None]) -> list[Verdict]:
    return grade(exercise, run_tests(program, exercise, advance))


class Checker:
    """Checks programs on one exercise with its options. Any thread may use it."""

    def __init__(
        self,
        name: str,
        skipped: Collection[str],
        runner: Runner,
        *,
        stdin: bool,
        game: str | None = None,
        main_names: Sequence[str] = (),
    ) -> None:
        self.exercise = exercise_named(name, skipped, stdin=stdin, game=game)
        self._skipped = skipped
        self._runner = runner
        self._by_lines = self.exercise if self.exercise.reads_lines else None
        self._lock = Lock()
        preferred = JAVA_CALCULATE if self.exercise.has_calculate else None
        self._builder = Builder(runner, main_names, preferred)

    def check_own_command(self, command: Sequence[str], watcher: Watcher) -> Result:
        return Result(mark(self.exercise, Program(command, self._runner), watcher.advance))

    def check_class_command(self, command: Sequence[str], folder: Path) -> Result:
        with scratch_folder(self._runner.scratch) as scratch:
            program = ClassCommand(command, folder, scratch, self._runner)
            return Result(mark(self.exercise, program, Watcher().advance))

    def check_paths(self, paths: list[Path], watcher: Watcher) -> Result:
        """Check a folder or a zip, or source files with what they need from around them."""
        if not language_of(paths[0].name) or paths[0].is_dir():
            if not paths[0].exists():
                raise UsageError(f"cannot read {visible(str(paths[0]))}: No such file or directory")
            name = Name("" if paths[0].is_dir() else paths[0].name)
            return self.check_parts([(name, real_path(paths[0]))], watcher)
        with scratch_folder(self._runner.scratch) as scratch:
            return self._check_source(layout_around(paths), scratch, watcher)

    def check_parts(self, parts: list[Part], watcher: Watcher) -> Result:
        """Check the one program in some files, folders and zips."""
        with scratch_folder(self._runner.scratch) as scratch:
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
        try:
            verdicts = mark(exercise, build.program, watcher.advance)
        except StartError:
            self._builder.require_working_tools(main)
            raise
        if all(one.status != "ok" for one in verdicts):
            self._builder.require_working_tools(main)  # It may never have started.
        return Result(verdicts, build.notes, program=path)

    def _exercise_by_lines(self) -> Exercise:
        with self._lock:
            if not self._by_lines:
                self._by_lines = exercise_named(self.exercise.name, self._skipped, stdin=True)
            return self._by_lines
