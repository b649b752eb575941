"""Which lines of a file of hands hold no hand: blanks, comments and a header."""

import re
from itertools import islice

from pokercli.core.notation import QUOTES, leading_cards

# Spreadsheets save an empty row as its separators, may name the separator on a line of its
# own, and write a failed cell as #N/A or the like, which must not hide the rest of its row.
_BLANK = re.compile(rf"[\s,;{QUOTES}]*|sep=.")
_COMMENT = re.compile(r"#(?!N/A|NAME\?|(?:DIV/0|NULL|NUM|REF|VALUE)!)")
_MOST_COLUMNS = 10


def without_comment(line: str) -> str:
    return _COMMENT.split(line, maxsplit=1)[0]


def content(line: str) -> str:
    """The line without its comment, or nothing if that leaves it blank."""
    text = without_comment(line)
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
    # c2 and up are clubs, suit first, unless they make a whole series with c1.
    like_cards = (
        word.lower() for word, _, whole in leading_cards(text) if whole or word in ("c1", "C1")
    )
    found = list(islice(like_cards, _MOST_COLUMNS + 1))
    return set(found) == {f"c{number}" for number in range(1, len(found) + 1)}
