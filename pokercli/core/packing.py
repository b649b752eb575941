"""Cards as integers that add up, so that one sum describes a whole hand.

`RankCounts` has one hexadecimal digit for each rank, twos last: 0x2000000000013 is two
aces, a three and three twos. A `RankSet` is the same with no digit above 1.

`Packed` cards have three fields. From the low end: their rank counts, one digit for the
count of each suit, and one bit for each card.
"""

from collections.abc import Iterable

from pokercli.core.cards import DECK, HAND_SIZE, Card, Rank, Suit

RankCounts = int
RankSet = int
Packed = int

RANKS_WIDTH = 4 * len(Rank)
_SUITS_AT = RANKS_WIDTH
CARDS_AT = _SUITS_AT + 4 * len(Suit)

DIGIT = {rank: 1 << 4 * index for index, rank in enumerate(Rank)}
ALL_RANKS: RankSet = sum(DIGIT.values())
COUNTS_FIELD = 0xF * ALL_RANKS
CARDS_FIELD = COUNTS_FIELD << CARDS_AT

_SUIT_DIGIT = {suit: 1 << _SUITS_AT + 4 * suit for suit in Suit}
PACKED = {
    card: DIGIT[card.rank] + _SUIT_DIGIT[card.suit] + (DIGIT[card.rank] << CARDS_AT + card.suit)
    for card in DECK
}
WHOLE_DECK: Packed = sum(PACKED.values())

# Adding the bias lifts a suit's digit to 8 exactly when the suit has five cards or more.
FLUSH_BIAS = (8 - HAND_SIZE) * sum(_SUIT_DIGIT.values())
FLUSH_SUIT = {8 * digit: suit for suit, digit in _SUIT_DIGIT.items()}
FLUSH_FLAGS = sum(FLUSH_SUIT)


def pack(cards: Iterable[Card]) -> Packed:
    return sum(map(PACKED.__getitem__, cards))


def card_count(cards: Packed) -> int:
    """Less than the number of cards added if one was repeated, since its bit carries."""
    return (cards >> CARDS_AT).bit_count()


def cards_outside(cards: Packed) -> list[Packed]:
    """Each card of the deck that is not among these."""
    bits = cards & CARDS_FIELD
    return [card for card in PACKED.values() if not card & bits]


def suit_ranks(cards: Packed, suit: int) -> RankSet:
    return cards >> CARDS_AT + suit & ALL_RANKS


def count_ranks(ranks: Iterable[Rank]) -> RankCounts:
    return sum(map(DIGIT.__getitem__, ranks))


def by_count(counts: RankCounts) -> tuple[RankSet, RankSet, RankSet, RankSet]:
    """The ranks that are held exactly once, twice, three times and four times."""
    odd = counts & ALL_RANKS
    two_or_three = counts >> 1 & ALL_RANKS
    three = odd & two_or_three
    return odd - three, two_or_three - three, three, counts >> 2 & ALL_RANKS


def highest(ranks: RankSet, how_many: int) -> RankSet:
    while ranks.bit_count() > how_many:
        ranks &= ranks - 1
    return ranks


def descending(counts: RankCounts) -> list[Rank]:
    """
    >>> [rank.name for rank in descending(0x2000000000010)]
    ['ACE', 'ACE', 'THREE']
    """
    ranks = []
    while counts:
        rank = _RANK_AT[(counts.bit_length() - 1) // 4]
        ranks.append(rank)
        counts -= DIGIT[rank]
    return ranks


_RANK_AT = tuple(Rank)
