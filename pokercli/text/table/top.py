"""Finds a table's separator, its header and the wanted columns, from its first lines."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from pokercli.core.errors import UsageError
from pokercli.core.wording import counted, quoted
from pokercli.text.comments import is_blank, names_separator, without_comment
from pokercli.text.headings import (
    MOST_TITLES,
    are_labels_that_count_up,
    are_numbered_labels,
    counts_from_zero,
    likeness_to_header,
    looks_like_data,
)
from pokercli.text.table.cells import Lines, Row
from pokercli.text.table.choice import Choice, Column, choose, no_such_column

_SEPARATORS = "\t;,"  # The likelier one is to stand within a cell, the later it is tried.

Notify = Callable[[int, str], None]  # Takes a line's number, and what to say about it.


class Reading(NamedTuple):
    """A row as one separator splits it, and what `--columns` finds among those cells."""

    row: Row
    separator: str
    choice: Choice

    @property
    def has_columns(self) -> bool:
        """Whether the row has every column that is wanted."""
        return not self.choice.missing

    @property
    def has_wanted_headers(self) -> bool:
        return self.has_columns and not self.choice.is_by_number

    @property
    def has_labels(self) -> bool:
        """Whether the chosen cells are labels that count up, as c2,c3,c4 are."""
        cells = [self.row.cells[at] for column in self.choice.columns for at in column.indexes]
        return are_labels_that_count_up(cells, self.row.text)


class Top(NamedTuple):
    """The start of a table: its header or first row, and any titles above that."""

    first: Reading  # The header, or else the first row.
    has_header: bool
    titles: list[Row]
    rows: list[Row]  # Those that were read in looking for the header.
    is_guess: bool = False  # Whether the header was guessed, as columns were chosen by number.


class TopFinder:
    """Reads a table's lines until it knows the separator, the header and the wanted columns.

    `wanted` is the value of `--columns`, and `can_read` says whether some cells are a good hand.
    """

    def __init__(
        self, lines: Lines, wanted: str, can_read: Callable[[list[str]], bool], note: Notify
    ) -> None:
        self._lines = lines
        self._can_read = can_read
        self._note = note
        self._wanted = wanted

    def find(self) -> Top | None:
        """Return the top of the table, or None if the file has no rows at all."""
        above: list[Reading] = []
        commented: Reading | None = None  # NumPy puts # before the header.
        first_row: Reading | None = None
        for reading in self._readings():
            if self._is_comment(reading, commented):
                commented = reading if reading.has_wanted_headers else commented
            elif reading.has_wanted_headers:
                return Top(reading, True, [one.row for one in above], [])
            elif (reading.choice.is_by_number or commented) and self._is_data(reading, above):
                first_row = reading
                break
            else:
                above.append(reading)
                if len(above) > MOST_TITLES:
                    break
        seen = [*above, first_row] if first_row else above
        if commented:
            return _top(commented, seen)
        if not seen:
            return None
        header = self._likeliest_header(above, first_row)
        if header:
            return _top(header, seen)._replace(is_guess=True)
        if first_row and first_row.has_columns:
            if first_row.has_labels:
                fault = f"{quoted(first_row.row.text)} may be a header or cards"
                fix = "choose the columns by name, or if it is cards put a header above it"
                raise UsageError(f"{fault}: {fix}", line=first_row.row.number)
            return Top(first_row, False, [one.row for one in above], [first_row.row])
        row, _, choice = max(seen, key=lambda one: likeness_to_header(one.row.cells, 0))
        if choice.is_by_number and looks_like_data(row.text):
            missing, cells = quoted(choice.missing[0]), counted(len(row.cells), "cell")
            reason = f"there is no column {missing}: the first row has only {cells}"
            raise UsageError(reason, line=row.number)
        raise no_such_column(choice.missing[0], row.cells)

    def _readings(self) -> Iterator[Reading]:
        while (line := self._lines.peek()) is not None:
            reading = self._best_reading()
            self._lines.take(reading.row)
            if names_separator(line):
                self._note(reading.row.number, f"skipped {quoted(line)}")
            elif not is_blank(reading.row.text):
                yield reading

    def _best_reading(self) -> Reading:
        """Split the next row by a separator that gives the wanted columns, or the most cells."""
        readings = []
        for separator in _SEPARATORS:
            row = self._lines.peek_row(separator)
            choice = choose(self._wanted, row.cells)
            readings.append(Reading(row, separator, choice))
        fitting = [one for one in readings if one.has_columns and len(one.row.cells) > 1]
        if fitting:
            # Splitting inside a quoted cell leaves its quotes behind.
            return min(fitting, key=lambda one: "".join(one.row.cells).count('"'))
        return max(reversed(readings), key=lambda one: len(one.row.cells))

    def _is_comment(self, reading: Reading, header: Reading | None) -> bool:
        if header:
            columns = header.choice.columns
        else:
            columns = reading.choice.columns if reading.choice.is_by_number else []
        cells = _cells_in(sorted(columns), reading.row)
        return is_comment(reading.row, has_card(cells, lambda: self._can_read(cells)))

    def _is_data(self, reading: Reading, above: list[Reading]) -> bool:
        """Return whether a row is the first of the data, and not one more title or header."""
        row, _, choice = reading
        if choice.missing:
            return looks_like_data(row.text) and (len(row.cells) > 1 or not choice.is_by_number)
        if counts_from_zero(row.cells) and not any(
            len(one.row.cells) == len(row.cells) for one in above
        ):
            return False
        cells = _cells_in(choice.columns, row)
        if are_numbered_labels(cells, row.text):
            return False  # The end of c1 to c10 would read as a straight flush in clubs.
        return self._can_read(cells) or looks_like_data(" ".join(cells).strip() or row.text)

    def _likeliest_header(self, above: list[Reading], first_row: Reading | None) -> Reading | None:
        """Return the row above the data that looks most like its header, if any could be."""
        fitting = [one for one in above if one.has_columns]
        if first_row:
            fitting = [one for one in fitting if one.separator == first_row.separator]
        width = len(first_row.row.cells) if first_row else 0
        return max(fitting, key=lambda one: likeness_to_header(one.row.cells, width), default=None)


def is_comment(row: Row, has_card: bool) -> bool:
    """Return whether a row is a comment.

    `has_card` says whether a column that `--columns` chose has a card in this row.
    """
    start = row.text.partition("\n")[0].lstrip(" ")
    if start.startswith("# "):
        return True
    # A quoted cell is text, and a # alone in its cell heads a column of numbers.
    is_cell = start.startswith('"') or (row.cells[0].strip() == "#" and len(row.cells) > 1)
    return "#" in row.cells[0] and is_blank(without_comment(start)) and not (is_cell or has_card)


def has_card(cells: list[str], can_read: Callable[[], bool]) -> bool:
    """Return whether some cells hold a hand, even a damaged one."""
    text = " ".join(cells).strip()
    return bool(text) and (looks_like_data(text) or can_read())


def _top(header: Reading, seen: list[Reading]) -> Top:
    titles = [one.row for one in seen if one.row.number < header.row.number]
    return Top(
        header, True, titles, [one.row for one in seen if one.row.number > header.row.number]
    )


def _cells_in(columns: list[Column], row: Row) -> list[str]:
    """Return the row's text in each of these columns that it is long enough to have."""
    present = [column for column in columns if max(column.indexes) < len(row.cells)]
    return [column.cell(row.cells) for column in dict.fromkeys(present)]
