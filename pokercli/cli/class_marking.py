"""`poker check --each`: a row for each submission, and the sheet and feedback that go with them."""

import csv
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pokercli.check.building.failures import ToolError
from pokercli.check.checker import Checker, Result, Watcher
from pokercli.check.classes.sheet import sheet_header, sheet_row
from pokercli.check.classes.submissions import Submission, read_class
from pokercli.check.findings import class_row, findings, result_json
from pokercli.check.running.workshop import Workshop
from pokercli.cli import output
from pokercli.cli.progress import erase_bar, progress_bar
from pokercli.cli.status import DONE, FAILED, SOME_INVALID
from pokercli.core.errors import PokerError, UsageError
from pokercli.core.wording import some_of, spelled_out, visible
from pokercli.text.job import json_line


class Outputs(NamedTuple):
    as_json: bool
    sheet: Path | None
    feedback: Path | None


class ClassMarking:
    """With no `command`, each submission is built from its source."""

    def __init__(self, checker: Checker, command: Sequence[str], outputs: Outputs) -> None:
        self._checker = checker
        self._command = command
        self._outputs = outputs
        self._tool_errors: set[str] = set()

    def mark(self, path: Path, workshop: Workshop) -> int:
        """Gives the exit status."""
        submissions = self._submissions(path, workshop.scratch)
        width = max(len(visible(submission.name)) for submission in submissions)
        exercise, all_passed = self._checker.exercise, True
        self._start_files(path)
        with progress_bar(len(submissions)) as advance:
            results = workshop.do_each(partial(self._result, one) for one in submissions)
            for (name, *_), result in zip(submissions, results, strict=True):
                record = {"folder": spelled_out(name), **result_json(exercise.name, result)}
                row = json_line(record) if self._outputs.as_json else class_row(name, width, result)
                erase_bar()
                output.write_lines([row])
                self._save(name, result)
                advance(1)
                all_passed = all_passed and result.passed
        output.say(map(output.complaint, sorted(self._tool_errors)))
        if self._tool_errors:
            return FAILED
        return DONE if all_passed else SOME_INVALID

    def _submissions(self, path: Path, scratch: Path) -> list[Submission]:
        ours = [one for one in (self._outputs.sheet, self._outputs.feedback) if one]
        submissions, strays = read_class(path, scratch, ours)
        if self._command:
            submissions = [one for one in submissions if one.folder or one.fault]
            if not submissions:
                fix = "give each program one of its own, or leave out the command"
                raise UsageError(f"{visible(str(path))} has no folders: {fix}")
        elif not submissions:
            raise UsageError(f"{visible(str(path))} has no folders, zips or source files")
        elif strays:
            output.say([output.complaint(f"not marked: {visible(some_of(strays))}")])
        return submissions

    def _result(self, submission: Submission) -> Result:
        if submission.fault:
            return Result(error=submission.fault)
        try:
            if self._command and submission.folder:
                return self._checker.check_command(self._command, submission.folder, Watcher())
            return self._checker.check_parts(submission.parts, Watcher())
        except PokerError as error:
            if isinstance(error, ToolError):
                self._tool_errors.add(str(error))
            return Result(error=str(error))

    def _start_files(self, path: Path) -> None:
        """Before any marking, so that a file which cannot be written costs no time."""
        _, sheet, feedback = self._outputs
        if sheet and sheet.resolve() == path.resolve():
            raise UsageError(f"{visible(str(path))} is both the class and the sheet")
        if feedback:
            with _writing(feedback):
                feedback.mkdir(parents=True, exist_ok=True)
        if sheet:
            _add_row(sheet, "w", sheet_header(self._checker.exercise.kinds))

    def _save(self, name: str, result: Result) -> None:
        _, sheet, feedback = self._outputs
        if sheet:
            _add_row(sheet, "a", sheet_row(name, result, self._checker.exercise.kinds))
        if feedback:
            with _writing(file := feedback / f"{name}.txt"):
                file.write_bytes(output.encode("\n".join([*findings(result), ""])))


def _add_row(sheet: Path, mode: str, cells: list[str]) -> None:
    # Excel reads UTF-8 only after a byte-order mark.
    with _writing(sheet), sheet.open(mode, encoding="utf-8-sig", newline="") as file:
        csv.writer(file).writerow(cells)


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise output.StreamError(f"cannot write {visible(str(path))}: {error.strerror}") from None
