"""The fast evaluator, for cards that are packed into one integer as `packing.py` describes.

A hand's *strength* is an integer: a stronger hand has a greater one, and hands that tie have equal
ones. Its high bits hold the category and then the ranks that decide within it. Its low bits hold a
flag for a flush and the *rank counts* of the cards that play, which are one hexadecimal digit for
each rank. Those break any remaining tie, and let the hand be read back from its strength.

A test checks that the evaluator agrees with `rules.judge` on every distinct hand.
"""

from collections.abc import Callable
from functools import cache, cached_property
from itertools import combinations, combinations_with_replacement, count
from typing import TypeVar

from pokercli.core.cards import Rank, Suit
from pokercli.core.packing import (
    ALL_RANKS,
    COUNTS_FIELD,
    DIGIT,
    RANKS_WIDTH,
    SUIT_DIGIT,
    Packed,
    RankCounts,
    RankSet,
    count_ranks,
    descending,
    suit_ranks,
)
from pokercli.core.rules import FLUSHES, Category, Ranks, Rules, judge, qualifies

T = TypeVar("T")

Strength = int
NO_HAND: Strength = 0  # Cards that miss a qualifier.

_SUITED = 1 << RANKS_WIDTH
_ORDER_AT = RANKS_WIDTH + 1
_TIER_AT = _ORDER_AT + RANKS_WIDTH
_FLUSH_SUIT = {8 * digit: suit for suit, digit in SUIT_DIGIT.items()}
_FLUSH_FLAGS = sum(_FLUSH_SUIT)


class Remembered(dict[int, T]):
    """A dictionary that calls a function to fill in each key when it is first looked up."""

    def __init__(self, function: Callable[[int], T]) -> None:
        self._function = function

    def __missing__(self, key: int) -> T:
        return self.setdefault(key, self._function(key))


