"""The strength of hole cards on many boards, for the engines that count."""

from collections.abc import Callable
from functools import cache
from itertools import combinations

from pokercli.core.games import Game
from pokercli.core.packing import DIGIT, RankCounts, descending
from pokercli.core.strength import Strength


def strengths_on(
    boards: list[RankCounts], hole: RankCounts, table: Callable[[int], Strength], game: Game
) -> list[Strength]:
    """Return the strength of a player's best hand on each of the boards, from ranks alone.

    `table` gives the strength of some ranks. It is an `Evaluator`'s `unsuited`, which ignores
    flushes, or its `suited`, for which `hole` and `boards` have the ranks of one suit only.
    """
    if not game.from_hole:
        return [table(hole + board) for board in boards]
    own = _choices(hole, game.from_hole)
    shared = [_choices(board, game.from_board) for board in boards]
    best_with = {part: max([table(part + one) for one in own]) for part in set().union(*shared)}
    return [max(map(best_with.__getitem__, parts)) for parts in shared]


@cache
def _choices(counts: RankCounts, how_many: int) -> tuple[RankCounts, ...]:
    digits = [DIGIT[rank] for rank in descending(counts)]
    return tuple(set(map(sum, combinations(digits, how_many))))
