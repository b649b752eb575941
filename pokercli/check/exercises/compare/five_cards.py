"""Showdowns of five cards against five, made from the list of all distinct hands.

A hand is given by its *strength*: a number that fixes its ranks and its category, but not its
suits, and is greater for a better hand. A hand is *near a straight* if it has four ranks of one.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import combinations, combinations_with_replacement, groupby, pairwise, product

from pokercli.check.exercises.compare.traits import Deal, is_near_straight, player
from pokercli.core.cards import Card, Rank, Suit
from pokercli.core.chance import Chance
from pokercli.core.packing import COUNTS_FIELD, PACKED, Hand, descending
from pokercli.core.rules import FLUSHES, HIGH, STRAIGHTS, Category
from pokercli.core.strength import Strength, evaluator_for

_EVALUATOR = evaluator_for(HIGH)
_OF_RANK = {rank: [PACKED[Card(rank, suit)] for suit in Suit] for rank in Rank}
_PER_PAIR_OF_CATEGORIES, _ROUNDS_OF_PLAIN_HANDS, _TIES_PER_CATEGORY = 12, 12, 40


class FiveCards:
    """Deals hands that are given by their strengths, in suits of its own choice."""

    def __init__(self, chance: Chance) -> None:
        self._chance = chance
        self._hands = list(_EVALUATOR.places)  # The best first.
        self._ranks = {hand: Counter(descending(hand & COUNTS_FIELD)) for hand in self._hands}
        self._of_category = {
            category: list(hands) for category, hands in groupby(self._hands, _EVALUATOR.category)
        }

    def neighbours(self) -> list[Deal]:
        """Deal every hand against the next better hand, and against the next worse.

        An opponent is passed over if one deck does not have the cards for both hands.
        """
        pairs: dict[tuple[Strength, Strength], None] = {}
        for hands in (self._hands, self._hands[::-1]):
            for at, hand in enumerate(hands):
                others = (hands[other] for other in range(at + 1, len(hands)))
                if other := next((one for one in others if self._fit(hand, one)), None):
                    pairs[max(hand, other), min(hand, other)] = None
        return self._dealt(pairs)

    def borders(self) -> list[Deal]:
        """Deal the lowest hand of each category against the highest of each worse category."""
        pairs = []
        for better, worse in combinations(self._of_category, 2):
            lowest_first = self._of_category[better][::-1]
            # The wheel has a kind of its own.
            lowest = lowest_first[better in STRAIGHTS and len(lowest_first) > 1]
            highest = next(one for one in self._of_category[worse] if self._fit(lowest, one))
            pairs.append((lowest, highest))
        # Pairs and threes may stand anywhere in the sorted hand, and may be missed in one place.
        for upper, lower in pairwise(self._of_category.values()):
            lowest_of_shape = {self._shape(hand): hand for hand in upper}
            if len(lowest_of_shape) > 1:
                for lowest in lowest_of_shape.values():
                    pairs.append((lowest, next(one for one in lower if self._fit(lowest, one))))
        return self._dealt(pairs)

    def distant(self) -> list[Deal]:
        """Deal hands of different categories, hands whose leading ranks differ, and ties."""
        return self._dealt(pair for pair in self._distant_pairs() if self._fit(*pair))

    def near_misses(self) -> list[Deal]:
        """Deal each high card that is near a straight, against a hand that a straight beats."""
        between = [Category.PAIR, Category.TWO_PAIR, Category.THREE_OF_A_KIND]
        pairs = [
            (self._chance.choice(self._of_category[self._chance.choice(between)]), hand)
            for hand in self._of_category[Category.HIGH_CARD]
            if is_near_straight(frozenset(self._ranks[hand]))
        ]
        return self._dealt(pair for pair in pairs if self._fit(*pair))

    def straight_flushes(self) -> Iterator[Deal]:
        """Deal each of the 40 straight flushes against four of a kind."""
        for run, suit in product(HIGH.runs, Suit):
            four, kicker = self._chance.sample([rank for rank in Rank if rank not in run], 2)
            suited = tuple(PACKED[Card(rank, suit)] for rank in sorted(run))
            other = *_OF_RANK[four], self._chance.choice(_OF_RANK[kicker])
            yield Deal(player(suited), player(other))

    def tied_flushes(self) -> Iterator[Deal]:
        """Deal two flushes of equal ranks, in each two suits."""
        flushes = self._of_category[Category.FLUSH]
        for suits in combinations(Suit, 2):
            ranks = self._ranks[self._chance.choice(flushes)]
            one, other = (tuple(PACKED[Card(rank, suit)] for rank in ranks) for suit in suits)
            yield Deal(player(one), player(other))

    def _distant_pairs(self) -> Iterator[tuple[Strength, Strength]]:
        choice = self._chance.choice
        for better, worse in combinations(self._of_category.values(), 2):
            for _ in range(_PER_PAIR_OF_CATEGORIES):
                yield choice(better), choice(worse)
        for hands in self._of_category.values():
            yield from self._by_leading_ranks(hands)
            for _ in range(_TIES_PER_CATEGORY):
                yield (hand := choice(hands)), hand
        plainest = list(filter(self._is_plain, self._of_category[Category.HIGH_CARD]))
        for _ in range(_ROUNDS_OF_PLAIN_HANDS):
            yield from self._by_leading_ranks(plainest)

    def _by_leading_ranks(self, hands: list[Strength]) -> Iterator[tuple[Strength, Strength]]:
        """Yield random pairs of these hands, the better first, one for each two leading ranks.

        A hand's *leading rank* is the one that is compared first, such as that of its pair. Each
        leading rank also meets itself.
        """
        by_lead = [list(same) for _, same in groupby(hands, self._leading_rank)]
        for higher, lower in combinations_with_replacement(by_lead, 2):
            one, other = self._chance.choice(higher), self._chance.choice(lower)
            yield max(one, other), min(one, other)

    def _is_plain(self, hand: Strength) -> bool:
        """Whether a hand is not near a straight, and all but its top card are below the ten."""
        ranks = self._ranks[hand]
        return sorted(ranks)[-2] < Rank.TEN and not is_near_straight(frozenset(ranks))

    def _shape(self, hand: Strength) -> tuple[int, ...]:
        """Return how many cards a hand has of each of its ranks, from the highest."""
        return tuple(self._ranks[hand].values())

    def _leading_rank(self, hand: Strength) -> Rank:
        """Return the rank that is compared first: the commonest, and of those the highest."""
        return self._ranks[hand].most_common(1)[0][0]

    def _fit(self, one: Strength, other: Strength) -> bool:
        """Whether one deck has the cards for both hands."""
        ours, theirs = self._ranks[one], self._ranks[other]
        return all(copies + theirs[rank] <= len(Suit) for rank, copies in ours.items())

    def _dealt(self, pairs: Iterable[tuple[Strength, Strength]]) -> list[Deal]:
        return [self._deal(better, worse) for better, worse in pairs]

    def _deal(self, better: Strength, worse: Strength) -> Deal:
        """Deal two hands of these strengths, trying suits until none clash or make a flush."""
        while True:
            first = self._cards(better, ())
            second = self._cards(worse, first)
            deal = Deal(player(first), player(second)) if second else None
            if deal and (deal.better.strength, deal.worse.strength) == (better, worse):
                return deal

    def _cards(self, hand: Strength, taken: Hand) -> Hand:
        """Return cards for a hand, in random suits and without any that are `taken`.

        For a flush one suit is tried, and the result is empty if a card of it is taken.
        """
        ranks = self._ranks[hand]
        if _EVALUATOR.category(hand) in FLUSHES:
            suit = self._chance.below(len(Suit))
            cards = tuple(_OF_RANK[rank][suit] for rank in ranks)
            return cards if set(cards).isdisjoint(taken) else ()
        free = {rank: [card for card in _OF_RANK[rank] if card not in taken] for rank in ranks}
        return tuple(
            card for rank in ranks for card in self._chance.sample(free[rank], ranks[rank])
        )
