"""The whole way from a program to its verdicts: load, find the main, build, test and grade.

A *kind* is a named group of test cases for one rule, and gets one verdict.
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from pokercli.check.building.builder import Main, build
from pokercli.check.building.folder import BuildFolder, CompileError
from pokercli.check.building.java.calculate import (
    JAVA_CALCULATE,
    JAVA_WITHOUT_CALCULATE,
    NO_CALCULATE,
)
from pokercli.check.building.java.javac import JAVA
from pokercli.check.building.language import Language
from pokercli.check.building.layout import notes_on_files_beside, notes_on_files_left_out
from pokercli.check.building.main_file import find_main, notes_on_other_programs
from pokercli.check.building.trial import require_working_tools
from pokercli.check.exercises import exercise_named
from pokercli.check.model import FILE_AND_CLASS, Exercise, Name, Note
from pokercli.check.run.errors import StartError, only_poker_errors
from pokercli.check.run.folders import scratch_folder
from pokercli.check.run.runner import Runner
from pokercli.check.submission.files import Source, load
from pokercli.check.testing import examine
from pokercli.check.verdicts import Findings
from pokercli.core.errors import PokerError, UsageError
from pokercli.core.wording import visible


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

    def exercise_for(self, language: Language | None) -> Exercise:
        """Return the exercise, adapted to a solution in this language.

        `language` is None for a command that the user gave. A Java `calculate` method gets its
        cases as lines, and only Java solutions of three-card have their source judged.
        """
        exercise = self._exercise_by_lines if language is JAVA_CALCULATE else self.exercise
        judges_source = language in (JAVA_CALCULATE, JAVA_WITHOUT_CALCULATE) and not self.stdin
        return exercise._replace(
            calls_method=language is JAVA_CALCULATE,
            source_kinds=exercise.source_kinds if judges_source else (),
        )

    @cached_property
    def _exercise_by_lines(self) -> Exercise:
        """The exercise as `--stdin` makes it, with one case a line.

        A Java `calculate` is tested so: a small class of ours reads the lines, and calls it.
        """
        return self.exercise if self.stdin else replace(self, stdin=True).exercise


class Progress(NamedTuple):
    """Two callbacks. `built` is told what was built, and `advance` how many more kinds are done."""

    built: Callable[[str], None] = lambda description: None
    advance: Callable[[int], None] = lambda kinds: None


def findings_of(check: Callable[[], Findings], task: Task, runner: Runner) -> Findings:
    """Call a check, and return its findings with how it ran. An exception becomes their `error`."""
    try:
        with only_poker_errors():
            findings = check()
    except PokerError as error:
        findings = Findings(error=error.with_traceback(None))
    return findings._replace(seed=task.seed, is_confined=bool(runner.sandbox_version))


def check_source(parts: Source, task: Task, runner: Runner, progress: Progress) -> Findings:
    """Check the one program in some source files, folders or zips."""
    preferred = JAVA_CALCULATE if task.exercise.has_calculate else None
    with scratch_folder(runner.scratch) as scratch:
        submission = load(parts, scratch)
        folder = BuildFolder(submission, scratch, runner, task.main_names)
        main = find_main(folder, preferred)
        if preferred and main.language is JAVA:
            main = main._replace(language=JAVA_WITHOUT_CALCULATE)
        try:
            program = build(folder, main)
            progress.built(program.description)
            exercise = task.exercise_for(main.language)
            findings, used = examine(program, exercise, progress.advance), program.files
        except CompileError as error:
            used = [main.file]
            findings = Findings(notes=notes_on_files_left_out(folder, used), error=error)
        except StartError:
            require_working_tools(main.language, runner)
            raise
        if not has_right_answers(findings):
            require_working_tools(main.language, runner)
        return _explained(findings, folder, main, used)


def _explained(findings: Findings, folder: BuildFolder, main: Main, used: list[Name]) -> Findings:
    """Return the findings with the path of the program's main file added.

    If the check did not pass, also add notes on possible causes, such as other programs in the
    submission. `used` has the files that went into the program.
    """
    submission, notes = folder.submission, list(findings.notes)
    if main.language is JAVA_WITHOUT_CALCULATE and _needs_note_on_calculate(findings):
        notes.append(Note(submission.short(main.file), 1, NO_CALCULATE))
    if not findings.passed:
        notes += notes_on_other_programs(folder, main) + notes_on_files_beside(folder, used)
    path = submission.short(main.file) if submission.named else str(main.file)
    return findings._replace(notes=notes, program=path)


def _needs_note_on_calculate(findings: Findings) -> bool:
    """Return whether to add a note that a Java solution has no method `calculate`.

    The note is for a solution that gave no right answer. It is not needed if the kind
    `file-and-class` has failed, as that says the same.
    """
    if findings.error or has_right_answers(findings):
        return False
    return FILE_AND_CLASS not in findings.kinds_with("failed")


def has_right_answers(findings: Findings) -> bool:
    """Return whether a program has passed a kind that has cases, which shows that it did run."""
    return any(one.status == "ok" for one in findings.verdicts if one.kind.cases)


def require_main_names(names: Sequence[str], submissions: Iterable[Source], runner: Runner) -> None:
    """Raise an error if no submission has a file with one of the names that `--main` gave."""
    unseen, is_any_read = list(names), False
    for parts in submissions:
        if not unseen:
            return
        # One that cannot be read is reported when it is checked.
        with suppress(PokerError), only_poker_errors(), scratch_folder(runner.scratch) as scratch:
            submission = load(parts, scratch)
            unseen = [name for name in unseen if not submission.files_called([name])]
            is_any_read = True
    if unseen and is_any_read:
        raise UsageError(f"--main {visible(unseen[0])}: no submission has such a file")
