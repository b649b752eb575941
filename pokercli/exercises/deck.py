"""The report's numbering, 0 to 51, and decks as people save them."""

import re
from itertools import dropwhile, islice

from pokercli.core.cards import HAND_SIZE, Suit
from pokercli.core.errors import DeckError
from pokercli.core.wording import NOT_UTF8, counted, excerpt, has_stray_bytes, quoted, some_of
from pokercli.exercises.numbering import WORD, card_number, cards_in_order
from pokercli.text.hand_files import BYTE_ORDER_MARK, without_comment

CARD_BY_NUMBER = cards_in_order(Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)
DECK_SIZE = len(CARD_BY_NUMBER)
PROMPT = "enter your 52 number : "

_PASTED_PROMPT = re.compile(r"\s*enter\s+your\s+52\s+numbers?\s*:", re.IGNORECASE)
_MOST_WORDS = 10_000

_Position = tuple[int, int]
_Words = list[tuple[str, _Position]]


class DeckReader:
    """Takes a deck line by line, so that a prompt can stop at the 52nd number.

    >>> reader = DeckReader(partial=True)
    >>> reader.add_line("[10, 36, 23, 49, 06]  # one hand")
    >>> reader.finish()
    [10, 36, 23, 49, 6]
    """

    def __init__(self, *, partial: bool) -> None:
        self._partial = partial
        self._line = 0
        self._words: _Words = []
        self._titles: dict[int, _Words] = {}  # By line, each with what would follow a label.

    def add_line(self, line: str) -> None:
        self._line += 1
        if len(self._words) >= _MOST_WORDS:
            return
        line = without_comment(line.removeprefix(BYTE_ORDER_MARK))
        prompt = _PASTED_PROMPT.match(line)
        words = self._split(line, prompt.end() if prompt else 0)
        if prompt or self._words or not words or not _is_text(words[0]):
            self._words += words
            return
        label = max(map(line.rfind, ":=")) + 1
        rest = list(dropwhile(_is_text, self._split(line, label)))
        # Only a full deck is checked well enough to show that no number was skipped.
        if self._partial:
            self._words += rest if label else words
        else:
            self._titles[self._line] = rest

    def _split(self, line: str, start: int) -> _Words:
        words = islice(WORD.finditer(line, start), _MOST_WORDS)
        return [(word[0], (self._line, word.start() + 1)) for word in words]

    def _labelled(self) -> list[int]:
        """The lines that only open like titles: whole decks, or the last if the deck needs it."""
        lines = [line for line, rest in self._titles.items() if len(rest) >= DECK_SIZE]
        for line in [] if lines else list(self._titles)[-1:]:
            if 1 < len(self._titles[line]) < 2 * (DECK_SIZE - len(self._words)):
                lines.append(line)
        return lines

    @property
    def count(self) -> int:
        return len(self._words) + sum(len(self._titles[line]) for line in self._labelled())

    def finish(self) -> list[int]:
        """The numbers in order, or an error that says what is wrong with them."""
        self._words[:0] = [word for line in self._labelled() for word in self._titles.pop(line)]
        numbers = [self._number(index, *word) for index, word in enumerate(self._words)]
        if sorted(numbers) == list(range(1, DECK_SIZE + 1)):
            raise self._error("the deck is numbered 1 to 52, not 0 to 51: subtract 1 from each")
        for number, (word, position) in zip(numbers, self._words, strict=True):
            if number not in range(DECK_SIZE):
                lost_space = len(word) > 2 or len(numbers) < DECK_SIZE
                hint = " (is a space missing?)" if lost_space and word.isdigit() else ""
                fault = f"{excerpt(word)} is out of range: cards are numbered 0 to 51{hint}"
                raise self._error(fault, position)
        faults = [fault for fault in (self._wrong_count(), self._missing(numbers)) if fault]
        for index, number in enumerate(numbers):
            if (first := numbers.index(number)) < index:
                line, column = self._words[first][1]
                fault = f"{number} is repeated (first at line {line}, column {column})"
                raise self._error("; ".join([fault, *faults]), self._words[index][1])
        if faults:
            raise self._error("; ".join(faults))
        return numbers

    def _number(self, index: int, word: str, position: _Position) -> int:
        if (number := card_number(word)) is not None:
            return number
        if has_stray_bytes(word):
            raise self._error(NOT_UTF8, position)
        hint = "; with --partial, put # before a title" if self._partial and not index else ""
        raise self._error(f"{quoted(word)} is not a whole number{hint}", position)

    def _wrong_count(self) -> str:
        count = len(self._words)
        whole_hands = count in range(HAND_SIZE, DECK_SIZE, HAND_SIZE)
        if count == DECK_SIZE or (self._partial and whole_hands):
            return ""
        found = f"found {'at least ' * (count >= _MOST_WORDS)}{counted(count, 'number')}"
        if self._partial:
            return f"{found}, but --partial takes 5, 10, ... 50"
        return f"{found}, but a deck has 52" + (" (--partial takes fewer)" if whole_hands else "")

    def _missing(self, numbers: list[int]) -> str:
        missing = sorted(set(range(DECK_SIZE)).difference(numbers))
        if self._partial or not missing or not numbers:
            return ""
        return f"{some_of(missing)} {'is' if len(missing) == 1 else 'are'} missing"

    def _error(self, fault: str, position: _Position | None = None) -> DeckError:
        if len(self._titles) == 1:
            fault += f"; line {min(self._titles)} was skipped as a title"
        elif self._titles:
            fault += f"; lines {some_of(list(self._titles))} were skipped as titles"
        line, column = position or (None, None)
        return DeckError(fault, line=line, column=column)


def _is_text(word: tuple[str, _Position]) -> bool:
    return word[0][0].isalpha() or has_stray_bytes(word[0][0])
