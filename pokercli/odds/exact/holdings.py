"""The strength of hole cards on many boards, for the engines that count."""

from collections.abc import Callable
from functools import cache
from itertools import combinations

from pokercli.core.cards import Suit
from pokercli.core.games import Game
from pokercli.core.packing import COUNTS_FIELD, DIGIT, Packed, RankCounts, descending, suit_ranks
from pokercli.core.strength import Strength, evaluator_for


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


def strength_on_board(game: Game) -> Callable[[Packed, Packed], Strength]:
    """Return the function that gives the strength of hole cards on a board."""
    evaluator = evaluator_for(game.rules)

    def best(table: Callable[[int], Strength], hole: int, board: int) -> Strength:
        own, shared = _choices(hole, game.from_hole), _choices(board, from_board)
        return max([table(one + part) for one in own for part in shared], default=0)

    def of_best_choice(hole: Packed, board: Packed) -> Strength:
        found = best(evaluator.unsuited, hole & COUNTS_FIELD, board & COUNTS_FIELD)
        for suit in range(len(Suit)):
            if (shown := suit_ranks(board, suit)).bit_count() >= from_board:
                found = max(found, best(evaluator.suited, suit_ranks(hole, suit), shown))
        return found

    from_board, strength = game.from_board, evaluator.strength
    return of_best_choice if game.from_hole else lambda hole, board: strength(hole + board)


@cache
def _choices(counts: RankCounts, how_many: int) -> tuple[RankCounts, ...]:
    digits = [DIGIT[rank] for rank in descending(counts)]
    return tuple(set(map(sum, combinations(digits, how_many))))
