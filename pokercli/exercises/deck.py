"""The report's numbering, 0 to 51, and decks as people save them."""

import re

from pokercli.core.cards import HAND_SIZE, Suit
from pokercli.core.errors import DeckError
from pokercli.core.notation import BRACKETS, QUOTES
from pokercli.core.wording import counted, excerpt, listed, quoted
from pokercli.exercises.numbering import card_number, cards_in_order
from pokercli.text.hand_files import without_comment

CARD_BY_NUMBER = cards_in_order(Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)
DECK_SIZE = len(CARD_BY_NUMBER)
PROMPT = "enter your 52 number : "

_PASTED_PROMPT = re.compile(r"\s*enter\s+your\s+52\s+numbers?\s*:", re.IGNORECASE)
_WORD = re.compile(rf"[^\s,;{re.escape(BRACKETS + QUOTES)}]+")
_WHOLE_NUMBER = re.compile(r"(-?[0-9]+)(?:\.0+)?")
_SCIENTIFIC = re.compile(r"[0-9](?:\.[0-9]+)?[eE]\+0[01]")  # As NumPy saves numbers.
_MOST_LISTED = 6


class DeckReader:
    """Takes a deck line by line, so that a prompt can stop at the 52nd number.

    >>> reader = DeckReader(partial=True)
    >>> reader.add_line("[10, 36, 23, 49, 06]  # one hand")
    >>> reader.finish()
    [10, 36, 23, 49, 6]
    """

    def __init__(self, *, partial: bool) -> None:
        self.count = 0
        self._partial = partial
        self._line = 0
        self._positions: dict[int, tuple[int, int]] = {}
        self._titles: list[int] = []
        # The first of each fault. Which to report is clear only once all numbers are in.
        self._out_of_range: tuple[str, tuple[int, int]] | None = None
        self._repeat: tuple[int, tuple[int, int]] | None = None

    def add_line(self, line: str) -> None:
        self._line += 1
        line = without_comment(line)
        prompt = _PASTED_PROMPT.match(line)
        for word in _WORD.finditer(line, prompt.end() if prompt else 0):
            # Only a full deck is checked well enough to show that no number was skipped.
            if word[0][0].isalpha() and not (self.count or self._partial or prompt):
                self._titles.append(self._line)
                return
            self._add_word(word[0], (self._line, word.start() + 1))

    def _add_word(self, word: str, position: tuple[int, int]) -> None:
        match = _WHOLE_NUMBER.fullmatch(repr(float(word)) if _SCIENTIFIC.fullmatch(word) else word)
        if not match:
            hint = "; with --partial, put # before a title" if self._partial else ""
            fault = f"{quoted(word)} is not a whole number"
            raise self._error(fault + ("" if self.count else hint), position)
        number = card_number(match[1])
        self.count += 1
        if number not in range(DECK_SIZE):
            self._out_of_range = self._out_of_range or (word, position)
        elif number in self._positions:
            self._repeat = self._repeat or (number, position)
        self._positions.setdefault(number, position)

    def finish(self) -> list[int]:
        """The numbers in order, or an error that says what is wrong with them."""
        if self.count == DECK_SIZE and set(self._positions) == set(range(1, DECK_SIZE + 1)):
            raise self._error("the deck is numbered 1 to 52, not 0 to 51: subtract 1 from each")
        if self._out_of_range:
            word, position = self._out_of_range
            lost_space = len(word) > 2 or self.count < DECK_SIZE
            hint = " (is a space missing?)" if lost_space and word.isdigit() else ""
            fault = f"{excerpt(word)} is out of range: cards are numbered 0 to 51{hint}"
            raise self._error(fault, position)
        faults = [fault for fault in (self._wrong_count(), self._missing()) if fault]
        if self._repeat:
            number, position = self._repeat
            line, column = self._positions[number]
            fault = f"{number} is repeated (first at line {line}, column {column})"
            raise self._error("; ".join([fault, *faults]), position)
        if faults:
            raise self._error("; ".join(faults))
        return list(self._positions)

    def _wrong_count(self) -> str:
        whole_hands = self.count in range(HAND_SIZE, DECK_SIZE, HAND_SIZE)
        if self.count == DECK_SIZE or (self._partial and whole_hands):
            return ""
        found = f"found {counted(self.count, 'number')}"
        if self._partial:
            return f"{found}, but --partial takes 5, 10, ... 50"
        return f"{found}, but a deck has 52" + (" (--partial takes fewer)" if whole_hands else "")

    def _missing(self) -> str:
        missing = [number for number in range(DECK_SIZE) if number not in self._positions]
        if self._partial or not missing or not self.count:
            return ""
        return f"{_some_of(missing)} {'is' if len(missing) == 1 else 'are'} missing"

    def _error(self, fault: str, position: tuple[int, int] | None = None) -> DeckError:
        if len(self._titles) == 1:
            fault += f"; line {self._titles[0]} was skipped as a title"
        elif self._titles:
            fault += f"; lines {_some_of(self._titles)} were skipped as titles"
        line, column = position or (None, None)
        return DeckError(fault, line=line, column=column)


def _some_of(numbers: list[int]) -> str:
    if len(numbers) <= _MOST_LISTED:
        return listed(numbers)
    return listed([*numbers[:_MOST_LISTED], f"{len(numbers) - _MOST_LISTED:,} more"])
