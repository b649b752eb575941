"""What `poker check` prints, in words that tell a beginner what to fix.

A *kind* is a named group of test cases for one rule, and gets one verdict. A *fault* is one wrong
answer, and its `problem` says in words what is wrong.
"""

from collections import defaultdict
from collections.abc import Sequence

from pokercli.check.building.folder import CompileError
from pokercli.check.exercises.difference import first_difference
from pokercli.check.model import FULL_POINTS, Case, Fault, Note, Points
from pokercli.check.verdicts import Findings, Status, Verdict, first_to_fix
from pokercli.core.errors import as_flag, located
from pokercli.core.wording import counted, some_of, spelled_out, visible

_SHOWN_AFTER = 120  # Characters of output that are shown past the first difference.
_MOST_INPUT_LINES, _MOST_OUTPUT_LINES = 200, 30
_LINES_AT_EACH_END = 5
_INDENT = " " * 6
SIGNS: dict[Status, str] = {"ok": "ok", "failed": "FAIL", "unjudged": "?"}


def findings_text(findings: Findings, *, hints: bool = True) -> list[str]:
    """Return the lines of the findings: the kinds, any notes and points, and the conclusion.

    With `hints`, they may suggest options such as `--timeout`. Turn that off for feedback to a
    student, who does not run the check and so cannot use them.
    """
    notes = [line for note in findings.notes for line in _note_lines(note)]
    if details := _details(findings):
        return ["FAIL  it does not compile", *(_INDENT + line for line in details), *notes]
    if findings.error:
        return [f"FAIL  {error_line(findings) if hints else findings.error.reason}", *notes]
    rows = _rows(findings.verdicts, hints)
    return [*rows, *notes, *_points_line(findings), _conclusion(findings)]


def points_by_part(points: Points) -> dict[str, float]:
    """Return each part of the points and their total, as numbers that print as 88.5 or 95."""
    exact = {**points._asdict(), "total": points.total}
    return {name: int(one) if one == int(one) else float(one) for name, one in exact.items()}


def total_points(points: Points) -> str:
    """Return the total and the most that can be earned, as text such as "88.5 of 95"."""
    return f"{points_by_part(points)['total']} of {FULL_POINTS.total}"


def _points_line(findings: Findings) -> list[str]:
    if findings.why_no_points:
        return [f"No points are counted, as {findings.why_no_points}."]
    if not findings.points:
        return []
    own, full = points_by_part(findings.points), points_by_part(FULL_POINTS)
    return [
        f"Points: {total_points(findings.points)} (cards {own['cards']} of {full['cards']}, "
        f"categories {own['categories']} of {full['categories']}, "
        f"straights with an ace {own['straights']} of {full['straights']}). "
        "Alignment and documentation are not judged."
    ]


def error_line(findings: Findings) -> str:
    """Return the reason why a program has no verdicts or no points, or else nothing."""
    if findings.error:
        return findings.error.message(as_flag)
    return findings.why_no_points and f"no points, as {findings.why_no_points}"


def _note_lines(note: Note) -> list[str]:
    first, *rest = note.text.split("\n")
    placed = located(first, note.file, note.line) if note.file else first
    return [f"note  {placed}", *(_INDENT + line for line in rest)]


def _details(findings: Findings) -> Sequence[str]:
    """Return the compiler's messages, if the program does not compile."""
    return findings.error.details if isinstance(findings.error, CompileError) else ()


def _rows(verdicts: Sequence[Verdict], hints: bool) -> list[str]:
    """Return the lines that give each kind's verdict, with an example under those that failed.

    Failed kinds whose examples have the same problem are listed together, with one example. Kinds
    that were not judged for the same reason share one line, at the end.
    """
    name_width = max(len(verdict.kind.name) for verdict in verdicts)
    count_width = max((len(_count(verdict)) for verdict in verdicts if verdict.failed), default=0)
    by_problem, by_reason = defaultdict(list), defaultdict(list)
    for verdict in verdicts:
        if verdict.example:
            by_problem[verdict.example.problem].append(verdict)
        elif verdict.why_unjudged:
            by_reason[verdict.why_unjudged].append(verdict.kind.name)

    def row(status: Status, name: str, text: str) -> str:
        return f"{SIGNS[status]:4}  {name:{name_width}}  {text}"

    lines = []
    for verdict in verdicts:
        if verdict.status == "ok":
            lines.append(row("ok", verdict.kind.name, _count(verdict)))
        elif (example := verdict.example) and (alike := by_problem.pop(example.problem, None)):
            for one in alike:
                count = f"{_count(one):{count_width}}"
                lines.append(row("failed", one.kind.name, f"{count}  {one.kind.about}"))
            if len(alike) > 1:
                lines.append(f"{_INDENT}These {len(alike)} kinds have one problem. For example:")
            lines += _example(example, _hints(alike, example) if hints else [])
    return lines + [row("unjudged", some_of(names), why) for why, names in by_reason.items()]


