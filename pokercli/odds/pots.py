"""*Pots* record how often each set of players won. Equities and margins follow from them."""

from collections import Counter
from functools import lru_cache
from math import lcm, sqrt

from pokercli.core.games import MOST_PLAYERS
from pokercli.core.showdown import pot_share

Winners = int  # One bit for each player who takes the high half, then from `LOW_AT` the low.
Pots = Counter[Winners]  # The weight of the deals that each set of winners took.

LOW_AT = MOST_PLAYERS
WHOLE = 2 * lcm(*range(1, MOST_PLAYERS + 1))  # Every share of a pot is so many parts of this.
_Z_95 = 1.96


def heads_up(wins: int, unbeaten: int, deals: int) -> Pots:
    """Return the pots of two players, from the deals that the first wins, and wins or ties."""
    return +Counter({0b01: wins, 0b11: unbeaten - wins, 0b10: deals - unbeaten})


def shares_taken(pots: Pots, player: int) -> Counter[int]:
    """Return, for each share of the pot, the weight of the deals in which `player` took it.

    A share is a whole number out of `WHOLE`: 0 is a loss, and `WHOLE // 2` is half of the pot.
    """
    taken: Counter[int] = Counter()
    for winners, deals in pots.items():
        taken[_share(winners, player)] += deals
    return taken


@lru_cache(4096)
def _share(winners: Winners, player: int) -> int:
    high, low = (
        tuple(seat for seat in range(LOW_AT) if (half >> seat) & 1)
        for half in (winners, winners >> LOW_AT)
    )
    taken, parts = pot_share(player, high, low)
    return WHOLE * taken // parts


def equity_in(pots: Pots, player: int) -> float:
    taken = shares_taken(pots, player).items()
    return sum(share * weight for share, weight in taken) / (WHOLE * pots.total())


def margin(pots: Pots, player: int) -> float:
    """Return half the width of a 95% confidence interval for a sampled equity."""
    taken, trials = shares_taken(pots, player), pots.total()
    # Two made-up wins and two losses keep the margin above zero when every trial ended alike.
    taken[WHOLE] += 2
    mean = sum(deals * share for share, deals in taken.items()) / (trials + 4)
    mean_square = sum(deals * share**2 for share, deals in taken.items()) / (trials + 4)
    return _Z_95 * sqrt((mean_square - mean**2) / trials) / WHOLE
