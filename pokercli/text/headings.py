"""The one guess that is made about a file: is this line data, or a title or a header?

A line that the command can read is data. So is one that `looks_like_data`, which is then refused
as a damaged hand. Any other line at the top of a file is a heading, and is skipped with a note.
"""

import re
from collections import defaultdict
from collections.abc import Sequence

from pokercli.core.notation import leading_cards
from pokercli.core.wording import has_stray_bytes

MOST_TITLES = 5

_LONGEST_TITLE = 2000
# These are left for `re` to compile when needed, which takes 3% off the start of a run.
FAILED_CELL = r"#(?:N/A|[^\s,;#a-z]+[!?])"
_UNDERLINE = r"[\s|:+,;]*[-=_*~]{3}[-=_*~\s|:+,;]*"
_DATE_OR_TIME = r"\d{4}[-/.]\d+[-/.]\d+|\d+[-/.]\d+[-/.]\d{4}|\d+:\d\d(:\d\d)?"
_LABEL = r"(?<![^\W_])([^\W\d_]+)[ _#]?([0-9]{1,2})(?![^\W_])"
_WORD = r"(?:[^\W_]|[♠-♧\ufe0e\ufe0f\U0001f0a0-\U0001f0ff])+"
_ORDINARY_WORD = r"[^\W\d_]{3}"
_BURIED_CARD = "[02-9][cdhsCDHS]|[TJQKA][cdhs]"
_DATA_WORDS = (
    r"[0-9TJQKA]{1,2}[CDHScdhso]?",  # Ranks, small numbers and the terms of a range.
    r"[CDHScdhs][0-9]{1,2}|[A-Z][cdh]|[0-9]+\D[0-9]+\D[0-9]+",  # Near misses.
    r"(?i:nan|na|null|none)",  # Missing values.
    r"vs|random",
)


def looks_like_data(line: str) -> bool:
    """Whether a line that cannot be read is a damaged hand, rather than a title or a header.

    >>> [looks_like_data(line) for line in ("As.Kd", "nan,nan,14", "Hands as dealt", "c1,c2,c3")]
    [True, True, False, False]
    """
    line = line[:_LONGEST_TITLE]
    if re.search(FAILED_CELL, line):
        return True
    undated = re.sub(_DATE_OR_TIME, "date", line)
    if not any(map(str.isalpha, undated)):
        return not (re.fullmatch(_UNDERLINE, line) or counts_from_zero(re.split("[,;\t]", line)))
    text = " ".join(re.findall(_WORD, _without_series(re.sub("(?i)n/a", "na", undated))))
    words = list(leading_cards(text))
    cards = {word.text.lower() for word in words if word.is_all_cards}
    others = [word.text for word in words if not word.is_all_cards]
    has_two_cards = len(cards) > 1 or any(
        word.cards > 1 or len(re.findall(_BURIED_CARD, word.text)) > 1 for word in words
    )
    names = [word for word in others if not re.fullmatch("|".join(_DATA_WORDS), word)]
    has_ordinary_word = any(re.search(_ORDINARY_WORD, word) for word in names)
    return has_two_cards or 2 * len(names) < len(words) or (bool(cards) and not has_ordinary_word)


def _without_series(line: str) -> str:
    """A line with x for each name of a series, such as c1, c2, c3 or A, B.

    Alone, c2 or A would be data.
    """
    numbers = defaultdict(list)
    for name, number in re.findall(_LABEL, line):
        numbers[name.lower()].append(int(number))
    series = {name for name, found in numbers.items() if _is_series(list(dict.fromkeys(found)))}
    line = re.sub(_LABEL, lambda label: "x" if label[1].lower() in series else label[0], line)
    return re.sub(r"\bA\b(?=.*\bB\b)", "x", line)


def _is_series(numbers: list[int]) -> bool:
    """Whether some numbers count up from 0 or 1, or down to it."""
    counting = list(range(min(numbers), max(numbers) + 1))
    return len(numbers) > 1 and counting[0] <= 1 and counting in (numbers, numbers[::-1])


def counts_from_zero(cells: Sequence[str]) -> bool:
    """Whether a row is 0, 1, 2 and so on, as pandas names columns. Its index has no name."""
    names = [cell.strip(' "') for cell in cells]
    names = names[1:] if names[:1] == [""] else names
    return bool(names) and names == [str(number) for number in range(len(names))]


def likeness_to_header(cells: Sequence[str], width: int) -> tuple[int, ...]:
    """A key that is greater for the header of rows of this `width` than for a title.

    A title has another width, empty cells, or spaces after its commas.
    """
    filled = [cell for cell in cells if cell]
    tight = [cell for cell in filled if not cell[0].isspace()]
    return len(cells) == width, counts_from_zero(cells), len(filled), len(tight)


def starts_like_a_title(word: str) -> bool:
    """Whether a line of a deck is a title, to judge by its first word.

    A deck has no letters in it, and is checked too well for a wrong guess to pass.
    """
    return word[0].isalpha() or has_stray_bytes(word[0])


class Headings:
    """Decides which unreadable lines of a file to skip: those at its top, and their repeats."""

    def __init__(self) -> None:
        self.found: list[str] = []
        self._empty = self._unreadable = 0

    def pass_empty_line(self) -> None:
        self._empty += 1

    def is_heading(self, number: int, line: str, *, was_understood: bool) -> bool:
        self._unreadable += 1
        is_above_every_hand = number == self._empty + self._unreadable
        may_be_new = is_above_every_hand and self._unreadable <= MOST_TITLES and not was_understood
        if may_be_new and not looks_like_data(line):
            self.found.append(line)
        return line in self.found
