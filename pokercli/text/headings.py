"""Tells the titles and headers of a file from its data.

A line that the command can read is data. So is one that `looks_like_data`, which is then refused
as a damaged hand. Any other line at the top of a file is a heading, and is skipped with a note.
"""

import re
from collections import defaultdict
from collections.abc import Sequence

from pokercli.core.notation import Word, leading_cards
from pokercli.core.wording import has_stray_bytes

MOST_TITLES = 5

_LONGEST_TITLE = 2000
# These are left for `re` to compile when needed, which takes 3% off the start of a run.
FAILED_CELL = r"#(?:N/A|[^\s,;#a-z]+[!?])"  # A spreadsheet's error, such as #DIV/0!.
_UNDERLINE = r"[\s|:+,;]*[-=_*~]{3}[-=_*~\s|:+,;]*"
_DATE_OR_TIME = r"\d{4}[-/.]\d+[-/.]\d+|\d+[-/.]\d+[-/.]\d{4}|\d+:\d\d(:\d\d)?"
_LABEL = r"(?<![^\W_])([^\W\d_]+)[ _#]?([0-9]{1,2})(?![^\W_])"  # Such as c1 or card 2.
_WORD = r"(?:[^\W_]|[♠-♧\ufe0e\ufe0f\U0001f0a0-\U0001f0ff])+"
_THREE_LETTERS = r"[^\W\d_]{3}"
_CARD_IN_A_WORD = "[02-9][cdhsCDHS]|[TJQKA][cdhs]"
_DATA_WORDS = (
    r"[0-9TJQKA]{1,2}[CDHScdhso]?",  # Ranks, small numbers and the terms of a range.
    r"[CDHScdhs][0-9]{1,2}|[A-Z][cdh]|[0-9]+\D[0-9]+\D[0-9]+",  # Misspelled cards and numbers.
    r"(?i:nan|na|null|none)",  # Missing values.
    r"vs|random",
)


def looks_like_data(line: str) -> bool:
    """Return whether a line that cannot be read is a damaged hand, and not a title or a header.

    >>> [looks_like_data(line) for line in ("As.Kd", "nan,nan,14", "Hands as dealt", "c1,c2,c3")]
    [True, True, False, False]
    """
    line = line[:_LONGEST_TITLE]
    if re.search(FAILED_CELL, line):
        return True
    undated = re.sub(_DATE_OR_TIME, "date", line)
    if not any(map(str.isalpha, undated)):
        return not _is_heading_without_letters(line)
    words = _words_in(undated)
    if _has_two_cards(words):
        return True
    # These are the words that a title is made of.
    other_words = [word.text for word in words if not _could_be_in_a_hand(word)]
    is_mostly_data = len(other_words) < len(words) / 2
    if is_mostly_data:
        return True
    has_a_card = any(word.is_all_cards for word in words)
    has_an_ordinary_word = any(re.search(_THREE_LETTERS, word) for word in other_words)
    return has_a_card and not has_an_ordinary_word


def _is_heading_without_letters(line: str) -> bool:
    """Return whether a line is an underline such as -----, or the header 0,1,2 of pandas."""
    return bool(re.fullmatch(_UNDERLINE, line)) or counts_from_zero(re.split("[,;\t]", line))


def _words_in(line: str) -> list[Word]:
    """Return the words of a line, whatever signs stand between them."""
    line = re.sub("(?i)n/a", "na", line)  # The slash would make two words of it.
    words = re.findall(_WORD, _without_series(line))
    return list(leading_cards(" ".join(words)))


def _has_two_cards(words: list[Word]) -> bool:
    """Return whether two different words are cards, or one word has two cards in it."""
    cards = {word.text.lower() for word in words if word.is_all_cards}
    if len(cards) > 1:
        return True
    return any(word.cards > 1 or len(re.findall(_CARD_IN_A_WORD, word.text)) > 1 for word in words)


def _could_be_in_a_hand(word: Word) -> bool:
    return word.is_all_cards or bool(re.fullmatch("|".join(_DATA_WORDS), word.text))


