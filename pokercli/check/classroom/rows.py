"""What a teacher gets for each submission: a line, a record, a row of the sheet, feedback."""

from collections.abc import Sequence

from pokercli.check.checker import Result
from pokercli.check.classroom.submissions import Submission
from pokercli.check.model import Kind
from pokercli.check.output import SIGNS, findings, kinds_with, result_json
from pokercli.core.wording import counted, listed, spelled_out, visible
from pokercli.text.layout import as_text_cell


def plain_row(submission: Submission, width: int, result: Result) -> str:
    label, name, student_id = submission.label, submission.name, submission.id
    passed, failed, unjudged = (kinds_with(one, result.verdicts) for one in SIGNS)
    details = [result.error or f"{len(passed)} of {counted(len(result.verdicts), 'kind')} passed"]
    if unjudged:
        details.append(f"{len(unjudged)} not judged")
    if name and name not in label:
        details.append(f"by {name}")
    if student_id and student_id not in label:
        details.append(f"id {student_id}")
    if result.program:
        details.append(f"program {result.program}")
    if result.notes:
        details.append(counted(len(result.notes), "note"))
    if failed:
        details.append(f"failed: {', '.join(failed)}")
    sign = SIGNS["ok" if result.passed else "failed"]
    return f"{sign:4}  {visible(label):{width}}  {visible('; '.join(details))}"


def json_row(submission: Submission, exercise: str, result: Result) -> dict[str, object]:
    student = {"name": submission.name, "id": submission.id}
    return {
        "folder": spelled_out(submission.label),
        **result_json(exercise, result),
        **{key: value and spelled_out(value) for key, value in student.items()},
    }


def feedback_lines(result: Result) -> list[str]:
    heading = [f"program: {visible(result.program)}"] if result.program else []
    return heading + findings(result)


def class_count(passed: int, failed: int, unmarked: list[str]) -> str:
    """The last line of a run, with the labels of the submissions that could not be marked."""
    total = counted(passed + failed + len(unmarked), "submission")
    count = f"{total}: {passed:,} passed, {failed:,} failed, {len(unmarked):,} could not be marked"
    return f"{count}: {visible(listed(unmarked))}" if unmarked else count


def sheet_header(kinds: Sequence[Kind]) -> list[str]:
    statuses = [kind.name for kind in kinds]
    return ["folder", "passed", *statuses, "error", "name", "id", "program", "notes"]


def sheet_row(submission: Submission, result: Result, kinds: Sequence[Kind]) -> list[str]:
    statuses = {verdict.kind.name: verdict.status for verdict in result.verdicts}
    cells = [submission.label, "yes" if result.passed else "no"]
    cells += [statuses.get(kind.name, "unjudged") for kind in kinds]
    cells += [result.error, submission.name or "", submission.id or "", result.program or ""]
    return [as_text_cell(spelled_out(cell)) for cell in [*cells, str(len(result.notes))]]
