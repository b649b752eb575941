"""Plain-text tables with bars, in ASCII so that they are the same bytes everywhere."""

from collections.abc import Sequence
from typing import NamedTuple

from pokercli.core.wording import percent

_BAR_WIDTH = 30
_FORMULA_STARTS = tuple("=+-@\t\r")


class Summary(NamedTuple):
    """What `--summary` prints: the lines of a table, or a record for `--json`."""

    table: list[str]
    record: object  # The same figures, for JSON.


def as_text_cell(text: str) -> str:
    """Return text as a cell that a spreadsheet will not take for a formula."""
    return "'" + text if text.startswith(_FORMULA_STARTS) else text


def figure(number: float) -> str:
    """Format a number to four decimal places, or to four digits if that would show only 0.

    >>> figure(23265.0), figure(2 / 3), figure(1 / 80_000_000)
    ('23,265', '0.6667', '1.25e-08')
    """
    return f"{round(number, 4) or float(f'{number:.4g}'):,}".removesuffix(".0")


def bar(share: float) -> str:
    """Return a bar whose length shows a share from 0 to 1. It is empty only for 0."""
    return "#" * max(round(share * _BAR_WIDTH), 1) if share > 0 else ""


def table(rows: Sequence[Sequence[str]]) -> list[str]:
    """Return aligned lines for rows that each have a label, some figures and a bar."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        "  ".join([label.ljust(widths[0]), *map(str.rjust, figures, widths[1:]), last]).rstrip()
        for label, *figures, last in rows
    ]


def tally_table(headings: tuple[str, str], counts: dict[str, int], invalid: int) -> list[str]:
    """Return the lines of a table that shows each count with its share of the total."""
    total = sum(counts.values())
    rows = [(*headings, "Share", "")]
    for label, count in counts.items():
        share = count / total if total else 0
        rows.append((label, f"{count:,}", percent(share), bar(share)))
    rows.append(("Total", f"{total:,}", "", ""))
    if invalid:
        rows.append(("Invalid lines", f"{invalid:,}", "", ""))
    return table(rows)
