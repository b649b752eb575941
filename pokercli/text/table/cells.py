"""Cutting the lines of a table into cells.

The `csv` module will not do: it drops the quotes of `"Big" win`, and lets one stray quote swallow
the rows after it.
"""

import re
from collections import deque
from collections.abc import Callable, Iterator
from typing import NamedTuple

from pokercli.text.lines import LONGEST_LINE

MOST_COLUMNS = 16_384  # As in Excel. More are not split, to keep memory flat.

_QUOTED = r'"([^"]*(?:""[^"]*)*)"(?!")'
_MOST_LINES_IN_ROW = 1000


class Row(NamedTuple):
    number: int  # That of its first line.
    text: str
    cells: list[str]
    has_stray_quote: bool = False


def split_row(number: int, text: str, separator: str) -> Row:
    """A cell in quotes loses them. Any other quote is part of its cell's text.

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
    """A file's lines, from which rows are taken. A row has several if a quoted cell does."""

    def __init__(self, lines: Iterator[str]) -> None:
        self._lines = lines
        self._ahead: deque[str] = deque()
        self.number = 1  # That of the next line.

    def peek(self, skip: int = 0) -> str | None:
        while len(self._ahead) <= skip:
            line = next(self._lines, None)
            if line is None:
                return None
            self._ahead.append(line)
        return self._ahead[skip]

    def peek_row(self, separator: str, is_data: Callable[[Row], bool]) -> Row:
        """The next row. An open quote is stray if closing it would join two rows of data."""
        alone = split_row(self.number, self.peek() or "", separator)
        if not alone.has_stray_quote:
            return alone
        text, has_data = alone.text, is_data(alone)
        for skip in range(1, _MOST_LINES_IN_ROW):
            line = self.peek(skip)
            if line is None or len(text) > LONGEST_LINE:
                break
            if is_data(split_row(self.number + skip, line, separator)):
                if has_data:
                    break
                has_data = True
            text += "\n" + line
            if '"' in line and not (row := split_row(self.number, text, separator)).has_stray_quote:
                return row
        return alone

    def take(self, text: str) -> None:
        """Move past the next line or row, which is this text."""
        for _ in range(1 + text.count("\n")):
            self._ahead.popleft()
            self.number += 1
