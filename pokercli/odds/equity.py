"""Each player's share of the pot: choose between counting and sampling, and do it."""

from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from typing import Literal

from pokercli.core.errors import Hint, LimitError, UsageError
from pokercli.core.games import parse_game
from pokercli.core.notation import CardsLike
from pokercli.odds.counting import Counting
from pokercli.odds.matchups import group_ranges
from pokercli.odds.pots import Pots, margin, pots_by_sharers, share
from pokercli.odds.sampling import Sampling
from pokercli.odds.spot import Spot, parse_spot
from pokercli.odds.work import LIMIT, NOTICEABLE, QUICK, Advance, Engine

# Given a number of steps, shows a bar and lends a function that moves it on.
Progress = Callable[[int], AbstractContextManager[Advance]]


@dataclass(frozen=True)
class PlayerEquity:
    """Deals won outright, deals shared, and the share of the pot (0 to 1) with its 95% margin."""

    hand: str
    wins: int
    ties: int
    equity: float
    margin: float


@dataclass(frozen=True)
class Equity:
    """How the answer was found, over how many deals, and the players in the order given."""

    method: Literal["exact", "sampled"]
    deals: int
    players: tuple[PlayerEquity, ...]


def equity(
    players: Iterable[CardsLike],
    board: CardsLike | None = None,
    *,
    dead: CardsLike | None = None,
    game: str = "holdem",
    exact: bool = False,
    trials: int | None = None,
    seed: int = 0,
) -> Equity:
    """Weigh up to ten hands or ranges against each other, or one against a random hand.

    The answer is exact where that is quick. `exact` forces a full count, and `trials` a sample.

    >>> result = equity(["AhKh", "QsQd"], board="2h7hQc")
    >>> result.method, result.deals, [player.wins for player in result.players]
    ('exact', 990, [253, 737])
    """
    spot = parse_spot(players, board, dead, parse_game(game))
    return weigh(spot, exact=exact, trials=trials, seed=seed)


def _no_progress(steps: int) -> AbstractContextManager[Advance]:
    return nullcontext(lambda steps: None)


def weigh(
    spot: Spot, *, exact: bool, trials: int | None, seed: int, progress: Progress = _no_progress
) -> Equity:
    if not isinstance(seed, int):
        raise UsageError("the seed must be a whole number")
    if trials is not None and (not isinstance(trials, int) or trials < 1):
        raise UsageError("the number of trials must be a whole number, 1 or more")
    if exact and trials:
        raise UsageError("an exact count takes no trials: give one or the other")
    engine = _choose(spot, exact, trials, seed)
    with (progress if engine.cost > NOTICEABLE else _no_progress)(engine.steps) as advance:
        pots = engine.tally(advance)
    return _result(spot, pots, "sampled" if isinstance(engine, Sampling) else "exact")


def _choose(spot: Spot, exact: bool, trials: int | None, seed: int) -> Engine:
    groups = group_ranges(spot)
    if not trials and (counting := Counting(spot, groups)).cost <= (LIMIT if exact else QUICK):
        return counting
    if exact:
        raise LimitError(
            "an exact count would pass the limit of about five minutes' work",
            hint=Hint("narrow the ranges, or leave out {} to sample", {"exact": True}),
        )
    return Sampling(spot, groups, trials, seed)


def _result(spot: Spot, pots: Pots, method: Literal["exact", "sampled"]) -> Equity:
    by_seat = {}
    for index, player in enumerate(spot.players):
        shared = pots_by_sharers(pots, index)
        by_seat[player.seat] = PlayerEquity(
            hand=player.label,
            wins=shared[1],
            ties=shared.total() - shared[1],
            equity=share(pots, index),
            margin=0.0 if method == "exact" else margin(pots, index),
        )
    return Equity(method, pots.total(), tuple(by_seat[seat] for seat in sorted(by_seat)))