def _conclusion(findings: Findings) -> str:
    verdicts = findings.verdicts
    kinds, failed = counted(len(verdicts), "kind"), findings.kinds_with("failed")
    unjudged = [verdict for verdict in verdicts if verdict.status == "unjudged"]
    if not failed:
        return f"All {kinds} passed."
    if not unjudged:
        return f"{len(failed)} of {kinds} failed."
    verb = "was" if len(unjudged) == 1 else "were"
    count = f"{len(failed)} of {kinds} failed, and {len(unjudged)} {verb} not judged"
    return f"{count}. Fix {first_to_fix(verdicts)} first."


def _count(verdict: Verdict) -> str:
    """Return the figure in a kind's row, such as "12 cases" or "3+ of 40"."""
    cases = len(verdict.kind.cases)
    if not cases:
        return counted(verdict.failed, "note") if verdict.failed else "the source"
    if not verdict.failed:
        return counted(cases, "case")
    or_more = "+" if verdict.untried else ""
    return f"{verdict.failed:,}{or_more} of {cases:,}"


def _hints(verdicts: list[Verdict], example: Fault) -> list[str]:
    if example.timed_out:
        return ["if it is only slow, raise --timeout"]
    return [verdict.kind.hint for verdict in verdicts if verdict.kind.hint]


def _example(fault: Fault, hints: list[str]) -> list[str]:
    """Return the labelled lines that show a fault."""
    given, expected, got = fault.case.input, fault.case.expected, _cut(fault)
    # An excerpt is not compared letter by letter, so its spaces do not matter.
    in_quotes = not fault.is_excerpt and any(map(_hides_spaces, filter(None, [expected, got])))
    rows = {
        "input": _ends(_shown(given, _hides_spaces(given)), _MOST_INPUT_LINES),
        "expected": _ends(_shown(expected, in_quotes), _MOST_OUTPUT_LINES),
        "got": _ends(_shown(got, in_quotes), _MOST_OUTPUT_LINES) if got else ["(nothing)"],
        "problem": fault.problem.split("\n"),
        "hint": hints,
    }
    if fault.case == Case("", ""):  # The fault is in the source.
        rows = {"line": rows["got"], "problem": rows["problem"], "hint": hints}
    return [
        f"{_INDENT}{'' if index else label:10}{line}"
        for label, lines in rows.items()
        for index, line in enumerate(lines)
    ]


def _ends(lines: list[str], most: int) -> list[str]:
    """Return the lines or, if there are more than `most`, only the first and last few."""
    if len(lines) <= most:
        return lines
    kept = _LINES_AT_EACH_END
    gap = f"({counted(len(lines) - 2 * kept, 'more line')})"
    return [*lines[:kept], gap, *lines[-kept:]]


def _cut(fault: Fault) -> str:
    """Return a wrong output, shortened for showing, but whole up to its first difference."""
    if fault.is_excerpt:
        return "\n".join(line[:_SHOWN_AFTER] for line in fault.got.split("\n"))
    start = first_difference(fault.case.expected, fault.got)
    lines = fault.got[start:].split("\n", 3)
    kept = fault.got[:start] + "\n".join(lines[:3])[:_SHOWN_AFTER]
    return kept if kept == fault.got else f"{kept}..."


def _hides_spaces(text: str) -> bool:
    """Whether some text has spaces or empty lines that only quotes would show."""
    return any(not line or line != line.strip(" ") or "  " in line for line in text.split("\n"))


def _shown(text: str, in_quotes: bool) -> list[str]:
    # All but ASCII is escaped, since a letter of another script can look just like ours.
    lines = [
        visible(line).encode("ascii", "backslashreplace").decode() for line in text.split("\n")
    ]
    return [f'"{line}"' for line in lines] if in_quotes else lines


def findings_json(exercise: str, findings: Findings) -> dict[str, object]:
    """Return the object that `--json` prints."""
    kinds = [
        {
            "kind": verdict.kind.name,
            "about": verdict.kind.about,
            "verdict": verdict.status,
            "cases": len(verdict.kind.cases),
            "failed": verdict.failed,
            "example": verdict.example and _example_json(verdict.example),
        }
        for verdict in findings.verdicts
    ]
    notes = [
        {"file": spelled_out(note.file) or None, "line": note.line or None, "text": note.text}
        for note in findings.notes
    ]
    record = {"exercise": exercise, "passed": findings.passed, "kinds": kinds, "notes": notes}
    record["program"] = findings.program and spelled_out(findings.program)
    record["points"] = findings.points and points_by_part(findings.points)
    record["seed"] = findings.seed
    record["confined"] = findings.is_confined
    if error := error_line(findings):
        record["error"] = "\n".join([error, *_details(findings)])
    return record


def _example_json(fault: Fault) -> dict[str, str]:
    case, got = fault.case, spelled_out(_cut(fault))
    return {"input": case.input, "expected": case.expected, "got": got, "problem": fault.problem}
