"""Cutting the lines of a table into cells.

Valid CSV is cut into the same cells as Python's `csv` module gives. A quote that is not valid CSV
is kept as ordinary text. The `csv` module cannot do that: it drops the quotes of `"Big" win`, and
after a quote that is never closed it reads all the later rows into one cell.
"""

import csv
import re
from collections import Counter, deque
from collections.abc import Iterator
from contextlib import suppress
from itertools import count, islice
from typing import NamedTuple

from pokercli.text.lines import LONGEST_LINE

MOST_COLUMNS = 16_384  # As in Excel. More are not split, to keep memory flat.

_QUOTED = r'"([^"]*(?:""[^"]*)*)"(?!")'


class Row(NamedTuple):
    number: int  # That of its first line.
    text: str
    cells: list[str]
    has_stray_quote: bool = False


def split_row(number: int, text: str, separator: str) -> Row:
    """Cut a row into cells. A quoted cell loses its quotes, and any other quote is text.

    >>> split_row(1, '"a,b","Big" win,"c', ",")[2:]
    (['a,b', '"Big" win', '"c'], True)
    """
    if '"' not in text:
        return Row(number, text, text.split(separator, MOST_COLUMNS))
    pattern = re.compile(f"(?:{_QUOTED})?([^{separator}]*)")
    cells: list[str] = []
    start, has_stray_quote = 0, False
    while start <= len(text) and len(cells) <= MOST_COLUMNS:
        cell = pattern.match(text, start)
        assert cell  # All of its parts may be empty.
        inside, after = cell.groups()
        if inside is not None and not after.strip(" "):
            cells.append(inside.replace('""', '"') + after)
        else:
            cells.append(cell[0])
            is_unclosed = inside is None and after.startswith('"')
            has_stray_quote = has_stray_quote or is_unclosed or "\n" in cell[0]
        start = cell.end() + len(separator)
    return Row(number, text, cells, has_stray_quote)


class Lines:
    """A file's lines, read row by row. A row is several lines if a quoted cell has a line end."""

    def __init__(self, blocks: Iterator[list[str]]) -> None:
        self._blocks = blocks
        self._ahead: deque[str] = deque()
        self.number = 1  # That of the next line.
        # A search for a closing quote failed at this line, as one from any line before it would.
        self._open_until: Counter[str] = Counter()

    def peek(self, skip: int = 0) -> str | None:
        """Return the next line, or the one `skip` lines after it, or None past the end."""
        while len(self._ahead) <= skip:
            block = next(self._blocks, None)
            if block is None:
                return None
            self._ahead += block
        return self._ahead[skip]

    def arrived(self) -> list[str]:
        """Return the next lines that have been read already, without waiting for more."""
        return list(self._ahead)

    def peek_row(self, separator: str) -> Row:
        """Return the next row without moving past it.

        If a quote opens a cell and is never properly closed, the row is just the next line.
        """
        alone = split_row(self.number, self.peek() or "", separator)
        is_comment = alone.text.lstrip(" ").startswith("# ")
        if not alone.has_stray_quote or is_comment or self.number < self._open_until[separator]:
            return alone
        reader = csv.reader(self._upcoming(), delimiter=separator)
        with suppress(csv.Error):
            next(reader)
            text = "\n".join(islice(self._ahead, reader.line_num))
            if not (row := split_row(self.number, text, separator)).has_stray_quote:
                return row
        self._open_until[separator] = self.number + reader.line_num - 1
        return alone

    def _upcoming(self) -> Iterator[str]:
        """Yield the next lines, up to the limit on the size of one row."""
        size = 0
        for skip in count():
            line = self.peek(skip)
            if line is None or size > LONGEST_LINE:
                return
            size += len(line) + 1
            yield line + "\n"

    def take(self, row: Row) -> None:
        """Move past all the lines of `row`, which `peek_row` must have just returned."""
        for _ in range(1 + row.text.count("\n")):
            self.take_line()

    def take_line(self) -> None:
        self._ahead.popleft()
        self.number += 1
