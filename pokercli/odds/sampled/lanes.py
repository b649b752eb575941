"""The rules again, for thousands of deals at once. A test holds this to the plain ones.

Each deal has a *lane*: the same bit of many large integers. A `Lanes` says in which deals
something is so, and `Cards` has one for each card of the deck. A hand's *key* is a list of
them: within a lane, the hand whose key reads as the greater binary number wins.
"""

from collections.abc import Iterable, Sequence
from functools import reduce
from operator import and_, or_

from pokercli.core.cards import Rank, Suit
from pokercli.core.rules import Category, Rules

Lanes = int
Cards = list[Lanes]
Key = list[Lanes]


def key_of(cards: Cards, rules: Rules, every: Lanes) -> Key:
    """Of up to seven cards for a high hand, or of five for a low that must qualify."""
    falling = rules.ranks[::-1]
    by_rank = [cards[len(Suit) * (rank - Rank.TWO) :][: len(Suit)] for rank in falling]
    if rules.qualifier:
        held = [anywhere(suits) for suits in by_rank[falling.index(rules.qualifier) :]]
        qualifies = _at_least(held, rules.size)[-1]
        return [qualifies, *(qualifies & (every ^ rank) for rank in held)]
    held, pairs, trips, quads = map(
        list, zip(*(_at_least(suits, 4) for suits in by_rank), strict=True)
    )
    flushes = [_at_least(ranks, rules.size)[-1] for ranks in zip(*by_rank, strict=True)]
    suited = [anywhere(map(and_, suits, flushes)) for suits in by_rank]
    straights, suited_straights = _tops_of_runs(held, rules), _tops_of_runs(suited, rules)
    two_pair = _at_least(pairs, 2)[-1]
    full_house = two_pair & anywhere(trips)
    # Where a category fits, the ranks that decide it, how many of them, and how many kickers.
    kinds = {
        Category.STRAIGHT_FLUSH: (anywhere(suited_straights), suited_straights, 1, 0),
        Category.FOUR_OF_A_KIND: (anywhere(quads), quads, 1, 1),
        Category.FULL_HOUSE: (full_house, trips, 1, 1),
        Category.FLUSH: (anywhere(flushes), suited, 5, 0),
        Category.STRAIGHT: (anywhere(straights), straights, 1, 0),
        Category.THREE_OF_A_KIND: (anywhere(trips), trips, 1, 2),
        Category.TWO_PAIR: (two_pair, pairs, 2, 1),
        Category.PAIR: (anywhere(pairs), pairs, 1, 3),
        Category.HIGH_CARD: (every, held, 0, 5),
    }
    key, left, pool, deciders, kickers = [], every, [0] * len(falling), [0] * 6, [0] * 6
    for fits, ranks, how_many, spare in filter(None, map(kinds.get, rules.categories)):
        key.append(lanes := fits & left)
        left ^= lanes
        pool = [so_far | (rank & lanes) for so_far, rank in zip(pool, ranks, strict=True)]
        deciders[how_many] |= lanes
        kickers[spare] |= lanes
    deciding = _highest(pool, deciders)
    # The "kicker" of a full house is its pair.
    singly = every ^ key[rules.categories.index(Category.FULL_HOUSE) - 1]
    others = [
        (two | (one & singly)) & (every ^ used)
        for one, two, used in zip(held, pairs, deciding, strict=True)
    ]
    return key + deciding + _highest(others, kickers)


def greatest(keys: Sequence[Key], every: Lanes) -> tuple[Key, list[Lanes]]:
    """The greatest key in each lane, and for each key the lanes in which it is that."""
    best, level = [], [every] * len(keys)
    for bits in zip(*keys, strict=True):
        ahead = list(map(and_, level, bits))
        best.append(anywhere(ahead))
        nobody = every ^ best[-1]
        level = [one | (was & nobody) for one, was in zip(ahead, level, strict=True)]
    return best, level


def anywhere(lanes: Iterable[Lanes]) -> Lanes:
    return reduce(or_, lanes)


def _at_least(items: Iterable[Lanes], most: int) -> list[Lanes]:
    """Where at least one of the items is so, where at least two are, and so on."""
    counts = [0] * most
    for item in items:
        for count in range(most - 1, 0, -1):
            counts[count] |= counts[count - 1] & item
        counts[0] |= item
    return counts


def _tops_of_runs(ranks: list[Lanes], rules: Rules) -> list[Lanes]:
    held = dict(zip(reversed(rules.ranks), ranks, strict=True))
    tops = {run[0]: reduce(and_, map(held.__getitem__, run)) for run in rules.runs.values()}
    return [tops.get(rank, 0) for rank in held]


def _highest(ranks: list[Lanes], wanting: list[Lanes]) -> list[Lanes]:
    """The first so many ranks of each lane; `wanting[n]` has the lanes that want n."""
    taken = []
    for rank in ranks:
        moving = [lanes & rank for lanes in wanting[1:]]
        taken.append(anywhere(moving))
        wanting = [0] + [
            w ^ out ^ into
            for w, out, into in zip(wanting[1:], moving, [*moving[1:], 0], strict=True)
        ]
    return taken
