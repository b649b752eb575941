"""Cards as integers that add up, so that one sum describes a whole hand.

`RankCounts` has one hexadecimal digit for each rank, twos last: 0x2000000000013 is two
aces, a three and three twos. A `RankSet` is the same with no digit above 1.

`Packed` cards have three fields. From the low end: their rank counts, one digit for the
count of each suit, and one bit for each card. A `Hand` keeps its cards apart and in order.
"""

from collections.abc import Iterable

from pokercli.core.cards import DECK, Card, Rank, Suit

RankCounts = int
RankSet = int
Packed = int
Hand = tuple[Packed, ...]

RANKS_WIDTH = 4 * len(Rank)
CARDS_AT = RANKS_WIDTH + 4 * len(Suit)

DIGIT = {rank: 1 << (4 * index) for index, rank in enumerate(Rank)}
SUIT_DIGIT = {suit: 1 << (RANKS_WIDTH + 4 * suit) for suit in Suit}
ALL_RANKS: RankSet = sum(DIGIT.values())
COUNTS_FIELD = 0xF * ALL_RANKS
CARDS_FIELD = COUNTS_FIELD << CARDS_AT

PACKED = {
    card: DIGIT[card.rank] + SUIT_DIGIT[card.suit] + (DIGIT[card.rank] << (CARDS_AT + card.suit))
    for card in DECK
}
UNPACKED = {packed: card for card, packed in PACKED.items()}
NAME = {packed: str(card) for card, packed in PACKED.items()}

_RANK_AT = tuple(Rank)


def unpack(hand: Hand) -> tuple[Card, ...]:
    return tuple(map(UNPACKED.__getitem__, hand))


def card_count(cards: Packed) -> int:
    """Return the number of cards in a sum of packed cards.

    If a card was added twice, the result is less than the number of cards that were added, because
    that card's two bits carry into one. Callers use this to detect repeats.
    """
    return (cards >> CARDS_AT).bit_count()


def cards_in(cards: Packed) -> list[Packed]:
    """Return the single cards of a sum, the lowest first."""
    bits = cards & CARDS_FIELD
    return [card for card in UNPACKED if card & bits]


def suit_ranks(cards: Packed, suit: int) -> RankSet:
    """Return the ranks that these cards have in one suit."""
    return (cards >> (CARDS_AT + suit)) & ALL_RANKS


def count_ranks(ranks: Iterable[Rank]) -> RankCounts:
    return sum(map(DIGIT.__getitem__, ranks))


def descending(counts: RankCounts) -> list[Rank]:
    """Return each rank as many times as it is counted, the highest first.

    >>> [rank.name for rank in descending(0x2000000000010)]
    ['ACE', 'ACE', 'THREE']
    """
    ranks = []
    while counts:
        rank = _RANK_AT[(counts.bit_length() - 1) // 4]
        ranks.append(rank)
        counts -= DIGIT[rank]
    return ranks
