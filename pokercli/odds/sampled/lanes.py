"""The rules of poker, applied to thousands of deals at once with bitwise operations.

The deals are numbered, and deal n owns bit n of every integer here. That bit position is the deal's
*lane*. A `Lanes` is an integer that says in which deals something is true: 0b101 means deals 0 and
2. So `a & b` is the deals where both are true, and `a | b` where either is. The argument `every`
has the bits of all the deals set, so `every ^ a` is where `a` is false.

A `CardLanes` is a list of 52 `Lanes`: for each card of the deck, the deals in which it is held. A
`RankLanes` has one `Lanes` for each rank, the highest first.

A hand's *key* is its strength in every deal, as a list of `Lanes`. One deal's bit from each item,
first item highest, spells a binary number, and the hand with the greater number wins that deal.

A test checks that this file agrees with the plain rules.
"""

from collections.abc import Iterable, Sequence
from functools import reduce
from operator import and_, or_
from typing import NamedTuple

from pokercli.core.cards import HAND_SIZE, Rank, Suit
from pokercli.core.rules import Category, Rules

Lanes = int
CardLanes = list[Lanes]  # For each card of the deck, where it is held.
RankLanes = list[Lanes]  # The same for each rank, the highest first.
Key = list[Lanes]


class _Recipe(NamedTuple):
    """How to recognise one category of hand, and how to compare two hands of that category.

    `fits` is the lanes in which the cards make the category. Two such hands compare first by their
    highest `ranks`, of which `deciders` says how many count, and then by as many other ranks as
    `kickers` says. For two pair, `ranks` is the paired ranks, `deciders` is 2 and `kickers` is 1.
    """

    fits: Lanes
    ranks: RankLanes  # The highest of these decide, and then the kickers.
    deciders: int
    kickers: int


def key_of(cards: CardLanes, rules: Rules, every: Lanes) -> Key:
    """Return the key of the hand that these cards make in each lane.

    Rules with a qualifier, such as eight or better, give the key of a low hand, and need exactly
    five cards. Other rules give the key of the best high hand among up to seven cards.
    """
    suits_by_rank = [_suits_of(rank, cards) for rank in reversed(rules.ranks)]
    if rules.qualifier:
        low_enough = rules.ranks.index(rules.qualifier) + 1
        return _low_key([anywhere(suits) for suits in suits_by_rank[-low_enough:]], every)
    return _high_key(suits_by_rank, rules, every)


def _suits_of(rank: Rank, cards: CardLanes) -> list[Lanes]:
    clubs = len(Suit) * (rank - Rank.TWO)
    return cards[clubs : clubs + len(Suit)]


def _low_key(held: RankLanes, every: Lanes) -> Key:
    """Return the key of a low hand. It is 0 in lanes with fewer than five different low ranks.

    `held` has only the ranks that are low enough to count. Two low hands compare at the highest
    rank that only one of them has, and the hand without that rank wins.
    """
    qualifies = _at_least(HAND_SIZE, held)
    return [qualifies, *(qualifies & (every ^ rank) for rank in held)]


