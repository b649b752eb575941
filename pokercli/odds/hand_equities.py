"""The equity of each hand of a range against another range: exact on a board, else sampled.

The `spot` here has two players, and the first one's range is the one studied. A *combo* is two
exact cards, such as AhKh, and a *starting hand* is all the combos with one name, such as AKs. A
*match-up* is a combo from each range, with no card in common. *Pots* are the total weight of the
deals that each set of winners takes. A *renaming* is a swap of suits that leaves the spot
unchanged.
"""

from collections import Counter, defaultdict
from functools import cache, partial
from typing import NamedTuple

from pokercli.core.packing import Packed
from pokercli.odds.exact.matchups import least_renamed, symmetries
from pokercli.odds.exact.sweeping import Sweeping
from pokercli.odds.pots import Pots, equity_in, margin
from pokercli.odds.sampled.sampling import Sampling
from pokercli.odds.spots.groups import group_ranges
from pokercli.odds.spots.spot import Spot
from pokercli.odds.spots.starting_hands import starting_hand
from pokercli.odds.work import NOTICEABLE, Progress, progress_if_slow

# The first keeps each hand's margin within a point, and the second the whole range's within 0.25.
_TRIALS_FOR_EACH, _TRIALS_IN_ALL = 10_000, 160_000
_HAND_WORK = NOTICEABLE / 40  # That of sampling one starting hand against a range.


class HandEquities(NamedTuple):
    """The equity and margin of each starting hand, and the range's equity."""

    hands: dict[str, tuple[float, float]]
    whole: float | None


def pots_by_combo(spot: Spot, progress: Progress) -> dict[Packed, Pots]:
    """Return the exact pots of each combo of the first range."""
    renamings = symmetries(spot)
    sweep, family_of = Sweeping(spot, renamings), cache(partial(least_renamed, renamings=renamings))
    with progress_if_slow(progress, sweep.cost, sweep.steps) as advance:
        pots = sweep.tally_by_hand(family_of, advance)
    # Combos that differ only by a renaming of suits were counted together, and fare alike.
    holes = spot.ranges[0]
    sizes = Counter(map(family_of, holes))
    each = {
        family: Counter({winners: deals // size for winners, deals in pots[family].items()})
        for family, size in sizes.items()
    }
    return {hole: each[family_of(hole)] for hole in holes}


def exact_equities(spot: Spot, by_combo: dict[Packed, Pots]) -> HandEquities:
    """Return the exact equity of each starting hand of the first range, from its combos' pots."""
    pots: dict[str, Pots] = defaultdict(Counter)
    for hole in by_combo.keys() & spot.ranges[0].keys():
        pots[starting_hand(hole)] += by_combo[hole]
    hands = {name: (equity_in(taken, 0), 0.0) for name, taken in pots.items()}
    return _with_whole(hands, _matchups(spot))


def sampled_equities(spot: Spot, progress: Progress) -> HandEquities:
    """Return the sampled equity of each starting hand of the first range.

    Combos that differ only by a renaming of suits are sampled as one.
    """
    (player, against), renamings, matchups = spot.players, symmetries(spot), _matchups(spot)
    ranges: dict[str, Counter[Packed]] = defaultdict(Counter)
    for hole, weight in spot.ranges[0].items():
        ranges[starting_hand(hole)][least_renamed(hole, renamings)] += weight
    trials, hands = max(_TRIALS_FOR_EACH, _TRIALS_IN_ALL // len(matchups)), {}
    with progress_if_slow(progress, _HAND_WORK * len(matchups), len(matchups)) as advance:
        for seed, name in enumerate(matchups):
            part = spot._replace(players=[player._replace(holes=ranges[name]), against])
            sampling = Sampling(part, group_ranges(part.ranges), trials, seed)
            pots = sampling.tally(lambda steps: None)
            hands[name] = equity_in(pots, 0), margin(pots, 0)
            advance(1)
    return _with_whole(hands, matchups)


def _matchups(spot: Spot) -> Counter[str]:
    """Return the total weight of each starting hand's match-ups with the second range."""
    return Sweeping(spot, symmetries(spot)).matchups_by_hand(starting_hand)


def _with_whole(hands: dict[str, tuple[float, float]], matchups: Counter[str]) -> HandEquities:
    """Return the starting hands' equities together with the equity of the whole range.

    That is the average of the hands' equities, each weighted by the total weight of its match-ups.
    It is None if there are no match-ups.
    """
    total = matchups.total()
    parts = [weight / total * hands[name][0] for name, weight in matchups.items()]
    return HandEquities(hands, sum(parts) if parts else None)
