"""Marking a class, so that whatever goes wrong with one submission costs only its own row."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pokercli.check.building.python import PYTHON
from pokercli.check.building.trial import trial_error
from pokercli.check.classroom import rows
from pokercli.check.classroom.submissions import StudentWork
from pokercli.check.pipeline import Progress, Task, check_source, findings_of, has_right_answers
from pokercli.check.run.commands import ClassCommand
from pokercli.check.run.errors import (
    NO_SANDBOX,
    InternalError,
    MachineError,
    ToolError,
    only_poker_errors,
)
from pokercli.check.run.folders import scratch_folder
from pokercli.check.run.machine import require_programs_can_start
from pokercli.check.run.runner import MOST_TASKS, Runner
from pokercli.check.run.turns import Turns
from pokercli.check.testing import examine
from pokercli.check.verdicts import Findings
from pokercli.core.errors import PokerError, UsageError
from pokercli.core.wording import listed, visible
from pokercli.text.job import json_line


class Row(NamedTuple):
    """One submission's findings, as a line of text, JSON, a row of the sheet and feedback."""

    submission: StudentWork
    findings: Findings
    plain: str
    json: str
    cells: list[str]  # For the sheet.
    feedback: str


class Marking:
    """Marks the submissions of a class. With no `command`, each is built from its source."""

    def __init__(
        self, submissions: list[StudentWork], command: Sequence[str], task: Task, runner: Runner
    ) -> None:
        self._submissions = submissions
        self._command = command
        self._task = task
        self._runner = runner
        self._width = max(len(visible(submission.label)) for submission in submissions)
        self._turns = Turns(MOST_TASKS)
        self._running: set[str] = set()  # The labels of the submissions that are being marked.
        self._refusals: list[str] = []  # For each that was refused a permission, the words.

    def rows(self, advance: Callable[[int], None]) -> Iterator[Row]:
        """Yield each submission's row, in order. `advance` is told when one more is done.

        Raise an error if the machine fails, or if the sandbox seems to keep the teacher's command
        from working for anybody.
        """
        tasks = (partial(self._mark, submission) for submission in self._submissions)
        # Until the command has worked for somebody, a failure may be no student's fault.
        is_known_to_work, waiting = not self._command, []
        for row in self._runner.do_each(tasks):
            waiting.append(row)
            is_known_to_work = is_known_to_work or has_right_answers(row.findings)
            if is_known_to_work:
                yield from waiting
                waiting.clear()
            advance(1)
        if waiting:
            self._require_class_was_not_refused()
        yield from waiting

    def _mark(self, submission: StudentWork) -> Row:
        self._running.add(submission.label)
        with self._turns.take():
            findings = self._check(submission)
        if isinstance(findings.error, MachineError):
            findings = self._check_alone(submission)
        self._running.remove(submission.label)
        try:
            return self._row(submission, findings)
        except Exception as error:
            seed, is_confined = findings.seed, findings.is_confined
            failure = Findings(error=InternalError(error), seed=seed, is_confined=is_confined)
            return self._row(submission, failure)

    def _check_alone(self, submission: StudentWork) -> Findings:
        """Check a submission again by itself, after the machine has run out of something.

        If that happens again, a trivial program shows whether the submission is the cause.
        """
        running = visible(listed(sorted(self._running)))
        with self._turns.take(alone=True):
            findings = self._check(submission)
            if not isinstance(findings.error, MachineError):
                return findings
            cause = findings.error.cause
            if not self._machine_works():
                raise MachineError(f"{cause}, while marking {running}")
        too_much = UsageError(f"it needs more than this machine has, even by itself: {cause}")
        return findings._replace(error=too_much)

    def _machine_works(self) -> bool:
        with suppress(PokerError), only_poker_errors():
            return not trial_error(PYTHON, self._runner)
        return False

    def _check(self, submission: StudentWork) -> Findings:
        return findings_of(partial(self._check_or_raise, submission), self._task, self._runner)

    def _check_or_raise(self, submission: StudentWork) -> Findings:
        if submission.fault:
            raise UsageError(submission.fault)
        if not self._command:
            return check_source(submission.parts, self._task, self._runner, Progress())
        if not submission.folder:
            raise UsageError("it has no folder to run the command in")
        return self._check_command(submission.folder)

    def _check_command(self, folder: Path) -> Findings:
        with scratch_folder(self._runner.scratch) as scratch:
            program = ClassCommand(self._command, folder, scratch, self._runner)
            exercise = self._task.exercise_for(None)
            findings = findings_of(partial(examine, program, exercise), self._task, self._runner)
        if program.refusal and not has_right_answers(findings):
            require_programs_can_start(self._runner.scratch)
            self._refusals.append(program.refusal)
        return findings

    def _require_class_was_not_refused(self) -> None:
        """Raise `ToolError` if most submissions ran into "Permission denied" in the sandbox.

        This is called only if no submission gave a right answer, so the sandbox is the likely
        cause.
        """
        if self._runner.sandbox_version and len(self._refusals) > len(self._submissions) / 2:
            # One student's broken script is no reason to lift the sandbox.
            hint = NO_SANDBOX if len(self._refusals) > 1 else None
            cause = "the command works for nobody, and the sandbox may be why"
            raise ToolError(f"{cause}: {self._refusals[0]}", hint=hint)

    def _row(self, submission: StudentWork, findings: Findings) -> Row:
        exercise = self._task.exercise
        return Row(
            submission,
            findings,
            rows.plain_row(submission, self._width, findings),
            json_line(rows.json_row(submission, exercise.name, findings)),
            rows.sheet_row(submission, findings, exercise),
            "\n".join([*rows.feedback_lines(findings), ""]),
        )
