"""Ranks, suits, cards and how they are written."""

from collections.abc import Iterable
from enum import Enum, IntEnum
from typing import Any, NamedTuple

from pokercli.core.errors import NotationError
from pokercli.core.wording import excerpt


class Rank(IntEnum):
    """A card's face value, from 2 up to 14 for the ace."""

    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    ACE = 14


class Suit(IntEnum):
    """One of the four suits. Their order only sorts cards for printing, and never breaks a tie."""

    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3


# Maps plain numbers to the members that they equal, faster than calling `Rank` and `Suit` does.
_RANKS_AND_SUITS = {(rank, suit): (rank, suit) for rank in Rank for suit in Suit}


class _RankAndSuit(NamedTuple):
    """The fields of a `Card`. A `NamedTuple` cannot check its own."""

    rank: Rank
    suit: Suit


class Card(_RankAndSuit):
    """One of the 52 cards. Cards sort by rank, then by suit.

    >>> card = Card(Rank.TEN, Suit.SPADES)
    >>> f"{card} {card:short} {card:symbols}"
    '10S Ts 10♠'
    """

    __slots__ = ()

    def __new__(cls, rank: Rank, suit: Suit) -> "Card":
        try:
            return tuple.__new__(cls, _RANKS_AND_SUITS[rank, suit])
        except (KeyError, TypeError):
            given = excerpt(f"Card({rank!r}, {suit!r})")
            fix = 'write Card(Rank.ACE, Suit.SPADES), or read text with parse_cards("AS")'
            raise NotationError(f"{given} is not a card: {fix}") from None

    @classmethod
    def _make(cls, fields: Iterable[Any]) -> "Card":  # type: ignore[override]
        """Make a card for `_replace`, which would otherwise skip the check."""
        return cls(*fields)

    def __str__(self) -> str:
        return RANK_LABELS[self.rank] + SUIT_LETTERS[self.suit]

    def __format__(self, spec: str) -> str:
        return Style(spec).card(self) if spec in tuple(Style) else format(str(self), spec)

    def __repr__(self) -> str:
        return f"<Card {self}>"


DECK = tuple(Card(rank, suit) for rank in Rank for suit in Suit)
HAND_SIZE = 5
ACE_TO_KING = (Rank.ACE, *list(Rank)[:-1])

RANK_LETTERS = dict(zip(Rank, "23456789TJQKA", strict=True))
RANK_LABELS = RANK_LETTERS | {Rank.TEN: "10"}
SUIT_LETTERS = dict(zip(Suit, "CDHS", strict=True))
SUIT_SYMBOLS = dict(zip(Suit, "♣♦♥♠", strict=True))

# The ways to write a rank or a suit in ASCII. Both cases are listed, because folding
# the case of the input would also let in letters such as the long s, whose capital is S.
RANK_SPELLINGS = {
    spelling: rank
    for number, rank in enumerate(ACE_TO_KING, 1)
    for spelling in (str(number), RANK_LETTERS[rank], RANK_LETTERS[rank].lower())
}
SUIT_SPELLINGS = {
    spelling: suit for suit, letter in SUIT_LETTERS.items() for spelling in (letter, letter.lower())
}


class Style(str, Enum):
    """How a card is printed: 10S, Ts or 10♠."""

    STANDARD = "standard"
    SHORT = "short"
    SYMBOLS = "symbols"

    def rank(self, rank: Rank) -> str:
        return RANK_LETTERS[rank] if self is Style.SHORT else RANK_LABELS[rank]

    def suit(self, suit: Suit) -> str:
        if self is Style.SYMBOLS:
            return SUIT_SYMBOLS[suit]
        return SUIT_LETTERS[suit].lower() if self is Style.SHORT else SUIT_LETTERS[suit]

    def card(self, card: Card) -> str:
        return self.rank(card.rank) + self.suit(card.suit)


def spell(cards: Iterable[Card]) -> str:
    """Return the cards in standard spelling, one space apart."""
    return " ".join(map(str, cards))
