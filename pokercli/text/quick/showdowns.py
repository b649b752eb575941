"""The fast path of `compare`, for its usual lines: `As Kd | Qh Qc | board ...`, or ten cards.

Any other line, and any invalid line, is left to the ordinary code. A property test checks that the
fast path and the ordinary code give the same results.
"""

from collections.abc import Iterator

from pokercli.core.games import BOARD_SIZES, Game
from pokercli.core.notation import PACKED_WORDS
from pokercli.core.packing import Hand, card_count
from pokercli.core.ranking import Ranking
from pokercli.core.showdown import Seating, Settled
from pokercli.core.strength import evaluator_for
from pokercli.core.values import values_for

_TWO_SEATS = Seating((1, 2), 2)
_LONGEST_LINE = 200


def has_quick_showdowns(game: Game) -> bool:
    """Return whether the fast path can settle a game's showdowns.

    The highest hand must win the whole pot, with no rule on how many hole cards it has to use.
    """
    return not (game.from_hole or game.low or game.rules.low_wins)


def quick_showdowns(block: bytes, game: Game, usual_board: Hand) -> Iterator[Settled | None]:
    """Yield the showdown on each line of a block, or None to leave it to the plain code."""
    strength, values = evaluator_for(game.rules).strength, values_for(game.rules)
    card_named, size = PACKED_WORDS.__getitem__, game.rules.size
    for line in block[:-1].decode("utf-8", "replace").replace(" vs ", " | ").split("\n"):
        if len(line) > _LONGEST_LINE:
            yield None
            continue
        seats, has_board, shown = line.partition(" board ")
        left, has_bar, right = (seats.removesuffix(" |") if has_board else seats).partition("|")
        first, second = left.split(), right.split()
        is_bare = not (has_bar or has_board or usual_board)
        # Only single spaces leave no doubt about where bare cards divide.
        if is_bare and len(first) == 2 * size and " ".join(first) == line:
            first, second = first[:size], first[size:]
        try:
            board = tuple(map(card_named, shown.split())) if has_board else usual_board
            one = (*map(card_named, first), *board)
            other = (*map(card_named, second), *board)
        except KeyError:
            yield None
            continue
        in_one, in_other, shared = sum(one), sum(other), len(board)
        sizes = game.hole_sizes if has_board or board else game.hand_sizes
        different = card_count((in_one + in_other - sum(board)) & game.deck)
        if (
            (has_board and shared not in BOARD_SIZES)
            or len(one) - shared not in sizes
            or len(other) - shared not in sizes
            or different != len(one) + len(other) - shared
        ):
            yield None
            continue
        ours, theirs = strength(in_one), strength(in_other)
        winners = (1,) if ours > theirs else (2,) if theirs > ours else (1, 2)
        rankings = [Ranking(one, in_one, values[ours]), Ranking(other, in_other, values[theirs])]
        yield Settled(winners, rankings, _TWO_SEATS, board, game)
