"""Which lines of a file of hands hold no hand: blanks, comments, titles and headers."""

import re
from collections import defaultdict

from pokercli.core.notation import QUOTES, is_one_card, leading_cards

MOST_TITLES = 5
BYTE_ORDER_MARK = "\ufeff"  # Joining two files leaves one at the start of a line.

# Spreadsheets save an empty row as its separators, and may name the separator on its own line.
_BLANK = re.compile(rf"[\s,;|{QUOTES}]*|sep=.[\s,;]*")
# The rest are left for `re` to compile when needed, which takes 3% off the start of a run.
_AFTER_HASH = r'([^\s,;"#]*)"?(.?)'
_FAILED_CELL = r"#(?:N/A|[^\s,;#a-z]+[!?])"
_CELL_ENDS = {"", ",", ";", "\t"}

_LONGEST_TITLE = 2000
_UNDERLINE = r"[\s|:+,;]*[-=_*~]{3}[-=_*~\s|:+,;]*"
_DATE_OR_TIME = r"\d{4}[-/.]\d+[-/.]\d+|\d+[-/.]\d+[-/.]\d{4}|\d+:\d\d(:\d\d)?"
_LABEL = r"(?<![^\W_])([^\W\d_]+)[ _#]?([0-9]{1,2})(?![^\W_])"
_WORD = r"(?:[^\W_]|[♠-♧\ufe0e\ufe0f\U0001f0a0-\U0001f0ff])+"
_PROSE = r"[^\W\d_]{3}"
_BURIED_CARD = "[02-9][cdhsCDHS]|[TJQKA][cdhs]"
_LIKE_DATA = r"[0-9TJQKA]{1,2}\w?|[CDHScdhs][0-9]{1,2}|[A-Z][cdh]|vs|random"


def is_blank(line: str) -> bool:
    return bool(_BLANK.fullmatch(line))


def without_comment(line: str) -> str:
    """A failed cell, such as #N/A or #SPILL!, is no comment: it would hide the rest of its row."""
    text, mark, rest = line.partition("#")
    if not mark:
        return line
    word, after = re.findall(_AFTER_HASH, rest[:_LONGEST_TITLE])[0]
    before = text.rstrip('"')[-1:]
    if is_one_card(word):
        return line if before.isalnum() else text
    is_cell = before + after and {before, after} <= _CELL_ENDS and not is_title(text + rest)
    return line if word.isupper() and (re.match(_FAILED_CELL, mark + word) or is_cell) else text


def is_title(line: str) -> bool:
    """Whether a line that is no hand reads as a title or a header, rather than a damaged hand.

    >>> is_title("Hands as dealt"), is_title("h1,h2,c1,c2"), is_title("As.Kd"), is_title("1 2 x")
    (True, True, False, False)
    """
    line = line[:_LONGEST_TITLE]
    if not any(map(str.isalpha, line)) or re.search(_FAILED_CELL, line):
        return bool(re.fullmatch(_UNDERLINE, line))
    text = " ".join(re.findall(_WORD, _without_series(re.sub(_DATE_OR_TIME, " ", line))))
    words = list(leading_cards(text))
    cards = {word.lower() for word, _, whole in words if whole}
    in_one_word = (max(count, len(re.findall(_BURIED_CARD, word))) for word, count, _ in words)
    like_data = [word for word, _, whole in words if whole or re.fullmatch(_LIKE_DATA, word)]
    if max([len(cards), *in_one_word]) > 1 or 2 * len(like_data) > len(words):
        return False
    has_prose = any(re.search(_PROSE, word) for word, _, whole in words if not whole)
    return has_prose or not (cards or any(map(str.isdigit, text)))


def _without_series(line: str) -> str:
    """Put an x for each of c1, c2, c3 and the like, since c2 alone is the two of clubs."""
    numbers = defaultdict(set)
    for name, number in re.findall(_LABEL, line):
        numbers[name.lower()].add(int(number))
    series = {name for name, found in numbers.items() if found >= {1, 2, *range(1, max(found))}}
    return re.sub(_LABEL, lambda label: "x" if label[1].lower() in series else label[0], line)
