"""What `poker check` prints, in words that tell a beginner what to mend."""

from pokercli.check.difference import first_difference
from pokercli.check.kinds import Fault
from pokercli.check.marking import Mark
from pokercli.core.wording import counted, spelled_out, visible

_SHOWN_AFTER = 120  # Characters of output that are shown past the first difference.
_INDENT = " " * 6


def passed(marks: list[Mark]) -> bool:
    return not any(mark.failed for mark in marks)


def findings(marks: list[Mark]) -> list[str]:
    """A line for each kind, an example under each that failed, and the count."""
    failures = [mark for mark in marks if mark.failed]
    plainest_failed = bool(marks[0].failed)
    counts = [_count(mark) for mark in marks]
    name_width, count_width = max(len(mark.kind.name) for mark in marks), max(map(len, counts))
    lines = []
    for mark, count in zip(marks, counts, strict=True):
        name = mark.kind.name.ljust(name_width)
        if not mark.example:
            lines.append(f"ok    {name}  {count}")
        elif mark is marks[0] or not plainest_failed:
            lines.append(f"FAIL  {name}  {count.ljust(count_width)}  {mark.kind.about}")
            lines += _example(mark.example)
    if plainest_failed:
        others = len(failures) - 1
        rest = f": it may be why {counted(others, 'more kind')} failed" if others else ""
        lines.append(f"Mend {marks[0].kind.name} first{rest}.")
    if not failures:
        return [*lines, f"All {counted(len(marks), 'kind')} passed."]
    return [*lines, f"{len(failures)} of {counted(len(marks), 'kind')} failed."]


def _count(mark: Mark) -> str:
    cases = len(mark.kind.cases)
    if not mark.failed:
        return counted(cases - mark.untried, "case")
    return f"{mark.failed:,}{'+' * (0 < mark.untried < cases)} of {cases:,}"


def _example(fault: Fault) -> list[str]:
    given, expected, got = fault.case.input, fault.case.expected, _cut(fault)
    in_quotes = _hides_spaces(expected) or _hides_spaces(got)
    rows = {
        "input": _shown(given, _hides_spaces(given)),
        "expected": _shown(expected, in_quotes),
        "got": _shown(got, in_quotes) if got else ["(nothing)"],
        "problem": fault.problem.split("\n"),
    }
    return [
        f"{_INDENT}{'' if index else label:10}{line}"
        for label, lines in rows.items()
        for index, line in enumerate(lines)
    ]


def _cut(fault: Fault) -> str:
    """The output, whole up to its first difference."""
    start = first_difference(fault.case.expected, fault.got)
    lines = fault.got[start:].split("\n", 3)
    kept = fault.got[:start] + "\n".join(lines[:3])[:_SHOWN_AFTER]
    return kept if kept == fault.got else f"{kept}..."


def _hides_spaces(text: str) -> bool:
    return any(not line or line != line.strip(" ") or "  " in line for line in text.split("\n"))


def _shown(text: str, in_quotes: bool) -> list[str]:
    # All but ASCII is escaped, since a letter of another script can look just like ours.
    lines = [
        visible(line).encode("ascii", "backslashreplace").decode() for line in text.split("\n")
    ]
    return [f'"{line}"' for line in lines] if in_quotes else lines


def folder_row(folder: str, width: int, marks: list[Mark], error: str) -> str:
    failed = [mark.kind.name for mark in marks if mark.failed]
    detail = f"{len(marks) - len(failed)} of {counted(len(marks), 'kind')} passed"
    detail += f"; failed: {', '.join(failed)}" if failed else ""
    return f"{'FAIL' if error or failed else 'ok':4}  {visible(folder):{width}}  {error or detail}"


def marks_json(exercise: str, marks: list[Mark]) -> dict[str, object]:
    kinds = [
        {
            "kind": mark.kind.name,
            "about": mark.kind.about,
            "cases": len(mark.kind.cases),
            "failed": mark.failed,
            "example": mark.example and _example_json(mark.example),
        }
        for mark in marks
    ]
    return {"exercise": exercise, "passed": bool(marks) and passed(marks), "kinds": kinds}


def _example_json(fault: Fault) -> dict[str, str]:
    case, got = fault.case, spelled_out(_cut(fault))
    return {"input": case.input, "expected": case.expected, "got": got, "problem": fault.problem}
