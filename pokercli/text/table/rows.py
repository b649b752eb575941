"""Reads the rows of a table, and writes them out again with the answers added."""

import csv
from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import chain
from typing import Any

from pokercli.core.errors import LimitError, NotationError
from pokercli.core.wording import counted, quoted, some_of, spelled_out
from pokercli.text.comments import BYTE_ORDER_MARK, is_blank, names_separator
from pokercli.text.job import Chosen, Job
from pokercli.text.layout import as_text_cell
from pokercli.text.table.cells import MOST_COLUMNS, Lines, Row, split_row
from pokercli.text.table.columns import Columns
from pokercli.text.table.top import Notify, Top, TopFinder, has_card, is_comment

QuickRows = Callable[[list[str]], dict[str, Hashable]]  # The answers to some lines, by line.
Keep = Callable[[Hashable], None]


class _Echo:
    """A file that returns what is written to it, so that `csv.writer` returns each line."""

    def write(self, line: str) -> str:
        return line


def open_table(
    blocks: Iterator[list[str]], wanted: str, job: Job[Any], note: Notify
) -> "Table | None":
    """Find a table's separator and header, and return a `Table` from which to read its rows.

    Return None if there is no row at all. `blocks` has the file's lines, and `wanted` is the value
    of `--columns`.
    """
    unmarked = Lines([line.removeprefix(BYTE_ORDER_MARK) for line in block] for block in blocks)

    def can_read(cells: list[str]) -> bool:
        return job.can_read(Chosen(cells))

    top = TopFinder(unmarked, wanted, can_read, note).find()
    return Table(unmarked, top, job, note) if top else None


class Table:
    """The rows of a table, for a job to answer. `note` is called for whatever is skipped."""

    def __init__(self, lines: Lines, top: Top, job: Job[Any], note: Notify) -> None:
        self._lines, self._top, self._job, self._note = lines, top, job, note
        first, self.separator, choice = top.first
        _check_limit(first)
        self.header = first.cells if top.has_header else []
        self.width = len(first.cells)
        self._names = [cell.strip() for cell in self.header] or [""] * self.width
        self.columns = Columns(choice.columns, self._names, job.roles)
        self._writer = csv.writer(_Echo(), delimiter=self.separator, lineterminator="\n")
        for title in top.titles:
            note(title.number, f"skipped the title {quoted(title.text)}")
        if top.is_guess:
            note(first.number, f"took {quoted(first.text)} for the header")
        if top.has_header:
            self.check(first)

    def rows(self, quick: QuickRows | None, keep: Keep) -> Iterator[Row]:
        """Yield the rows, without comments and repeated headers. A short row gets empty cells.

        A row that `quick` can answer is not yielded. Its answer is passed to `keep` instead, at the
        point where the row would have come.
        """
        titles = {title.text for title in self._top.titles}
        already_read = [split_row(row.number, row.text, self.separator) for row in self._top.rows]
        for row in chain(already_read, self._later_rows(quick, keep)):
            if self._is_comment(row):
                continue
            _check_limit(row)
            is_heading = row.cells == self.header or row.text in titles or names_separator(row.text)
            is_labels = row.cells == self.header and self._top.first.has_labels
            if is_labels or (is_heading and not self._is_readable(row.cells)):
                self._note(row.number, f"skipped the header {quoted(row.text)}")
                continue
            if row.has_stray_quote:
                self._note(row.number, "a quote opens a cell and does not close it, so it is text")
            cells = self._padded(row.cells)
            if left_out := self.columns.take_left_out(cells):
                names = some_of(list(map(quoted, left_out)))
                note = f"not in --columns, and so not in the answers: {names}"
                self._note(self._top.first.row.number, note)
            yield row._replace(cells=cells)

    def _later_rows(self, quick: QuickRows | None, keep: Keep) -> Iterator[Row]:
        lines, known, known_until = self._lines, dict[str, Hashable](), 0
        while (line := lines.peek()) is not None:
            if quick and lines.number >= known_until:
                arrived = lines.arrived()
                known, known_until = quick(arrived), lines.number + len(arrived)
            if answer := known.get(line):
                lines.take_line()
                keep(answer)
                continue
            row = lines.peek_row(self.separator)
            lines.take(row)
            if not is_blank(row.text):
                yield row

    def _is_comment(self, row: Row) -> bool:
        if "#" not in row.cells[0] or row.cells == self.header:
            return False
        hands, board, dead = self.columns.pick(self._padded(row.cells))
        is_row = has_card([*hands, board, dead], lambda: self._is_readable(row.cells))
        # A comment's quotes may have joined rows to it, which `check` must get to refuse.
        return is_comment(row, is_row) and not self._hides_rows(row)

    def _is_readable(self, cells: list[str]) -> bool:
        return self._job.can_read(self.columns.pick(self._padded(cells)))

    def _padded(self, cells: list[str]) -> list[str]:
        return cells + [""] * (self.width - len(cells))

    def _hides_rows(self, row: Row) -> bool:
        """Return whether a row of several lines may be several rows, joined by stray quotes."""
        if "\n" not in row.text:
            return False
        lines = [split_row(row.number, line, self.separator) for line in row.text.split("\n")]
        return sum(self._is_readable(line.cells) for line in lines) > self._is_readable(row.cells)

    def check(self, row: Row) -> None:
        """Raise an error if a row has too many cells, or may really be several rows.

        A row may be several if it has a quoted cell that spans lines, and those lines hold more
        valid rows when read one by one: the quotes may then be stray ones. Blank cells beyond the
        table's last column are allowed, unless the row seems to start with a row name that has no
        header.
        """
        if self._hides_rows(row):
            last = row.number + row.text.count("\n")
            reason = f"quotes make one row of lines {row.number} to {last}, which may be several"
            fix = "remove the quotes, or the line ends within the cell"
            raise NotationError(f"{reason}: {fix}", line=row.number)
        if len(row.cells) == self.width:
            return
        found, columns = counted(len(row.cells), "cell"), counted(self.width, "column")
        too_wide = f"found {found}, but the table has {columns}"
        # R starts each row with a name, for which its header has no cell.
        if self.header and len(row.cells) == self.width + 1 and self._is_readable(row.cells[1:]):
            ways = "start the header with an empty cell if rows have names, or else end it with one"
            raise NotationError(f"{too_wide}: {ways}")
        if "".join(row.cells[self.width :]).strip():
            raise NotationError(too_wide)

    def extended(self, cells: list[str], added: Sequence[str]) -> str:
        """Return a row's line of output: its `cells`, and then the `added` ones.

        A row may have surplus cells, beyond the table's last column. They are moved to after the
        `added` cells, so that those stay under their headers. If the surplus cells are all empty,
        they are dropped.
        """
        own, extra = cells[: self.width], cells[self.width :]
        row = [*own, *map(as_text_cell, added), *(extra if any(extra) else [])]
        line: str = self._writer.writerow(row)
        return line.removesuffix("\n")

    def record(self, cells: list[str]) -> dict[str, str]:
        """Return a row's cells by header. A missing or repeated header gets the column's number."""
        row: dict[str, str] = {}
        for at, cell in enumerate(cells):
            name = spelled_out(self._names[at]) if at < self.width else ""
            key = name
            while not key or key in row:
                key = f"{key} {at + 1}".lstrip()
            row[key] = spelled_out(cell)
        return row


def _check_limit(row: Row) -> None:
    if len(row.cells) > MOST_COLUMNS:
        reason = f"the row has more than the limit of {MOST_COLUMNS:,} columns"
        raise LimitError(reason, line=row.number)
