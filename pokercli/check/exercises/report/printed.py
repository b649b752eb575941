"""A report as a program printed it: its lines, and the hands that are read from them."""

import re
from dataclasses import dataclass, field

from pokercli.check.exercises.report.cards import CARD_NUMBER, PrintedCard
from pokercli.core.cards import DECK, HAND_SIZE
from pokercli.core.rules import Category

HANDS = len(DECK) // HAND_SIZE
STARS = "***"  # The shortest row of stars.
HEADING = re.compile(r"hand\s*#", re.IGNORECASE)

_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
_START_OF_LINE = re.compile(rf"{CARD_NUMBER}|{HEADING.pattern}|\*{{3,}}", re.IGNORECASE)


@dataclass
class PrintedHand:
    """The cards and the categories that a report gives for one hand, and the lines they are on."""

    cards: list[PrintedCard] = field(default_factory=list)
    categories: frozenset[Category] = frozenset()
    card_lines: list[str] = field(default_factory=list)
    answer_lines: list[str] = field(default_factory=list)  # Where its category is, or should be.

    @property
    def is_unfinished(self) -> bool:
        """Whether it lacks both its category and some cards, as when a program stops within it."""
        return not self.categories and len(self.cards) < HAND_SIZE


class UnreadableError(Exception):
    """A report cannot be read without a guess. The message says why, for the student."""


def lines_of(output: str) -> list[str]:
    """Return a report's lines. "Card number", "Hand #" and a row of stars each start a new one.

    >>> lines_of("Deck: Hand # 1Card number 0 : A of Spades")
    ['Deck: ', 'Hand # 1', 'Card number 0 : A of Spades']
    """
    return _START_OF_LINE.sub(r"\n\g<0>", _COLOUR.sub("", output)).replace("\n\n", "\n").split("\n")
