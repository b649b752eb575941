"""Each player's share of the pot: choose between counting and sampling, and do it."""

from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import asdict, dataclass
from math import prod
from operator import index
from typing import Any, Literal, NamedTuple, SupportsIndex

from pokercli.core.errors import Hint, LimitError, UsageError
from pokercli.core.notation import CardsLike
from pokercli.odds.exact.counting import Counting
from pokercli.odds.exact.matchups import symmetries
from pokercli.odds.exact.sweeping import Sweeping
from pokercli.odds.pots import WHOLE, Pots, margin, shares_taken
from pokercli.odds.sampled.sampling import Sampling
from pokercli.odds.spots.groups import group_ranges
from pokercli.odds.spots.spot import Spot, game_with_board, parse_spot
from pokercli.odds.work import LIMIT, NOTICEABLE, QUICK, Advance, Engine

# Given a number of steps, shows a bar and lends a function that moves it on.
Progress = Callable[[int], AbstractContextManager[Advance]]


@dataclass(frozen=True)
class PlayerEquity:
    """Deals won outright, deals shared, and the share of the pot (0 to 1) with its 95% margin."""

    hand: str
    wins: float
    ties: float
    equity: float
    margin: float

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)


@dataclass(frozen=True)
class Equity:
    """How the answer was found, over how many deals, and the players in the order given."""

    method: Literal["exact", "sampled"]
    deals: float  # Whole, as wins and ties are, unless weighted ranges were counted.
    players: tuple[PlayerEquity, ...]

    def to_dict(self) -> dict[str, Any]:
        players = [player.to_dict() for player in self.players]
        return {"method": self.method, "deals": self.deals, "players": players}


def equity(
    players: Iterable[CardsLike],
    board: CardsLike | None = None,
    *,
    dead: CardsLike | None = None,
    game: str = "holdem",
    exact: bool = False,
    trials: SupportsIndex | None = None,
    seed: SupportsIndex = 0,
) -> Equity:
    """Weigh up to ten hands or ranges against each other, or one against a random hand.

    The answer is exact where that is quick. `exact` forces a full count, and `trials` a sample.

    >>> result = equity(["AhKh", "QsQd"], board="2h7hQc")
    >>> result.method, result.deals, [player.wins for player in result.players]
    ('exact', 990, [253, 737])
    """
    spot = parse_spot(players, board, dead, game_with_board(game))
    return weigh(spot, checked_request(exact, trials, seed))


class Request(NamedTuple):
    """How an answer is to be found."""

    exact: bool
    trials: int | None
    seed: int


def checked_request(exact: bool, trials: SupportsIndex | None, seed: SupportsIndex) -> Request:
    try:
        request = Request(exact, None if trials is None else index(trials), index(seed))
    except TypeError:
        raise UsageError("the seed and the number of trials must each be a whole number") from None
    if request.trials is not None and request.trials < 1:
        raise UsageError("the number of trials must be a whole number, 1 or more")
    if exact and request.trials:
        raise UsageError("an exact count takes no trials: give one or the other")
    return request


def _no_progress(steps: int) -> AbstractContextManager[Advance]:
    return nullcontext(lambda steps: None)


def weigh(spot: Spot, request: Request, progress: Progress = _no_progress) -> Equity:
    engine = _choose(spot, *request)
    with (progress if engine.cost > NOTICEABLE else _no_progress)(engine.steps) as advance:
        pots = engine.tally(advance)
    return _result(spot, pots, sampled=isinstance(engine, Sampling))


def _choose(spot: Spot, exact: bool, trials: int | None, seed: int) -> Engine:
    groups = group_ranges(spot.ranges)
    if not trials:
        renamings = symmetries(spot)
        engines: list[Engine] = [Counting(spot, groups, renamings), Sweeping(spot, renamings)]
        cheapest = min(engines, key=lambda engine: engine.cost)
        if cheapest.cost <= (LIMIT if exact else QUICK):
            return cheapest
    if exact:
        raise LimitError(
            "an exact count would pass the limit of about five minutes' work",
            hint=Hint("narrow the ranges, or leave out {} to sample", {"exact": True}),
        )
    return Sampling(spot, groups, trials, seed)


def _result(spot: Spot, pots: Pots, *, sampled: bool) -> Equity:
    scale = 1 if sampled else prod(player.scale for player in spot.players)

    def deals(weight: int) -> float:
        return weight if scale == 1 else weight / scale

    by_seat = {}
    for at, player in enumerate(spot.players):
        taken = shares_taken(pots, at).items()
        by_seat[player.seat] = PlayerEquity(
            hand=player.label,
            wins=deals(sum(weight for share, weight in taken if share == WHOLE)),
            ties=deals(sum(weight for share, weight in taken if 0 < share < WHOLE)),
            equity=sum(share * weight for share, weight in taken) / (WHOLE * pots.total()),
            margin=margin(pots, at) if sampled else 0.0,
        )
    players = tuple(by_seat[seat] for seat in sorted(by_seat))
    return Equity("sampled" if sampled else "exact", deals(pots.total()), players)