def _high_key(suits_by_rank: list[list[Lanes]], rules: Rules, every: Lanes) -> Key:
    """Return the key of a high hand: its category, its deciding ranks, then its kickers."""
    counts = [_counts(suits, len(Suit)) for suits in suits_by_rank]
    held, pairs, trips, quads = ([count[at] for count in counts] for at in range(len(Suit)))
    flushes = [_at_least(HAND_SIZE, suit) for suit in zip(*suits_by_rank, strict=True)]
    in_flush = [anywhere(map(and_, suits, flushes)) for suits in suits_by_rank]
    straights, suited_straights = _tops_of_runs(held, rules), _tops_of_runs(in_flush, rules)
    two_pair = _at_least(2, pairs)
    recipes = {
        Category.STRAIGHT_FLUSH: _Recipe(anywhere(suited_straights), suited_straights, 1, 0),
        Category.FOUR_OF_A_KIND: _Recipe(anywhere(quads), quads, 1, 1),
        Category.FULL_HOUSE: _Recipe(two_pair & anywhere(trips), trips, 1, 1),
        Category.FLUSH: _Recipe(anywhere(flushes), in_flush, 5, 0),
        Category.STRAIGHT: _Recipe(anywhere(straights), straights, 1, 0),
        Category.THREE_OF_A_KIND: _Recipe(anywhere(trips), trips, 1, 2),
        Category.TWO_PAIR: _Recipe(two_pair, pairs, 2, 1),
        Category.PAIR: _Recipe(anywhere(pairs), pairs, 1, 3),
        Category.HIGH_CARD: _Recipe(every, held, 0, 5),
    }
    # Each lane takes the best category that fits. A royal flush is just the top straight flush.
    made: dict[Category, Lanes] = {}
    open_lanes, candidates = every, [0] * len(held)
    deciders, kickers = [0] * (HAND_SIZE + 1), [0] * (HAND_SIZE + 1)
    for category in filter(recipes.__contains__, rules.categories):
        recipe = recipes[category]
        made[category] = lanes = recipe.fits & open_lanes
        open_lanes ^= lanes
        candidates = [
            old | (new & lanes) for old, new in zip(candidates, recipe.ranks, strict=True)
        ]
        deciders[recipe.deciders] |= lanes
        kickers[recipe.kickers] |= lanes
    deciding = _highest(candidates, deciders)
    # Any other rank may be a kicker, but that of a full house has to be a pair.
    not_full = every ^ made[Category.FULL_HOUSE]
    spare = [
        (pair | (single & not_full)) & (every ^ used)
        for single, pair, used in zip(held, pairs, deciding, strict=True)
    ]
    return [*made.values(), *deciding, *_highest(spare, kickers)]


def greatest(keys: Sequence[Key], every: Lanes) -> tuple[Key, list[Lanes]]:
    """Compare the keys in every lane. Return the winning key, and where each key wins or ties.

    The winning key is put together lane by lane, from whichever key is greatest there. The second
    result has one `Lanes` for each of the `keys`, in the same order.
    """
    best, in_the_lead = [], [every] * len(keys)
    for bits in zip(*keys, strict=True):
        ahead = list(map(and_, in_the_lead, bits))
        best.append(anywhere(ahead))
        nobody = every ^ best[-1]
        in_the_lead = [now | (was & nobody) for now, was in zip(ahead, in_the_lead, strict=True)]
    return best, in_the_lead


def anywhere(lanes: Iterable[Lanes]) -> Lanes:
    return reduce(or_, lanes)


def _at_least(how_many: int, items: Iterable[Lanes]) -> Lanes:
    return _counts(items, how_many)[-1]


def _counts(items: Iterable[Lanes], most: int) -> list[Lanes]:
    """Count in how many of the items each lane is set, up to `most`.

    The result lists the lanes that are set in at least one item, those set in at least two, and so
    on. The items 0b011 and 0b110, with `most` 2, give [0b111, 0b010].
    """
    counts = [0] * most
    for item in items:
        for count in range(most - 1, 0, -1):
            counts[count] |= counts[count - 1] & item
        counts[0] |= item
    return counts


def _tops_of_runs(ranks: RankLanes, rules: Rules) -> RankLanes:
    """Return, for each rank, the lanes in which it is the top of a straight."""
    held = dict(zip(reversed(rules.ranks), ranks, strict=True))
    tops = {run[0]: reduce(and_, [held[rank] for rank in run]) for run in rules.runs.values()}
    return [tops.get(rank, 0) for rank in held]


def _highest(ranks: RankLanes, wanting: list[Lanes]) -> RankLanes:
    """Return `ranks` with only the highest few left in each lane.

    How many are left can differ from lane to lane: `wanting[n]` is the lanes that keep n ranks.
    """
    wanting, kept = wanting.copy(), []
    for rank in ranks:
        keeping = 0
        for count in range(1, len(wanting)):
            # A lane that has this rank keeps it, and from now on wants one fewer.
            served = wanting[count] & rank
            wanting[count] ^= served
            wanting[count - 1] |= served
            keeping |= served
        kept.append(keeping)
    return kept
