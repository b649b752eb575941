"""`poker check --each`: a row for each submission, and the sheet and feedback that go with them."""

import csv
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from pokercli.check.building.languages import language_of
from pokercli.check.checker import Checker, Result, Watcher
from pokercli.check.classroom import rows
from pokercli.check.classroom.download import read_class
from pokercli.check.classroom.outputs import Outputs
from pokercli.check.classroom.submissions import Submission
from pokercli.check.run.commands import require_works_confined
from pokercli.check.run.errors import MachineError, ToolError
from pokercli.check.run.runner import Runner
from pokercli.cli import output
from pokercli.cli.progress import erase_bar, progress_bar
from pokercli.cli.status import DONE, FAILED, SOME_INVALID
from pokercli.core.errors import PokerError, UsageError
from pokercli.core.wording import some_of, visible
from pokercli.text.job import json_line


class ClassMarking:
    """Marks every submission of a class. With no `command`, each is built from its source."""

    def __init__(
        self, checker: Checker, command: Sequence[str], outputs: Outputs, *, as_json: bool
    ) -> None:
        self._checker = checker
        self._command = command
        self._outputs = outputs
        self._as_json = as_json
        self._tool_errors: set[str] = set()

    def mark(self, path: Path, runner: Runner) -> int:
        """Print and save a row for each submission, and give the exit status."""
        submissions = self._submissions(path, runner.scratch)
        width = max(len(visible(submission.label)) for submission in submissions)
        if self._command:
            runner.do(lambda: require_works_confined(self._command[0], runner))
        self._start_files()
        passed, failed, unmarked = 0, 0, []
        with progress_bar(len(submissions)) as advance:
            results = runner.do_each(partial(self._result, one) for one in submissions)
            for submission, result in zip(submissions, results, strict=True):
                self._print(submission, width, result)
                self._save(submission, result)
                advance(1)
                if result.error:
                    unmarked.append(submission.label)
                elif result.passed:
                    passed += 1
                else:
                    failed += 1
        remarks = [*sorted(self._tool_errors), rows.class_count(passed, failed, unmarked)]
        output.say(map(output.complaint, remarks))
        if self._tool_errors:
            return FAILED
        return SOME_INVALID if failed or unmarked else DONE

    def _submissions(self, path: Path, scratch: Path) -> list[Submission]:
        """Read the class, refuse what cannot be done with it, and name what is nobody's."""
        submissions, strays, warnings = read_class(path, scratch, self._outputs.is_ours)
        self._outputs.refuse_overwriting(path, submissions)
        if self._command:
            if not any(one.folder or one.fault for one in submissions):
                fix = "give each program one of its own, or leave out the command"
                raise UsageError(f"{visible(str(path))} has no folders: {fix}")
            # Beside folders that run a command, a loose source file is the teacher's.
            loose = [one for one in submissions if _is_loose_source(one)]
            strays += [path for one in loose for _, path in one.parts]
            submissions = [one for one in submissions if one not in loose]
        elif not submissions:
            others = f", only {some_of([stray.name for stray in strays])}" if strays else ""
            raise UsageError(visible(f"{path} has no folders, zips or source files{others}"))
        warnings += [f"not marked: {visible(stray.name)}" for stray in strays]
        output.say(map(output.complaint, warnings))
        return submissions

    def _result(self, submission: Submission) -> Result:
        if submission.fault:
            return Result(error=submission.fault)
        try:
            if not self._command:
                return self._checker.check_parts(submission.parts, Watcher())
            if submission.folder:
                return self._checker.check_class_command(self._command, submission.folder)
            return Result(error="it has no folder to run the command in")
        except MachineError:
            raise
        except PokerError as error:
            message = error.message(output.as_flag)
            if isinstance(error, ToolError):
                self._tool_errors.add(message)
            return Result(error=message)

    def _start_files(self) -> None:
        """Create the outputs before any marking, so that one which fails costs no time."""
        sheet, feedback = self._outputs
        if feedback:
            with _writing(feedback):
                feedback.mkdir(parents=True, exist_ok=True)
        if sheet:
            _add_row(sheet, "w", rows.sheet_header(self._checker.exercise.kinds))

    def _print(self, submission: Submission, width: int, result: Result) -> None:
        if self._as_json:
            row = json_line(rows.json_row(submission, self._checker.exercise.name, result))
        else:
            row = rows.plain_row(submission, width, result)
        erase_bar()
        output.write_lines([row])

    def _save(self, submission: Submission, result: Result) -> None:
        if sheet := self._outputs.sheet:
            _add_row(sheet, "a", rows.sheet_row(submission, result, self._checker.exercise.kinds))
        if file := self._outputs.feedback_file(submission):
            with _writing(file):
                file.write_bytes(output.encode("\n".join([*rows.feedback_lines(result), ""])))


def _is_loose_source(submission: Submission) -> bool:
    return not submission.id and any(language_of(name.name) for name, _ in submission.parts)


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
