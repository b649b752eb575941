"""What the numberings of `report` and `three-card` have in common."""

from pokercli.core.cards import ACE_TO_KING, Card, Suit


def cards_in_order(*suits: Suit) -> tuple[Card, ...]:
    """Ace to king in each of these suits in turn."""
    return tuple(Card(rank, suit) for suit in suits for rank in ACE_TO_KING)


def card_number(text: str) -> int:
    """The value of ASCII digits, perhaps with a minus sign, exact wherever it could be a card's.

    >>> card_number("007"), card_number("-1"), card_number("9" * 5000) > 52
    (7, -1, True)
    """
    # Three digits are enough to tell that it is no card, and int() refuses thousands.
    size = int(text.lstrip("-0")[:3] or "0")
    return -size if text.startswith("-") else size
