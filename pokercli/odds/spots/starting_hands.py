"""A *starting hand* is two ranks, and whether they are suited: AA, AKs, T9o."""

from functools import cache

from pokercli.core.cards import RANK_LETTERS, Card, Rank
from pokercli.core.games import Game
from pokercli.core.packing import UNPACKED, Packed, cards_in


@cache
def starting_hand(hole: Packed) -> str:
    high, low = high_and_low(hole)
    return _name(high.rank, low.rank, suited=high.suit is low.suit)


def high_and_low(hole: Packed) -> tuple[Card, Card]:
    low, high = (UNPACKED[card] for card in cards_in(hole))
    return high, low


def chart(game: Game) -> list[list[str]]:
    """Return the names of all starting hands in a square, as players lay them out.

    Aces come first, pairs are on the diagonal, and suited hands are above it.
    """
    ranks = game.rules.ranks[::-1]
    return [
        [_name(max(row, column), min(row, column), suited=row > column) for column in ranks]
        for row in ranks
    ]


def _name(high: Rank, low: Rank, *, suited: bool) -> str:
    letters = RANK_LETTERS[high] + RANK_LETTERS[low]
    if high is low:
        return letters
    return letters + ("s" if suited else "o")
