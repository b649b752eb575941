"""Which lines of a file of hands hold no hand: blanks, comments and a header."""

import re
from itertools import islice

from pokercli.core.notation import QUOTES, leading_cards

# A spreadsheet saves an empty row as its separators.
_BLANK = re.compile(rf"[\s,;{QUOTES}]*")
_NUMBERED_COLUMNS = ["c1", "c2", "c3", "c4", "c5", "c6", "c7", "c8", "c9", "c10"]


def content(line: str) -> str:
    """The line without its comment, or nothing if that leaves it blank."""
    text = line.partition("#")[0]
    return "" if _BLANK.fullmatch(text) else text


def is_header(first_line: str) -> bool:
    """Whether a file's first line is a header rather than a hand, good or bad.

    >>> is_header("card 1,card 2"), is_header("c1,c2,c3,c4,c5"), is_header("As Kd oops")
    (True, True, False)
    """
    if not any(map(str.isalpha, first_line)):
        return False
    text = first_line.replace("|", " ")
    if next((count for _, count, _ in leading_cards(text)), 0) >= 2:
        return False
    # c2 and up are clubs, suit first, unless they follow c1 in order.
    like_cards = (
        word.lower() for word, _, whole in leading_cards(text) if whole or word in ("c1", "C1")
    )
    found = list(islice(like_cards, len(_NUMBERED_COLUMNS) + 1))
    return found == _NUMBERED_COLUMNS[: len(found)]
