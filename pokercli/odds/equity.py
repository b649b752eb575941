"""Each player's share of the pot: choose between counting and sampling, and do it."""

from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from itertools import islice
from typing import Literal

from pokercli.core.errors import HandError, LimitError, UsageError
from pokercli.core.games import Game
from pokercli.core.notation import CardsLike
from pokercli.odds.counting import BoardCounter
from pokercli.odds.matchups import (
    CLASH,
    Group,
    Renaming,
    distinct_matchups,
    group_ranges,
    most_matchups,
    symmetries,
)
from pokercli.odds.pots import Pots, margin, pots_by_sharers, share
from pokercli.odds.spot import Spot, parse_spot
from pokercli.odds.work import LIMIT, NOTICEABLE, PATIENCE, QUICK, counting_work, trial_work

# Given a number of steps, shows a bar and lends a function that moves it on.
Progress = Callable[[int], AbstractContextManager[Callable[[int], None]]]

# The margin to reach by default, and the trials that reach it even for a coin flip.
_GOALS = {Game.HOLDEM: (0.0025, 160_000), Game.OMAHA: (0.005, 40_000)}
_TRIALS_PER_ROUND = 2_000
_FEWEST_TRIALS = 20_000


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
    return weigh(parse_spot(players, board, dead, game), exact=exact, trials=trials, seed=seed)


def _no_progress(steps: int) -> AbstractContextManager[Callable[[int], None]]:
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
    groups = group_ranges(spot)
    if trials is None:
        renamings = symmetries(spot)
        work = counting_work(spot, groups, renamings)
        if exact and work > LIMIT:
            raise LimitError(
                "an exact count would pass the limit of about five minutes' work:"
                " narrow the ranges, or leave out --exact to sample"
            )
        if exact or work <= QUICK:
            pots = _count(spot, groups, renamings, progress if work > NOTICEABLE else _no_progress)
            return _result(spot, pots, "exact")
    return _result(spot, _sample(spot, groups, trials, seed, progress), "sampled")


def _count(spot: Spot, groups: list[Group], renamings: list[Renaming], progress: Progress) -> Pots:
    counter = BoardCounter(spot)
    pots: Pots = Counter()
    with progress(most_matchups(spot, groups)) as advance:
        for matchup, family_size in distinct_matchups(spot, renamings):
            for winners, boards in counter.count(matchup).items():
                pots[winners] += boards * family_size
            advance(family_size)
    if not pots:
        raise HandError(CLASH)
    return pots


def _sample(
    spot: Spot, groups: list[Group], trials: int | None, seed: int, progress: Progress
) -> Pots:
    # Imported here, so that an exact answer does not wait for `random`.
    from pokercli.odds.sampling import draws_per_deal, sampled_winners

    goal, enough = _GOALS[spot.game]
    most = trials or enough
    each = trial_work(spot, draws_per_deal(groups))
    if trials and trials * each > LIMIT:
        raise LimitError(
            f"the limit of about five minutes' work allows {LIMIT // each:,} trials here"
        )
    if not trials and most * each > PATIENCE:
        raise LimitError(
            "these ranges need the same cards so often that the usual margin would take minutes:"
            f" widen them, or accept a wider margin with --trials {PATIENCE // each // 4}"
        )
    winners = sampled_winners(spot, groups, seed)
    pots: Pots = Counter()
    seats = range(len(spot.players))
    with (progress if most * each > NOTICEABLE else _no_progress)(most) as advance:
        for done in range(0, most, _TRIALS_PER_ROUND):
            if (
                not trials
                and done >= _FEWEST_TRIALS
                and all(margin(pots, s) <= goal for s in seats)
            ):
                break
            pots.update(islice(winners, min(_TRIALS_PER_ROUND, most - done)))
            advance(_TRIALS_PER_ROUND)
    return pots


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
