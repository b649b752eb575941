"""What the numberings of `report` and `three-card` have in common."""

import operator
import re
from typing import SupportsIndex

from pokercli.core.cards import ACE_TO_KING, Card, Suit
from pokercli.core.errors import NotationError
from pokercli.core.notation import BRACKETS, QUOTES
from pokercli.core.wording import excerpt

# A dash is no separator here: it is the sign of a number.
WORD = re.compile(rf"[^\s,;{re.escape(BRACKETS + QUOTES)}]+")

_WHOLE_NUMBER = re.compile(r"(-?)([0-9]+)(?:\.0+)?")
_SCIENTIFIC = re.compile(r"[0-9](?:\.[0-9]+)?[eE]\+0[01]")  # As NumPy saves numbers.


def cards_in_order(*suits: Suit) -> tuple[Card, ...]:
    """Return the cards from ace to king in each of these suits in turn."""
    return tuple(Card(rank, suit) for suit in suits for rank in ACE_TO_KING)


def card_number(word: str) -> int | None:
    """Return the whole number that a word spells, or None.

    A number of more than three digits is cut to three, which is still too large for a card.

    >>> card_number("007"), card_number("-1.0"), card_number("1.5"), card_number("9" * 5000) > 52
    (7, -1, None, True)
    """
    match = _WHOLE_NUMBER.fullmatch(repr(float(word)) if _SCIENTIFIC.fullmatch(word) else word)
    # Three digits are enough to tell that it is no card, and int() refuses thousands.
    return int(match[1] + (match[2].lstrip("0")[:3] or "0")) if match else None


def as_integer(value: SupportsIndex) -> int:
    """Return a number that was given to the library, which may be an integer of any type."""
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise NotationError(f"{excerpt(repr(value))} is not a whole number")
    return operator.index(value)
