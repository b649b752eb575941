"""The value of `--columns`, and the columns that it chooses from a row.

The value is a list of items. An item is a header, a number, a span such as 2-6, or a *join* such
as hero=h1+h2, which makes one named column of several.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from pokercli.core.errors import UsageError
from pokercli.core.wording import listed, quoted
from pokercli.text.table.roles import role_of

_SPAN = re.compile("([0-9]{1,5})(?:-([0-9]{1,5}))?")
_MOST_LISTED = 30


class Column(NamedTuple):
    """A chosen column: one of the table's own, or a join of several."""

    indexes: tuple[int, ...]
    name: str = ""  # Only a join has one.

    def cell(self, cells: list[str]) -> str:
        """Return this column's text in a row."""
        if not self.name:
            return cells[self.indexes[0]]
        return " ".join([cells[at] for at in self.indexes if cells[at]])


class Choice(NamedTuple):
    """The result of looking for the items of `--columns` in a row that may be the header."""

    columns: list[Column]  # Empty if anything is missing.
    missing: list[str]  # The headers and numbers that the row does not have.
    is_by_number: bool  # Whether no header is asked for, so that the table needs none.


def choose(wanted: str, cells: list[str]) -> Choice:
    """Look for the wanted columns in a row, as if that row were the header.

    >>> choose("id,hero=h1+3", ["ID", "h1", "h2"]).columns
    [Column(indexes=(0,), name=''), Column(indexes=(1, 2), name='hero')]
    """
    texts = [item.strip() for item in wanted.split(",")]
    texts = _without_repeats_of_shared_headers(texts, cells)
    items = [_name_and_parts(text, cells) for text in texts]
    spans = [_span(part) for _, parts in items for part in parts]
    # We count from 1, so a 0 shows that the numbers are the headers that pandas writes.
    numbers_are_headers = any(0 in span for span in spans)
    columns, missing = [], []
    for name, parts in items:
        if numbers_are_headers:
            parts = [str(header) for part in parts for header in _span(part) or [part]]
        indexes: list[int] = []
        for part in parts:
            is_span = _span(part) and not numbers_are_headers
            found = _with_numbers(_span(part), cells) if is_span else _with_header(part, cells)
            indexes += found
            if not found:
                missing.append(part)
        columns += [Column(tuple(indexes), name)] if name else [Column((at,)) for at in indexes]
    return Choice([] if missing else columns, missing, all(spans) and not numbers_are_headers)


def no_such_column(missing: str, headers: list[str]) -> UsageError:
    """Return the error for a header or a number that the table does not have."""
    known = listed(map(quoted, headers[:_MOST_LISTED]))
    reason = f"there is no column {quoted(missing)}: the headers are {known}"
    if "+" in missing or "=" in missing:
        reason += "; to join columns, write a name, = and the columns, as in hero=h1+h2"
    return UsageError(reason)


def _without_repeats_of_shared_headers(items: list[str], cells: list[str]) -> list[str]:
    """Return the items of `--columns`, with each header that several columns share only once.

    One `board` chooses every column with that header, but it is no mistake to list it for each.
    """
    kept, seen = [], set()
    for item in items:
        is_shared_repeat = item.casefold() in seen and len(_matches(item, cells)) > 1
        if not is_shared_repeat:
            kept.append(item)
        seen.add(item.casefold())
    return kept


def _name_and_parts(item: str, cells: list[str]) -> tuple[str, list[str]]:
    """Split a join into its name and its parts. Any other item is one part with no name.

    Text that is one of the headers is not split, even if it has a = or a + in it.
    """
    name, _, joined = (text.strip() for text in item.partition("="))
    if not (name and joined) or _matches(item, cells):
        return "", [item]
    if _matches(joined, cells):
        return name, [joined]
    return name, [part.strip() for part in joined.split("+")]


def _with_numbers(span: range, cells: list[str]) -> Sequence[int]:
    """Return the indexes of the columns with these numbers, or none if the row is too short."""
    return range(span.start - 1, span.stop - 1) if span[-1] <= len(cells) else ()


def _with_header(header: str, cells: list[str]) -> Sequence[int]:
    """Return the indexes of the columns that have this header.

    Raise an error if there are several, unless the header is that of a board or of dead cards.
    """
    found = _matches(header, cells) if header else []
    if len(found) > 1 and not role_of(header):
        numbers = listed(at + 1 for at in found[:_MOST_LISTED])
        raise UsageError(f"columns {numbers} are all {quoted(header)}: choose by number")
    return found


def _matches(header: str, cells: list[str]) -> list[int]:
    return [at for at, cell in enumerate(cells) if cell.strip().casefold() == header.casefold()]


def _span(part: str) -> range:
    """Return the numbers that text such as 3 or 2-6 stands for, or none for any other text."""
    if not (numbers := _SPAN.fullmatch(part)):
        return range(0)
    first, last = sorted(map(int, numbers.groups(part)))
    return range(first, last + 1)
