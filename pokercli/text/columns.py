"""Tables in which only some columns hold cards: find the header, read the rows, add to them."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, count, tee
from types import SimpleNamespace
from typing import NamedTuple

from pokercli.core.errors import NotationError, UsageError
from pokercli.core.wording import counted, listed, quoted, spelled_out
from pokercli.text.hand_files import (
    BYTE_ORDER_MARK,
    MOST_TITLES,
    is_blank,
    is_title,
    without_comment,
)
from pokercli.text.lines import LONGEST_LINE
from pokercli.text.tables import as_text_cell

_SEPARATORS = "\t;,"  # The likelier one is to stand within a cell, the later it is tried.
_NUMBERS = re.compile("([0-9]{1,4})(?:-([0-9]{1,4}))?")
_MOST_LISTED = 30
_END = "\ud800"  # No input has this. It follows the last line, to show a cell that is left open.


class _Top(NamedTuple):
    """A line that may be the table's first, and the lines from there on."""

    number: int
    lines: Iterator[str]
    separator: str
    cells: list[str]
    chosen: list[int]  # Empty unless it has all the wanted columns.

    def holds_data(self, line: str) -> bool:
        if not self.chosen:
            return len(self.cells) > 1 and not is_title(line)
        return not is_title(" ".join(self.cells[at] for at in self.chosen).strip() or line)

    def likeness_to_header(self, row: "_Top") -> tuple[int, ...]:
        """A title has another width than the rows, empty cells, or spaces after its commas."""
        filled = [cell for cell in self.cells if cell]
        tight = sum(not cell[0].isspace() for cell in filled)
        return bool(self.chosen), len(self.cells) == len(row.cells), len(filled), tight


class Table:
    """The rows in some lines, which keep their ends. `wanted` is the value of `--columns`."""

    def __init__(self, lines: Iterable[str], wanted: str) -> None:
        csv.field_size_limit(LONGEST_LINE)
        self._wanted = [name.strip() for name in wanted.split(",")]
        self.titles: dict[int, str] = {}
        unmarked = (line.removeprefix(BYTE_ORDER_MARK) for line in lines)
        self._top, has_header = self._find_top(chain(unmarked, [_END]))
        self.header = self._top.cells if has_header else []
        self.width = len(self._top.cells)
        self._names = [cell.strip() for cell in self.header] or [""] * self.width
        boards = [at for at in self._top.chosen if self._names[at].casefold() == "board"]
        self._board, self._hands = boards[:1], [at for at in self._top.chosen if at not in boards]
        self.chosen_names = [self._names[at] or str(at + 1) for at in self._hands]
        # With `str` for its file's `write`, the writer returns each row.
        self._writer = csv.writer(
            SimpleNamespace(write=str), delimiter=self._top.separator, lineterminator="\n"
        )

    def _find_top(self, lines: Iterator[str]) -> tuple[_Top, bool]:
        by_name = not all(map(_NUMBERS.fullmatch, self._wanted))
        above: list[_Top] = []
        first_row = _Top(1, iter([_END]), ",", [], [])
        for number in count(1):
            start, lines = tee(lines)
            if len(above) > MOST_TITLES or (line := next(lines).removesuffix("\n")) == _END:
                break
            top = self._split(number, start)
            if is_blank(line if top.chosen and len(top.cells) > 1 else without_comment(line)):
                continue
            if by_name and top.chosen:
                return top, True
            if not by_name and top.holds_data(line):
                first_row = top
                above = [one for one in above if one.separator == top.separator]
                break
            above.append(top)
            self.titles[number] = line
        if not (above or first_row.cells) or (
            first_row.chosen and not any(one.chosen for one in above)
        ):
            return first_row, False
        top = max(above or [first_row], key=lambda one: one.likeness_to_header(first_row))
        if not top.chosen:
            unknown = next(name for name in self._wanted if not _find(name, top.cells))
            headers = listed(map(quoted, top.cells[:_MOST_LISTED]))
            raise UsageError(f"there is no column {quoted(unknown)}: the headers are {headers}")
        self.titles = {number: line for number, line in self.titles.items() if number < top.number}
        return top, True

    def _split(self, number: int, lines: Iterator[str]) -> _Top:
        """By the first separator that gives the wanted columns, or else the most cells."""
        tops = []
        lines, *copies = tee(lines, 1 + len(_SEPARATORS))
        for separator, copy in zip(_SEPARATORS, copies, strict=True):
            cells = _next_row(csv.reader(copy, delimiter=separator), number)
            found = [_find(name, cells) for name in self._wanted]
            chosen = list(dict.fromkeys(at for some in found for at in some)) if all(found) else []
            tops.append(_Top(number, lines, separator, cells, chosen))
        fitting = [top for top in tops if top.chosen and len(top.cells) > 1]
        return fitting[0] if fitting else max(reversed(tops), key=lambda top: len(top.cells))

    def rows(self) -> Iterator[tuple[int, list[str]]]:
        """Each row that is not blank, a comment, or the top again, with its line's number."""
        first, lines, separator, *_ = self._top
        reader = csv.reader(lines, delimiter=separator)
        titles = [next(csv.reader([line], delimiter=separator)) for line in self.titles.values()]
        while (cells := _next_row(reader, number := first + reader.line_num)) != [_END]:
            if cells and cells[-1].endswith(_END):
                raise NotationError("a quote opens a cell and is never closed", line=number)
            text = "".join(cells) if any(cells[1:]) or not cells else without_comment(cells[0])
            if cells != self.header and cells not in titles and text.strip():
                yield number, cells + [""] * (self.width - len(cells))

    def check_width(self, cells: list[str]) -> None:
        if "".join(cells[self.width :]).strip():
            found = counted(len(cells), "cell")
            raise NotationError(f"found {found}, but the table has {counted(self.width, 'column')}")

    def pick(self, cells: list[str]) -> tuple[list[str], str]:
        """The cells with hands in them, and that of the board."""
        return [cells[at] for at in self._hands], cells[self._board[0]] if self._board else ""

    def extended(self, cells: list[str], added: Sequence[object]) -> str:
        """A row with our cells after its own. Any that it has too many of stay at its end."""
        ours = [as_text_cell(str(cell)) for cell in added]
        extra = cells[self.width :]
        line: str = self._writer.writerow([*cells[: self.width], *ours, *extra * any(extra)])
        return line[:-1]

    def record(self, cells: list[str]) -> dict[str, str]:
        """A row by header, or by number where a column has no header of its own."""
        row: dict[str, str] = {}
        for at, cell in enumerate(cells):
            name = spelled_out(self._names[at]) if at < self.width else ""
            row[f"{name} {at + 1}".strip() if not name or name in row else name] = spelled_out(cell)
        return row


def _find(name: str, cells: list[str]) -> Sequence[int]:
    """The indexes of the columns that a number, a span or a header names, if they are there."""
    if span := _NUMBERS.fullmatch(name):
        first, last = sorted(map(int, span.groups(name)))
        return range(first - 1, last) if first and last <= len(cells) else ()
    found = [at for at, cell in enumerate(cells) if cell.strip().casefold() == name.casefold()]
    if name and len(found) > 1:
        numbers = listed(at + 1 for at in found[:_MOST_LISTED])
        raise UsageError(f"columns {numbers} are all {quoted(name)}: choose by number")
    return found if name else ()


def _next_row(reader: Iterator[list[str]], number: int) -> list[str]:
    try:
        return next(reader)
    except csv.Error as error:
        raise NotationError(
            f"cannot read this row (is a quote left open?): {error}", line=number
        ) from None
