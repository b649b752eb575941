"""`poker check --each`: a row for each submission, and the sheet and feedback that go with them."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from pokercli.check.classroom import rows
from pokercli.check.classroom.download import read_class
from pokercli.check.classroom.outputs import Drafts, Outputs
from pokercli.check.classroom.submissions import StudentWork
from pokercli.check.pipeline import Progress, Task, check_class_command, check_source
from pokercli.check.run.commands import require_works_confined
from pokercli.check.run.errors import MachineError, ToolError
from pokercli.check.run.folders import scratch_folder
from pokercli.check.run.runner import Runner
from pokercli.check.submission.files import load
from pokercli.check.submission.source import language_of
from pokercli.check.verdicts import Findings
from pokercli.cli import output
from pokercli.cli.progress import erase_bar, progress_bar
from pokercli.cli.status import DONE, FAILED, SOME_INVALID
from pokercli.core.errors import PokerError, UsageError, as_flag
from pokercli.core.wording import some_of, visible
from pokercli.text.job import json_line


class ClassMarking:
    """Marks every submission of a class. With no `command`, each is built from its source."""

    def __init__(
        self, task: Task, command: Sequence[str], outputs: Outputs, *, as_json: bool
    ) -> None:
        self._task = task
        self._command = command
        self._outputs = outputs
        self._as_json = as_json
        self._tool_errors: set[str] = set()

    def mark(self, path: Path, runner: Runner) -> int:
        """Print and save a row for each submission, and give the exit status."""
        submissions, strays = self._submissions(path, runner.scratch)
        width = max(len(visible(submission.label)) for submission in submissions)
        runner.do(lambda: self._require_main_names(submissions, runner))
        if self._command:
            runner.do(lambda: require_works_confined(self._command[0], runner))
        exercise = self._task.exercise
        drafts = Drafts(self._outputs, rows.sheet_header(exercise))
        passed, failed, unmarked = 0, 0, []
        with progress_bar(len(submissions)) as advance:
            results = runner.do_each(partial(self._check, one, runner) for one in submissions)
            for submission, findings in zip(submissions, results, strict=True):
                self._print(submission, width, findings)
                feedback = "\n".join([*rows.feedback_lines(findings), ""])
                drafts.add(submission, rows.sheet_row(submission, findings, exercise), feedback)
                advance(1)
                if findings.error:
                    unmarked.append(submission.label)
                elif findings.passed:
                    passed += 1
                else:
                    failed += 1
        runner.do(drafts.publish)  # In another thread, Ctrl-C cannot cut it short.
        remarks = [
            *sorted(self._tool_errors),
            rows.class_count(passed, failed, unmarked, len(strays)),
        ]
        output.say(map(output.complaint, remarks))
        if self._tool_errors:
            return FAILED
        return SOME_INVALID if failed or unmarked or any(map(_may_be_work, strays)) else DONE

    def _submissions(self, path: Path, scratch: Path) -> tuple[list[StudentWork], list[Path]]:
        """Read the class, refuse what cannot be done with it, and name what is nobody's."""
        submissions, strays, warnings = read_class(path, scratch, self._outputs.is_ours)
        self._outputs.check(path, submissions)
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
        return submissions, strays

    def _require_main_names(self, submissions: list[StudentWork], runner: Runner) -> None:
        """Refuse a `--main` that no submission has, as it is likely to be mistyped."""
        unseen = list(self._task.main_names)
        for submission in submissions if unseen else ():
            with suppress(PokerError), scratch_folder(runner.scratch) as scratch:
                files = load(submission.parts, scratch)
                unseen = [name for name in unseen if not files.files_called([name])]
            if not unseen:
                return
        if unseen:
            raise UsageError(f"--main {visible(unseen[0])}: no submission has such a file")

    def _check(self, submission: StudentWork, runner: Runner) -> Findings:
        try:
            if submission.fault:
                raise UsageError(submission.fault)
            if not self._command:
                return check_source(submission.parts, self._task, runner, Progress())
            if not submission.folder:
                raise UsageError("it has no folder to run the command in")
            return check_class_command(self._command, submission.folder, self._task, runner)
        except MachineError:
            raise
        except PokerError as error:
            if isinstance(error, ToolError):
                self._tool_errors.add(error.message(as_flag))
            return Findings(error=error.with_traceback(None))

    def _print(self, submission: StudentWork, width: int, findings: Findings) -> None:
        if self._as_json:
            row = json_line(rows.json_row(submission, self._task.exercise.name, findings))
        else:
            row = rows.plain_row(submission, width, findings)
        erase_bar()
        output.write_lines([row])


def _may_be_work(stray: Path) -> bool:
    """Whether a file that is nobody's could be the work of a student who now has no row."""
    return not re.fullmatch(r"read[ _-]?me(\.\w+)?", stray.name, re.IGNORECASE) or stray.is_dir()


def _is_loose_source(submission: StudentWork) -> bool:
    return not submission.id and any(language_of(name.name) for name, _ in submission.parts)