def _without_series(line: str) -> str:
    """Return a line with an x in place of each column label that could be mistaken for a card.

    These are labels that are numbered in a series, such as c1, c2, c3, where c2 looks like a card.
    The word A, which looks like an ace, is also taken for a label if the word B comes anywhere
    later in the line, as in the header "Player A,Player B".
    """
    series = _series_in(line)
    line = re.sub(_LABEL, lambda label: "x" if label[1].lower() in series else label[0], line)
    return re.sub(r"\bA\b(?=.*\bB\b)", "x", line)


def are_numbered_labels(cells: Sequence[str], line: str) -> bool:
    """Return whether some cells of a line all belong to a series of labels, such as c1, c2, c3.

    >>> are_numbered_labels(["c2", "c3"], "c1,c2,c3"), are_numbered_labels(["c2", "c3"], "x,c2,c3")
    (True, False)
    """
    series = _series_in(line[:_LONGEST_TITLE])
    labels = [re.fullmatch(_LABEL, word) for cell in cells for word in cell.split()]
    return bool(labels) and all(label and label[1].lower() in series for label in labels)


def are_labels_that_count_up(cells: Sequence[str], line: str) -> bool:
    """Return whether each of these cells is a label, such as c4, of a series in the line.

    The labels of that name must count up by one across the whole line, from any number.

    >>> [are_labels_that_count_up(["c4", "c5"], line) for line in ("id,c4,c5", "c9,c4,c5")]
    [True, False]
    """
    numbers = _numbers_of_labels(line[:_LONGEST_TITLE])
    labels = [re.fullmatch(_LABEL, cell.strip()) for cell in cells]
    return all(label and _counts_up(numbers.get(label[1].lower(), [])) for label in labels)


def _series_in(line: str) -> set[str]:
    """Return the names of the labels that count up from 0 or 1, or down to it: "c" for c1, c2."""
    return {
        name
        for name, numbers in _numbers_of_labels(line).items()
        if min(numbers) <= 1 and (_counts_up(numbers) or _counts_up(numbers[::-1]))
    }


def _numbers_of_labels(line: str) -> dict[str, list[int]]:
    """Return the different numbers that follow each name in a line: {"c": [1, 2]} for c1, c2."""
    numbers = defaultdict(list)
    for name, number in re.findall(_LABEL, line):
        numbers[name.lower()].append(int(number))
    return {name: list(dict.fromkeys(found)) for name, found in numbers.items()}


def _counts_up(numbers: list[int]) -> bool:
    return len(numbers) > 1 and numbers == list(range(numbers[0], numbers[-1] + 1))


def counts_from_zero(cells: Sequence[str]) -> bool:
    """Return whether a row is the header 0, 1, 2 ... that pandas gives to unnamed columns.

    It may start with an empty cell, which heads the column of row numbers.
    """
    names = [cell.strip(' "') for cell in cells]
    names = names[1:] if names[:1] == [""] else names
    return bool(names) and names == [str(number) for number in range(len(names))]


def likeness_to_header(cells: Sequence[str], width: int) -> tuple[int, ...]:
    """Return a sort key that is greater the more a row looks like a header, and not a title.

    `width` is that of the table's rows. A title tends to have another width, empty cells, or
    spaces after its commas.
    """
    filled = [cell for cell in cells if cell]
    tight = [cell for cell in filled if not cell[0].isspace()]
    return len(cells) == width, counts_from_zero(cells), len(filled), len(tight)


def starts_like_a_title(word: str) -> bool:
    """Return whether a line that starts with this word is a title, in a file of 52 card numbers.

    If a line of numbers is wrongly skipped as a title, the deck is then refused as too short.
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
        """Return whether to skip a line that could not be read. Call this for each such line.

        `number` is its line number. `was_understood` says that its notation was fine and something
        else failed, as when it names a missing file. It is then skipped only if it repeats a
        heading.
        """
        self._unreadable += 1
        is_above_every_hand = number == self._empty + self._unreadable
        may_be_new = is_above_every_hand and self._unreadable <= MOST_TITLES and not was_understood
        if may_be_new and not looks_like_data(line):
            self.found.append(line)
        return line in self.found
