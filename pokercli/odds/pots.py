"""Who takes a pot, and what many pots add up to."""

from collections import Counter
from collections.abc import Sequence
from math import fsum, lcm, sqrt

from pokercli.core.strength import Strength

Winners = int  # One bit for each player who shares the pot.
Pots = Counter[Winners]  # How many deals each set of winners took.

_Z_95 = 1.96


def winners_of(strengths: Sequence[Strength]) -> Winners:
    best = max(strengths)
    if strengths.count(best) == 1:
        return 1 << strengths.index(best)
    return sum(1 << player for player, strength in enumerate(strengths) if strength == best)


def pots_by_sharers(pots: Pots, player: int) -> Counter[int]:
    """How many pots a player shared among one, two or more winners."""
    shared: Counter[int] = Counter()
    for winners, deals in pots.items():
        if (winners >> player) & 1:
            shared[winners.bit_count()] += deals
    return shared


def share(pots: Pots, player: int) -> float:
    """A player's equity. Whole numbers until the last step keep it independent of any order."""
    shared = pots_by_sharers(pots, player)
    parts = lcm(*shared)
    return sum(deals * parts // ways for ways, deals in shared.items()) / (parts * pots.total())


def margin(pots: Pots, player: int) -> float:
    """Half the width of a 95% interval round a sampled equity."""
    shared = pots_by_sharers(pots, player)
    trials = pots.total()
    # Two made-up wins and two losses keep the margin above zero when every trial ended alike.
    shared[1] += 2
    mean = fsum(deals / ways for ways, deals in shared.items()) / (trials + 4)
    mean_square = fsum(deals / ways**2 for ways, deals in shared.items()) / (trials + 4)
    return _Z_95 * sqrt((mean_square - mean**2) / trials)
