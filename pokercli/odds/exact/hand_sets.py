"""Sets of an opponent's Hold'em hands: those that can be dealt beside a board, and those that win.

A set of hands is one integer, with a bit for each of the 1,326 hands. So `&` and `|` work on all of
them in one step, and `bit_count` counts them. A board is given by its ranks alone.
"""

from bisect import bisect
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, reduce
from itertools import chain, combinations, combinations_with_replacement
from math import comb
from operator import or_

from pokercli.core.cards import DECK, HAND_SIZE, Card, Rank, Suit
from pokercli.core.games import BOARD_SIZES
from pokercli.core.packing import ALL_RANKS, DIGIT, RankCounts
from pokercli.core.strength import Remembered, Strength
from pokercli.odds.exact.boards import rank_draws

Hands = int
HandsByRanks = dict[RankCounts, Hands]
# A choice of ranks, the number of ways to deal it, and the hands that one of those ways leaves.
Draw = tuple[RankCounts, int, Hands]

# Spades get the lowest bits, so that sets of flushes in spades are short integers.
_HOLES = list(combinations(sorted(DECK, key=lambda card: card.suit), 2))[::-1]
_EVERY_HAND: Hands = (1 << len(_HOLES)) - 1


def draws(stock: RankCounts, suits: Sequence[Suit], most: int) -> list[list[Draw]]:
    """Return each choice of ranks from a `stock`. Item n lists those of n cards, up to `most`.

    The stock says only how many cards of each rank there are. Which suits they have changes no
    count, so if two aces are left after a choice, they are taken to be in the first two `suits`.
    """
    by_size: list[list[Draw]] = [[(0, 1, _EVERY_HAND)], *([] for _ in range(most))]
    for rank, digit in DIGIT.items():
        copies = (stock // digit) & 0xF
        choices = [
            (taken * digit, comb(copies, taken), _without(rank, suits[copies - taken :]))
            for taken in range(copies + 1)
        ]
        by_size = [
            [
                (ranks + more_ranks, ways * more_ways, left & also_left)
                for taken, (more_ranks, more_ways, also_left) in enumerate(choices[: size + 1])
                for ranks, ways, left in by_size[size - taken]
            ]
            for size in range(most + 1)
        ]
    return by_size


def _without(rank: Rank, suits: Iterable[Suit]) -> Hands:
    """Return the hands that do not have this rank in any of these suits."""
    return _EVERY_HAND ^ reduce(or_, [_with_card()[Card(rank, suit)] for suit in suits], 0)


@cache
def _with_card() -> dict[Card, Hands]:
    hands = dict.fromkeys(DECK, 0)
    for bit, hole in enumerate(_HOLES):
        for card in hole:
            hands[card] |= 1 << bit
    return hands


class Opponent:
    """Finds the opponent's hands that beat or tie us on a board.

    Only cards of the given `suits` play. `table` gives the strength of five from their ranks.

    A hand beats us if some five of its seven cards do. Three or more of those five are a *part* of
    the board, which the hand *completes*. So seven cards are never evaluated, only fives, and
    the hands that beat us are those that complete some part of the board to a stronger five.
    """

    def __init__(self, suits: Sequence[Suit], table: Callable[[RankCounts], Strength]) -> None:
        self._with_ranks: HandsByRanks = defaultdict(int)
        for bit, hole in enumerate(_HOLES):
            own = [DIGIT[card.rank] for card in hole if card.suit in suits]
            for ranks in {0, *own, sum(own)}:
                self._with_ranks[ranks] |= 1 << bit
        fives = rank_draws(len(suits) * ALL_RANKS, HAND_SIZE)[-1]
        self._five_of = {table(five): five for five in fives}
        self._strengths = sorted(self._five_of)
        self._reaching = cache(self._find_reaching)

    def compare(self, ours: Mapping[RankCounts, Strength]) -> dict[RankCounts, tuple[Hands, Hands]]:
        """Given our strength on some boards, return the hands that beat it and those that tie.

        The boards are taken from our strongest down, so that each five is added only once.
        """
        waiting, parts, found = self._strengths.copy(), _parts(), {}
        completing: HandsByRanks = defaultdict(int)
        for board in sorted(ours, key=ours.__getitem__, reverse=True):
            while waiting[-1] > ours[board]:
                self._add(waiting.pop(), completing)
            better = _completing_any(parts[board], completing)
            # To tie, a hand needs those ranks of our best five that the board lacks.
            five = self._five_of[ours[board]]
            no_worse = better | self._with_ranks[five - max(parts[five] & parts[board])]
            found[board] = better, no_worse ^ better
        return found

    def beating(self, strength: Strength) -> HandsByRanks:
        """Return the hands that beat one strength, for any board that is looked up."""
        return self._reaching(bisect(self._strengths, strength))

    def _find_reaching(self, start: int) -> HandsByRanks:
        """Return, for any board, the hands that reach the strength at index `start`, or more."""
        completing: HandsByRanks = defaultdict(int)
        for strength in self._strengths[start:]:
            self._add(strength, completing)
        return Remembered(lambda board: _completing_any(_parts()[board], completing))

    def _add(self, strength: Strength, completing: HandsByRanks) -> None:
        """Add the hands that complete each part of the five cards that have this strength."""
        five = self._five_of[strength]
        for part in _parts()[five]:
            completing[part] |= self._with_ranks[five - part]


def _completing_any(parts: Iterable[RankCounts], completing: HandsByRanks) -> Hands:
    hands = 0
    for part in parts:
        hands |= completing[part]
    return hands


@cache
def _parts() -> dict[RankCounts, set[RankCounts]]:
    """Return the parts of every three to five ranks: the ways to pick three or more of them."""
    parts = {}
    for size in BOARD_SIZES:
        for ranks in combinations_with_replacement(DIGIT.values(), size):
            picks = chain(combinations(ranks, 3), combinations(ranks, 4), [ranks])
            parts[sum(ranks)] = set(map(sum, picks))
    return parts
