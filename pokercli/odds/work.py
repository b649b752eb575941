"""How much work an answer takes, reckoned from the spot and never from the clock.

That way the same question gets the same method, and so the same answer, on any machine.
A unit of work is about a microsecond on the machine in docs/benchmarks.md.
"""

from math import comb, prod

from pokercli.core.cards import Rank, Suit
from pokercli.core.games import Game
from pokercli.core.packing import COUNTS_FIELD
from pokercli.odds.matchups import (
    Group,
    Renaming,
    distinct_matchups,
    hole_ranks,
    most_matchups,
    suited_holes,
)
from pokercli.odds.spot import Spot

_SECOND = 1_000_000
NOTICEABLE = _SECOND  # More than this gets a progress bar.
QUICK = 2 * _SECOND  # More than this is sampled, unless a full count is asked for.
PATIENCE = 90 * _SECOND  # More than this has to be asked for.
LIMIT = 300 * _SECOND

_FEW_MATCHUPS = 3000


def counting_work(spot: Spot, groups: list[Group], renamings: list[Renaming]) -> int:
    """The work of an exact answer. The constants are fitted to timings of `BoardCounter`."""
    matchups, rank_counts, suit_corrections = _steps(spot, groups, renamings)
    if not spot.to_come:
        return matchups * _showdown_work(spot)
    players, draws = len(spot.players), rank_choices(spot.to_come)
    is_omaha = spot.game is Game.OMAHA
    per_player = spot.random_size + 2 if is_omaha else 1
    return (
        matchups * (12 + players)
        + rank_counts * (60 + draws * (2 + players * per_player) // 5)
        + suit_corrections * (10 + draws * (2 if is_omaha else 1) // 2)
    )


def _steps(spot: Spot, groups: list[Group], renamings: list[Renaming]) -> tuple[int, int, int]:
    """How many distinct match-ups there are, and how many of the two steps that they share."""
    matchups = most_matchups(spot, groups) // len(renamings)
    if matchups > _FEW_MATCHUPS:
        shapes = prod(len({hole & COUNTS_FIELD for hole in holes}) for holes in spot.ranges)
        shapes *= rank_choices(spot.random_size) ** spot.random_players
        unknown = sum(len(player.holes) != 1 for player in spot.players)
        suit_patterns = len(Suit) * spot.random_size**unknown
        return (
            matchups,
            min(matchups, shapes * unknown),
            min(matchups * len(Suit), shapes * suit_patterns),
        )
    listed = [matchup for matchup, _ in distinct_matchups(spot, renamings)]
    corrections = {
        (hole_ranks(matchup), suited_holes(matchup, suit)) for matchup in listed for suit in Suit
    }
    return len(listed), len({ranks for ranks, _ in corrections}), len(corrections)


def rank_choices(size: int) -> int:
    """How many choices of ranks so many cards have, at most."""
    return comb(len(Rank) + size - 1, size)


def trial_work(spot: Spot, draws_per_deal: int) -> int:
    return _showdown_work(spot) + spot.random_players + draws_per_deal * 2 // 3


def _showdown_work(spot: Spot) -> int:
    per_player = 1 if spot.game is Game.HOLDEM else 3 * comb(spot.random_size, 2) // 2
    return 3 + per_player * len(spot.players)
