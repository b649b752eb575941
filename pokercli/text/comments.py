"""The parts of a file of hands that are ignored: blank lines and comments."""

import re

from pokercli.core.notation import QUOTES, is_one_card
from pokercli.text.headings import FAILED_CELL, looks_like_data

BYTE_ORDER_MARK = "\ufeff"  # Joining two files leaves one at the start of a line.

_BLANK = re.compile(rf"[\s,;|{QUOTES}]*")  # Spreadsheets save an empty row as its separators.
_AFTER_HASH = r'([^\s,;"#]{0,100})"?(.?)'
_CELL_ENDS = {"", ",", ";", "\t"}


def is_blank(line: str) -> bool:
    """Return whether a line has nothing but spaces, separators and quotes."""
    return bool(_BLANK.fullmatch(line))


def names_separator(line: str) -> bool:
    """Return whether this is a line such as `sep=;`, which tells Excel how a table is split."""
    return line.startswith("sep=") and len(line) > len("sep=") and is_blank(line[len("sep=;") :])


def without_comment(line: str) -> str:
    """Return a line of a file of hands without its comment.

    A # that comes before the first card and is followed by a digit starts no comment, so the hand
    in `Hand #1: As Ks` is not lost.

    >>> [without_comment(line) for line in ("Hand #1: As Ks", "As Ks #1", "# 1 As Ks")]
    ['Hand #1: As Ks', 'As Ks ', '']
    """
    text, _, rest = line.partition("#")
    if is_blank(text):
        is_number_sign = rest[:1].isdigit()
    else:
        is_number_sign = rest.removeprefix(" ")[:1].isdigit() and not looks_like_data(text)
    return line if is_number_sign else before_hash(line)


def before_hash(line: str) -> str:
    """Return a line up to the # that starts its comment.

    A spreadsheet's error, such as #N/A or #SPILL!, starts no comment, as that would hide the rest
    of its row.
    """
    text, mark, rest = line.partition("#")
    if not mark:
        return line
    found = re.match(_AFTER_HASH, rest)
    assert found  # All of its parts may be empty.
    word, after = found.groups()
    before = text.rstrip('"')[-1:]
    if is_one_card(word):
        return line if before.isalnum() else text
    if not word.isupper():
        return text
    # Other languages have failed cells with no sign at their end, such as #NV.
    fills_a_cell = bool(before + after) and {before, after} <= _CELL_ENDS
    is_failed = re.match(FAILED_CELL, mark + word) or (
        fills_a_cell and looks_like_data(text + rest)
    )
    return line if is_failed else text
