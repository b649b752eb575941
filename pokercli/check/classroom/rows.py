"""Wording a submission's findings for a class: as a printed line, JSON, CSV cells and feedback."""

from pokercli.check.classroom.submissions import StudentWork
from pokercli.check.model import Exercise, Points
from pokercli.check.output import (
    SIGNS,
    error_line,
    findings_json,
    findings_text,
    points_by_part,
    total_points,
)
from pokercli.check.verdicts import Findings
from pokercli.core.wording import counted, listed, spelled_out, visible
from pokercli.text.layout import as_text_cell

_SAMPLE_LINES, _SAMPLE_WIDTH = 150, 200  # A right report has about 70 lines.


def plain_row(submission: StudentWork, width: int, findings: Findings) -> str:
    """Return the line that is printed for a submission. `width` is that of the longest label."""
    label, name, student_id = submission.label, submission.name, submission.id
    details = ["passed"] if findings.passed else []
    if failed := findings.kinds_with("failed"):
        details.append(f"failed: {', '.join(failed)}")
    if unjudged := findings.kinds_with("unjudged"):
        details.append(f"{len(unjudged)} not judged")
    if findings.points:
        details.append(f"{total_points(findings.points)} points")
    if error := error_line(findings):
        details.append(error)
    if submission.late:
        details.append("late")
    if name and name not in label:
        details.append(f"by {name}")
    if student_id and student_id not in label:
        details.append(f"id {student_id}")
    if findings.program:
        details.append(f"program {findings.program}")
    if findings.notes:
        details.append(counted(len(findings.notes), "note"))
    sign = SIGNS["ok" if findings.passed else "failed"]
    return f"{sign:4}  {visible(label):{width}}  {visible('; '.join(details))}"


def json_row(submission: StudentWork, exercise: str, findings: Findings) -> dict[str, object]:
    """Return a submission's object for `--json`: its findings, and whose they are."""
    student = {"name": submission.name, "id": submission.id}
    return {
        "folder": spelled_out(submission.label),
        **findings_json(exercise, findings),
        **{key: value and spelled_out(value) for key, value in student.items()},
        "late": submission.late,
    }


def feedback_lines(findings: Findings) -> list[str]:
    """Return the lines of a student's feedback: the program, its findings, any seed and sample."""
    heading = [f"program: {visible(findings.program)}"] if findings.program else []
    seed = [] if findings.seed is None else [f"This check was run with --seed {findings.seed}."]
    return heading + findings_text(findings, hints=False) + seed + _sample_lines(findings)


def _sample_lines(findings: Findings) -> list[str]:
    """Return what a `report` program printed for the sample deck, for a person to judge."""
    printed = findings.sample_output
    if printed is None:
        return []
    title = "For the exercise's sample deck, the program printed"
    if not printed:
        return ["", f"{title} nothing."]
    # The bar keeps a program's lines from passing for ours.
    shown = [f"| {visible(line.expandtabs()[:_SAMPLE_WIDTH])}" for line in printed[:_SAMPLE_LINES]]
    if len(printed) > _SAMPLE_LINES:
        shown.append("(and more)")
    return ["", f"{title}:", *shown]


def class_count(passed: int, failed: int, unmarked: list[str], strays: int) -> str:
    """Return the last line of a run, which names the submissions that could not be marked."""
    total = counted(passed + failed + len(unmarked), "submission")
    count = f"{total}: {passed:,} passed, {failed:,} failed, {len(unmarked):,} could not be marked"
    if unmarked:
        count += f": {visible(listed(unmarked))}"
    if strays:
        count += f"; {counted(strays, 'file')} {'is' if strays == 1 else 'are'} nobody's"
    return count


def sheet_header(exercise: Exercise) -> list[str]:
    first = ["folder", "passed", "name", "id", "late", "program", "error", "notes"]
    points = ["points", *Points._fields] if exercise.has_points else []
    return first + points + [kind.name for kind in [*exercise.kinds, *exercise.source_kinds]]


def sheet_row(submission: StudentWork, findings: Findings, exercise: Exercise) -> list[str]:
    """Return a submission's cells, in the order of `sheet_header`."""
    yes_or_no = {True: "yes", False: "no", None: ""}
    statuses = {verdict.kind.name: verdict.status for verdict in findings.verdicts}
    points = points_by_part(findings.points) if findings.points else {}
    cells = [
        *(submission.label, yes_or_no[findings.passed]),
        *(submission.name or "", submission.id or "", yes_or_no[submission.late]),
        *(findings.program or "", error_line(findings), str(len(findings.notes))),
        *(str(points.get(part, "")) for part in ["total", *Points._fields] if exercise.has_points),
        *(statuses.get(kind.name, "unjudged") for kind in exercise.kinds),
        *(statuses.get(kind.name, "") for kind in exercise.source_kinds),
    ]
    return [as_text_cell(spelled_out(cell)) for cell in cells]