class Evaluator:
    """Finds the strength of the best hand among up to seven cards, and caches results as it goes.

    `strength` takes packed cards, and uses one of two look-ups that can also be called directly.
    `unsuited(counts)` takes rank counts, and ignores flushes. `suited(ranks)` takes the ranks held
    in one suit, which must be enough for a flush, and gives the best flush or straight flush.
    """

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._by_counts = Remembered(self._unsuited)
        self.unsuited = self._by_counts.__getitem__
        self.suited = Remembered(self._suited).__getitem__
        self._best_run = cache(self._find_run)
        self._runs = [(count_ranks(run), DIGIT[run[0]]) for run in rules.runs.values()]
        # This lifts a suit's digit to 8 exactly when the suit has enough cards for a flush.
        self._flush_bias = (8 - rules.size) * sum(SUIT_DIGIT.values())
        self._tier = {
            category: (tier << _TIER_AT) + (_SUITED if category in FLUSHES else 0)
            for tier, category in enumerate(reversed(rules.best_first))
        }

    def strength(self, cards: Packed) -> Strength:
        # Seven cards with a flush in them are too few to hold a full house or four of a kind.
        if flush := (cards + self._flush_bias) & _FLUSH_FLAGS:
            return self.suited(suit_ranks(cards, _FLUSH_SUIT[flush]))
        return self._by_counts[cards & COUNTS_FIELD]

    def flush_suit(self, cards: Packed) -> Suit:
        return _FLUSH_SUIT[(cards + self._flush_bias) & _FLUSH_FLAGS]

    def category(self, strength: Strength) -> Category:
        return self.rules.best_first[-1 - (strength >> _TIER_AT)]

    def explain(self, strength: Strength) -> tuple[Category, Ranks]:
        return judge(descending(strength & COUNTS_FIELD), bool(strength & _SUITED), self.rules)

    @cached_property
    def places(self) -> dict[Strength, int]:
        """A map from each possible strength to its position among them all, where 1 is the best.

        The keys are in that order, the strongest first.
        """
        digits, size = [DIGIT[rank] for rank in self.rules.ranks], self.rules.size
        choices = combinations_with_replacement(digits, size)
        possible = (one for one in choices if one.count(one[0]) <= len(Suit))
        strengths = {self._unsuited(sum(one)) for one in possible}
        strengths.update(map(self._suited, map(sum, combinations(digits, size))))
        return dict(zip(sorted(strengths - {NO_HAND}, reverse=True), count(1)))

    def without_kickers(self, category: Category) -> list[Strength]:
        """Return the strengths of a category's hands, best first, ignoring differences in kickers.

        Hands that differ only in kickers appear once, so Pair gives one strength for each rank.
        """
        hands = [one for one in self.places if self.category(one) is category]
        if category is Category.FULL_HOUSE:
            return hands
        return list({one >> _ORDER_AT: one for one in hands}.values())

    def _unsuited(self, counts: RankCounts) -> Strength:
        # A rank's count is a binary number, so its bits say whether it is odd, 2 or 3, or 4.
        odd, two_or_three = counts & ALL_RANKS, (counts >> 1) & ALL_RANKS
        trips, quads = odd & two_or_three, (counts >> 2) & ALL_RANKS
        singles, pairs, held = odd - trips, two_or_three - trips, odd | two_or_three | quads
        if quads:
            return self._of(Category.FOUR_OF_A_KIND, 4 * quads, _highest(held - quads, 1))
        if trips and two_or_three.bit_count() > 1:
            three = _highest(trips, 1)
            return self._of(Category.FULL_HOUSE, 3 * three, 2 * _highest(two_or_three - three, 1))
        if run := self._best_run(held):
            return self._of(Category.STRAIGHT, *run)
        if trips:
            return self._of(Category.THREE_OF_A_KIND, 3 * trips, _highest(singles, 2))
        if pairs.bit_count() > 1:
            two = _highest(pairs, 2)
            return self._of(Category.TWO_PAIR, 2 * two, _highest(held - two, 1))
        if pairs:
            return self._of(Category.PAIR, 2 * pairs, _highest(singles, 3))
        return self._of(Category.HIGH_CARD, 0, _highest(singles, 5))

    def _suited(self, ranks: RankSet) -> Strength:
        if run := self._best_run(ranks):
            is_royal = run[0] == DIGIT[Rank.ACE] and Category.ROYAL_FLUSH in self._tier
            return self._of(Category.ROYAL_FLUSH if is_royal else Category.STRAIGHT_FLUSH, *run)
        return self._of(Category.FLUSH, _highest(ranks, 5), 0)

    def _find_run(self, ranks: RankSet) -> tuple[RankSet, RankSet] | None:
        """Return the top rank and the other ranks of the highest straight, if there is one."""
        for run, top in self._runs:
            if (ranks & run) == run:
                return top, run - top
        return None

    def _of(self, category: Category, deciding: RankCounts, others: RankCounts) -> Strength:
        """Return a strength, which compares by category, `deciding` ranks, then the `others`."""
        return self._tier[category] + (deciding << _ORDER_AT) + deciding + others


class LowEvaluator(Evaluator):
    """The evaluator for rules in which low wins. It asks `judge` about exactly five cards."""

    def _unsuited(self, counts: RankCounts) -> Strength:
        return self._judged(counts, suited=False)

    def _suited(self, ranks: RankSet) -> Strength:
        return self._judged(ranks, suited=True)

    def _judged(self, counts: RankCounts, *, suited: bool) -> Strength:
        category, ranks = judge(descending(counts), suited, self.rules)
        if not qualifies(category, ranks, self.rules):
            return NO_HAND
        lowness = int.from_bytes([len(Rank) - self.rules.ranks.index(r) for r in ranks], "big")
        return self._tier[category] + (lowness << _ORDER_AT) + counts


@cache
def evaluator_for(rules: Rules) -> Evaluator:
    return LowEvaluator(rules) if rules.low_wins else Evaluator(rules)


def _highest(ranks: RankSet, how_many: int) -> RankSet:
    while ranks.bit_count() > how_many:
        ranks &= ranks - 1
    return ranks
