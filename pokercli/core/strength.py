"""Which hand beats which. Every command gets its answers from the two functions here.

A hand's *strength* is an integer: a stronger hand has a greater one and a tie an equal one.
From the top it holds the *category*, the ranks that *make* the category, and the *kickers*.
"""

from collections.abc import Callable
from enum import Enum
from functools import cache

from pokercli.core.cards import ACE_TO_KING, HAND_SIZE, Rank
from pokercli.core.packing import (
    COUNTS_FIELD,
    DIGIT,
    FLUSH_BIAS,
    FLUSH_FLAGS,
    FLUSH_SUIT,
    RANKS_WIDTH,
    Packed,
    RankCounts,
    RankSet,
    by_count,
    count_ranks,
    descending,
    highest,
    suit_ranks,
)

Strength = int


class Category(str, Enum):
    """A kind of hand, best first. It equals its name, and a better one compares greater.

    >>> Category.FLUSH == "Flush", Category.FLUSH > Category.STRAIGHT
    (True, True)
    """

    ROYAL_FLUSH = "Royal flush"
    STRAIGHT_FLUSH = "Straight flush"
    FOUR_OF_A_KIND = "Four of a kind"
    FULL_HOUSE = "Full house"
    FLUSH = "Flush"
    STRAIGHT = "Straight"
    THREE_OF_A_KIND = "Three of a kind"
    TWO_PAIR = "Two pair"
    PAIR = "Pair"
    HIGH_CARD = "High card"

    def __str__(self) -> str:
        return self.value

    # All four are needed, or the ones left out would compare the names alphabetically.
    def __lt__(self, other: str) -> bool:
        return _TIER[self] < _TIER[Category(other)]

    def __le__(self, other: str) -> bool:
        return not self > other

    def __gt__(self, other: str) -> bool:
        return Category(other) < self

    def __ge__(self, other: str) -> bool:
        return not self < other


_WORST_FIRST = tuple(reversed(Category))
_TIER = {category: tier << 2 * RANKS_WIDTH for tier, category in enumerate(_WORST_FIRST)}

STRAIGHTS = frozenset({Category.ROYAL_FLUSH, Category.STRAIGHT_FLUSH, Category.STRAIGHT})
FLUSHES = frozenset({Category.ROYAL_FLUSH, Category.STRAIGHT_FLUSH, Category.FLUSH})

# The ace stands at both ends, and no straight wraps round.
ACE_TO_ACE = (*ACE_TO_KING, Rank.ACE)

# Given some ranks, the top rank of the best straight among them, or 0 if there is none.
RunFinder = Callable[[RankSet], RankSet]


def runs_along(order: tuple[Rank, ...], length: int) -> RunFinder:
    """The rule that any `length` neighbours in this order of ranks are a straight."""
    runs = [order[start : start + length] for start in range(len(order) - length + 1)]
    best_first = [(count_ranks(run), DIGIT[run[-1]]) for run in reversed(runs)]

    @cache
    def top_of_best_run(ranks: RankSet) -> RankSet:
        for run, top in best_first:
            if ranks & run == run:
                return top
        return 0

    return top_of_best_run


_FIVE_IN_A_ROW = runs_along(ACE_TO_ACE, HAND_SIZE)
WHEEL, BROADWAY = count_ranks(ACE_TO_ACE[:HAND_SIZE]), count_ranks(ACE_TO_ACE[-HAND_SIZE:])


@cache
def unsuited_strength(counts: RankCounts, find_run: RunFinder = _FIVE_IN_A_ROW) -> Strength:
    """The best hand among up to seven cards of these ranks, leaving flushes aside."""
    singles, pairs, trips, quads = by_count(counts)
    held = singles + pairs + trips + quads
    if quads:
        return _strength(Category.FOUR_OF_A_KIND, quads, highest(held - quads, 1))
    if trips and (trips + pairs).bit_count() > 1:
        three = highest(trips, 1)
        return _strength(Category.FULL_HOUSE, three, highest(trips + pairs - three, 1))
    if top := find_run(held):
        return _strength(Category.STRAIGHT, top)
    if trips:
        return _strength(Category.THREE_OF_A_KIND, trips, highest(singles, 2))
    if pairs.bit_count() > 1:
        two = highest(pairs, 2)
        return _strength(Category.TWO_PAIR, two, highest(held - two, 1))
    if pairs:
        return _strength(Category.PAIR, pairs, highest(singles, 3))
    return _strength(Category.HIGH_CARD, 0, highest(singles, HAND_SIZE))


@cache
def suited_strength(ranks: RankSet, find_run: RunFinder = _FIVE_IN_A_ROW) -> Strength:
    """The best hand among cards of one suit, given enough of them for a flush."""
    if top := find_run(ranks):
        is_royal = ranks & BROADWAY == BROADWAY
        return _strength(Category.ROYAL_FLUSH if is_royal else Category.STRAIGHT_FLUSH, top)
    return _strength(Category.FLUSH, highest(ranks, HAND_SIZE))


def _strength(category: Category, made: RankSet, kickers: RankSet = 0) -> Strength:
    return _TIER[category] + (made << RANKS_WIDTH) + kickers


def strength_of(cards: Packed) -> Strength:
    """The best five of five to seven different cards."""
    # Seven cards with a flush in them are too few to hold a full house or better of mixed suits.
    if flush := cards + FLUSH_BIAS & FLUSH_FLAGS:
        return suited_strength(suit_ranks(cards, FLUSH_SUIT[flush]))
    return unsuited_strength(cards & COUNTS_FIELD)


def category_of(strength: Strength) -> Category:
    return _WORST_FIRST[strength >> 2 * RANKS_WIDTH]


_COPIES_OF_MADE_RANK = {
    Category.FOUR_OF_A_KIND: 4,
    Category.FULL_HOUSE: 3,
    Category.THREE_OF_A_KIND: 3,
    Category.TWO_PAIR: 2,
    Category.PAIR: 2,
}


def made_and_kickers(strength: Strength) -> tuple[list[Rank], list[Rank]]:
    """The five ranks behind a strength: those that make its category, and the others."""
    category = category_of(strength)
    made = strength >> RANKS_WIDTH & COUNTS_FIELD
    kickers = strength & COUNTS_FIELD
    if category in STRAIGHTS:
        (top,) = descending(made)
        end = ACE_TO_ACE.index(top, 1) + 1
        return list(reversed(ACE_TO_ACE[end - HAND_SIZE : end])), []
    made_ranks = descending(made * _COPIES_OF_MADE_RANK.get(category, 1))
    if category is Category.FULL_HOUSE:
        return made_ranks + descending(kickers * 2), []
    return made_ranks, descending(kickers)


@cache
def ranks_of(strength: Strength) -> tuple[Rank, ...]:
    """The five ranks behind a strength, the deciding ones first."""
    made, kickers = made_and_kickers(strength)
    return (*made, *kickers)
