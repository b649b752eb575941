"""Choosing how to compute equities: by an exact count if that is quick, or else by a sample.

Each method is an *engine*, and a *spot* is its input: the players, the board and the dead cards. A
unit of *work* is about a microsecond of estimated running time.
"""

from operator import index
from typing import NamedTuple, SupportsIndex

from pokercli.core.errors import Hint, LimitError, UsageError
from pokercli.odds.exact.against_random import AgainstRandom
from pokercli.odds.exact.counting import Counting
from pokercli.odds.exact.matchups import symmetries
from pokercli.odds.exact.sweeping import Sweeping
from pokercli.odds.sampled.sampling import Sampling
from pokercli.odds.spots.groups import group_ranges
from pokercli.odds.spots.spot import Spot
from pokercli.odds.work import LIMIT, QUICK, Engine


class Request(NamedTuple):
    """The user's choice of method: an exact count, a number of trials, or neither."""

    exact: bool
    trials: int | None
    seed: int | None  # None draws a new sample each time.


def checked_request(
    exact: bool, trials: SupportsIndex | None, seed: SupportsIndex | None
) -> Request:
    try:
        request = Request(exact, *(None if one is None else index(one) for one in (trials, seed)))
    except TypeError:
        raise UsageError("the seed and the number of trials must each be a whole number") from None
    if request.trials is not None and request.trials < 1:
        raise UsageError("the number of trials must be a whole number, 1 or more")
    if exact and request.trials:
        raise UsageError("an exact count takes no trials: give one or the other")
    return request


def choose_engine(
    spot: Spot, request: Request, quick: float = QUICK, limit: float = LIMIT
) -> Engine:
    """Return an exact engine if one is cheap enough, or else the one that samples.

    An exact count may take up to `quick` units of work, or up to `limit` if the user asked for it.
    """
    groups = group_ranges(spot.ranges)
    if not request.trials:
        # This one is asked first, as merely to estimate the others would slow a file of hands.
        if (lone := AgainstRandom(spot)).cost <= quick:
            return lone
        renamings = symmetries(spot)
        engines: list[Engine] = [lone, Counting(spot, groups, renamings), Sweeping(spot, renamings)]
        cheapest = min(engines, key=lambda engine: engine.cost)
        if cheapest.cost <= (limit if request.exact else quick):
            return cheapest
    if request.exact:
        raise LimitError(
            "an exact count would pass the limit of about five minutes' work",
            hint=Hint("narrow the ranges, or leave out {} to sample", {"exact": True}),
        )
    return Sampling(spot, groups, request.trials, request.seed, limit)
