"""The table of a class's marks."""

from collections.abc import Sequence

from pokercli.check.checker import Result
from pokercli.check.kinds import Kind
from pokercli.core.wording import spelled_out
from pokercli.text.layout import as_text_cell


def sheet_header(kinds: Sequence[Kind]) -> list[str]:
    return ["folder", "passed", *(kind.name for kind in kinds), "error"]


def sheet_row(name: str, result: Result, kinds: Sequence[Kind]) -> list[str]:
    verdicts = {mark.kind.name: mark.verdict for mark in result.marks}
    cells = [name, "yes" if result.passed else "no"]
    cells += [verdicts.get(kind.name, "unjudged") for kind in kinds]
    return [as_text_cell(spelled_out(cell)) for cell in [*cells, result.error]]
