"""Who takes a pot, and what many pots add up to."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache
from math import fsum, sqrt

from pokercli.core.showdown import pot_share
from pokercli.odds.spot import MOST_PLAYERS

Winners = int  # One bit for each player who takes the high half, then from `LOW_AT` the low.
Pots = Counter[Winners]  # The weight of the deals that each set of winners took.

LOW_AT = MOST_PLAYERS
_Z_95 = 1.96


def shares_taken(pots: Pots, player: int) -> Counter[Fraction]:
    """How often a player took each part of a pot."""
    taken: Counter[Fraction] = Counter()
    for winners, deals in pots.items():
        taken[_share(winners, player)] += deals
    return taken


@lru_cache(4096)
def _share(winners: Winners, player: int) -> Fraction:
    high, low = (
        tuple(seat for seat in range(LOW_AT) if (half >> seat) & 1)
        for half in (winners, winners >> LOW_AT)
    )
    return Fraction(*pot_share(player, high, low))


def margin(pots: Pots, player: int) -> float:
    """Half the width of a 95% interval round a sampled equity."""
    taken, trials = shares_taken(pots, player), pots.total()
    # Two made-up wins and two losses keep the margin above zero when every trial ended alike.
    taken[Fraction(1)] += 2
    mean = fsum(deals * share for share, deals in taken.items()) / (trials + 4)
    mean_square = fsum(deals * share**2 for share, deals in taken.items()) / (trials + 4)
    return _Z_95 * sqrt((mean_square - mean**2) / trials)
