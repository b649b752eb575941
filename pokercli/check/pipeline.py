"""The whole way from a program to its verdicts: load, find the main, build, test and grade."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from pokercli.check.building.builder import Main, build, require_working_tools
from pokercli.check.building.folder import BuildFolder, CompileError
from pokercli.check.building.java.calculate import JAVA_CALCULATE
from pokercli.check.building.language import Language
from pokercli.check.building.layout import notes_on_files_beside
from pokercli.check.building.main_file import find_main, notes_on_method, notes_on_other_programs
from pokercli.check.exercises import exercise_named
from pokercli.check.model import Exercise, Name
from pokercli.check.run.commands import ClassCommand
from pokercli.check.run.folders import scratch_folder
from pokercli.check.run.program import Program
from pokercli.check.run.runner import Runner
from pokercli.check.submission.files import Part, load
from pokercli.check.testing import examine
from pokercli.check.verdicts import Findings


@dataclass(frozen=True)
class Task:
    """What programs are checked on: an exercise by its name, with the user's options."""

    name: str
    skipped: Collection[str] = ()
    stdin: bool = False
    game: str | None = None
    seed: int | None = None
    main_names: Sequence[str] = ()

    @cached_property
    def exercise(self) -> Exercise:
        return exercise_named(
            self.name, self.skipped, stdin=self.stdin, game=self.game, seed=self.seed
        )

    @cached_property
    def exercise_for_calculate(self) -> Exercise:
        """The exercise for a Java method, whose driver reads every case from its input."""
        by_lines = self.exercise if self.stdin else replace(self, stdin=True).exercise
        return by_lines._replace(calls_method=True)


class Progress(NamedTuple):
    """Callbacks: one is told what was built, and one how many more kinds are done."""

    built: Callable[[str], None] = lambda description: None
    advance: Callable[[int], None] = lambda kinds: None


def check_source(
    paths: Sequence[Path] | Sequence[Part], task: Task, runner: Runner, progress: Progress
) -> Findings:
    """Check the one program in some source files, folders or zips."""
    preferred = JAVA_CALCULATE if task.exercise.has_calculate else None
    with scratch_folder(runner.scratch) as scratch:
        submission = load(paths, scratch)
        folder = BuildFolder(submission, scratch, runner, task.main_names)
        main = find_main(folder, preferred)
        try:
            program = build(folder, main)
        except CompileError as error:
            return _explained(Findings(error=error), folder, main, [main.file], preferred)
        progress.built(program.description)
        exercise = task.exercise_for_calculate if main.language is preferred else task.exercise
        findings = examine(program, exercise, progress.advance)
        return _explained(findings, folder, main, program.files, preferred)


def _explained(
    findings: Findings,
    folder: BuildFolder,
    main: Main,
    used: list[Name],
    preferred: Language | None,
) -> Findings:
    """The findings with the path of their program and, if that failed, what else may be why."""
    submission, notes = folder.submission, list(findings.notes)
    if all(verdict.status != "ok" for verdict in findings.verdicts if verdict.kind.cases):
        require_working_tools(main.language, folder.runner)  # It may never have started.
        notes += notes_on_method(folder, main, preferred) if findings.verdicts else []
    if not findings.passed:
        notes += notes_on_other_programs(folder, main) + notes_on_files_beside(folder, used)
    path = submission.short(main.file) if submission.named else str(main.file)
    return findings._replace(notes=notes, program=path)


def check_own_command(
    command: Sequence[str], task: Task, runner: Runner, progress: Progress
) -> Findings:
    """Check the user's own command, which runs as typed."""
    return examine(Program(command, runner), task.exercise, progress.advance)


def check_class_command(
    command: Sequence[str], folder: Path, task: Task, runner: Runner
) -> Findings:
    """Check a command that runs in copies of one student's folder."""
    with scratch_folder(runner.scratch) as scratch:
        return examine(ClassCommand(command, folder, scratch, runner), task.exercise)
