"""Runs `poker check --each`, which marks the programs of a whole class of students.

It prints a row for each submission. A last line, on stderr, says how many submissions passed,
failed or could not be marked.
"""

from collections.abc import Sequence
from pathlib import Path

from pokercli.check.classroom.download import may_be_work, read_class, submissions_to_mark
from pokercli.check.classroom.marking import Marking
from pokercli.check.classroom.outputs import Drafts, Outputs
from pokercli.check.classroom.rows import class_count, sheet_header
from pokercli.check.pipeline import Task, require_main_names
from pokercli.check.run.errors import BlamelessError, only_poker_errors
from pokercli.check.run.runner import Runner
from pokercli.cli import output
from pokercli.cli.progress import erase_bar, progress_bar
from pokercli.cli.status import DONE, FAILED, SOME_INVALID
from pokercli.core.errors import as_flag
from pokercli.core.wording import visible


def mark_class(
    path: Path,
    command: Sequence[str],
    task: Task,
    outputs: Outputs,
    runner: Runner,
    *,
    as_json: bool,
) -> int:
    """Mark each student's submission, print a row for each, and return the exit status.

    `path` is the folder or zip that holds all the submissions. `outputs` says where to write the
    spreadsheet of `--csv` and the students' files of `--feedback`, if they were asked for.
    """
    with only_poker_errors():
        found = read_class(path, runner.scratch, outputs.is_ours)
        outputs.check(path, found.submissions)
    submissions, strays, warnings = submissions_to_mark(found, path, by_command=bool(command))
    _say([*warnings, *(f"not marked: {visible(stray.name)}" for stray in strays)])
    sources = [submission.parts for submission in submissions]
    runner.do(lambda: require_main_names(task.main_names, sources, runner))

    drafts = Drafts(outputs, sheet_header(task.exercise))
    passed, failed, unmarked, faults_of_ours = 0, 0, [], set()
    with progress_bar(len(submissions)) as advance:
        for row in Marking(submissions, command, task, runner).rows(advance):
            erase_bar()
            output.write_lines([row.json if as_json else row.plain])
            drafts.add(row.submission, row.cells, row.feedback)
            if isinstance(error := row.findings.error, BlamelessError):
                faults_of_ours.add(error.message(as_flag))
            # With --skip nobody has points, by the teacher's own choice.
            if error or (row.findings.why_no_points and not task.skipped):
                unmarked.append(row.submission.label)
            elif row.findings.passed:
                passed += 1
            else:
                failed += 1
    runner.do(drafts.publish)  # In another thread, Ctrl-C cannot cut it short.

    _say([*sorted(faults_of_ours), class_count(passed, failed, unmarked, len(strays))])
    if faults_of_ours:
        return FAILED
    return SOME_INVALID if failed or unmarked or any(map(may_be_work, strays)) else DONE


def _say(remarks: list[str]) -> None:
    output.say(map(output.complaint, remarks))
