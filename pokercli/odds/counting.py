"""The outcome of every board for one match-up, counted rather than listed.

Flushes aside, only a board's ranks matter, so each choice of ranks is played once and weighted
by the ways to deal it. A board has three or more cards of at most one suit, so the boards that
give somebody a flush can then be corrected one suit at a time. See docs/equity.md.
"""

from collections import defaultdict
from functools import lru_cache
from itertools import combinations
from math import comb

from pokercli.core.cards import Suit
from pokercli.core.games import (
    board_cards_for_flush,
    flush_strengths,
    strength_on_board,
    unsuited_strengths,
)
from pokercli.core.packing import (
    COUNTS_FIELD,
    DIGIT,
    WHOLE_DECK,
    RankCounts,
    RankSet,
    suit_ranks,
)
from pokercli.core.strength import Strength
from pokercli.odds.matchups import Matchup, hole_ranks, suited_holes
from pokercli.odds.pots import Winners, winners_of
from pokercli.odds.spot import Spot
from pokercli.odds.work import rank_choices

_Draws = dict[RankCounts, int]  # Choices of ranks, each with the ways to deal it.
_Boards = dict[Winners, int]
_Outcomes = dict[RankCounts, tuple[Strength, Winners]]

_BOARDS_REMEMBERED = 100_000


class BoardCounter:
    """Counts boards for the match-ups of one spot, reusing what neighbours have in common."""

    def __init__(self, spot: Spot) -> None:
        self._spot = spot
        self._to_come = spot.to_come
        self._unseen = WHOLE_DECK - spot.board - spot.dead
        self._strength = strength_on_board(spot.game)
        remembered = min(_BOARDS_REMEMBERED // rank_choices(spot.to_come), 4096)
        self._by_ranks = lru_cache(remembered)(self._by_ranks_alone)
        self._correction = lru_cache(4096)(self._flush_correction)

    def count(self, matchup: Matchup) -> _Boards:
        spot = self._spot
        if not self._to_come:
            return {winners_of([self._strength(hole, spot.board) for hole in matchup]): 1}
        stock = self._unseen - sum(matchup)
        holes = hole_ranks(matchup)
        pots = self._by_ranks(holes)[1].copy()
        for suit in Suit:
            suited = suited_holes(matchup, suit)
            shown, left = suit_ranks(spot.board, suit), suit_ranks(stock, suit)
            for winners, boards in self._correction(holes, suited, shown, left).items():
                pots[winners] += boards
        return pots

    def _stock(self, holes: tuple[RankCounts, ...]) -> RankCounts:
        return (self._unseen & COUNTS_FIELD) - sum(holes)

    def _by_ranks_alone(self, holes: tuple[RankCounts, ...]) -> tuple[_Outcomes, _Boards]:
        """The best strength and its holders for each draw, and their tally, with no flushes."""
        spot = self._spot
        draws = rank_draws(self._stock(holes), self._to_come)[-1]
        shown = spot.board & COUNTS_FIELD
        boards = [shown + draw for draw in draws]
        bests, winners = _play(
            {seat: unsuited_strengths(hole, boards, spot.game) for seat, hole in enumerate(holes)}
        )
        tally: _Boards = defaultdict(int)
        for holders, ways in zip(winners, draws.values(), strict=True):
            tally[holders] += ways
        return dict(zip(draws, zip(bests, winners, strict=True), strict=True)), tally

    def _flush_correction(
        self,
        holes: tuple[RankCounts, ...],
        suited: tuple[RankSet, ...],
        shown: RankSet,
        left: RankSet,
    ) -> _Boards:
        """The boards that change hands through flushes in one suit.

        Of that suit, each player holds `suited`, the board has `shown` and the stock has `left`.
        """
        game = self._spot.game
        needs = [board_cards_for_flush(hole, game) - shown.bit_count() for hole in suited]
        fewest = max(min(needs), 0)
        moved: _Boards = defaultdict(int)
        if fewest > self._to_come:
            return moved
        outcomes = self._by_ranks(holes)[0]
        other_suits = rank_draws(self._stock(holes) - left, self._to_come - fewest)
        digits = [digit for digit in DIGIT.values() if digit & left]
        for size in range(fewest, self._to_come + 1):
            draws = list(map(sum, combinations(digits, size)))
            boards = [shown + draw for draw in draws]
            flushes = {
                seat: flush_strengths(hole, boards, game)
                for seat, hole in enumerate(suited)
                if size >= needs[seat]
            }
            rests = list(other_suits[self._to_come - size].items())
            for draw, best_flush, takers in zip(draws, *_play(flushes), strict=True):
                for rest, ways in rests:
                    best, winners = outcomes[draw + rest]
                    if winners != takers and best < best_flush:
                        moved[winners] -= ways
                        moved[takers] += ways
        return moved


def _play(strengths: dict[int, list[Strength]]) -> tuple[list[Strength], list[Winners]]:
    """From each seat's strength on each board: the best strength on each, and who has it."""
    (first, bests), *others = strengths.items()
    bests, winners = bests.copy(), [1 << first] * len(bests)
    for seat, column in others:
        for index, strength in enumerate(column):
            if strength > bests[index]:
                bests[index], winners[index] = strength, 1 << seat
            elif strength == bests[index]:
                winners[index] |= 1 << seat
    return bests, winners


def rank_draws(stock: RankCounts, most: int) -> list[_Draws]:
    """For each size up to `most`, the ranks that can be drawn from a stock.

    >>> rank_draws(0x34, 2)[2]  # Two cards from three threes and four twos.
    {32: 3, 17: 12, 2: 6}
    """
    return _draws([(digit, stock // digit & 0xF) for digit in DIGIT.values()], most)


def _draws(ranks: list[tuple[int, int]], most: int) -> list[_Draws]:
    sizes = range(most + 1)
    if len(ranks) == 1:
        ((digit, copies),) = ranks
        return [{size * digit: comb(copies, size)} if size <= copies else {} for size in sizes]
    middle = len(ranks) // 2
    low, high = _draws(ranks[:middle], most), _draws(ranks[middle:], most)
    return [
        {
            low_ranks + high_ranks: low_ways * high_ways
            for from_low in range(size + 1)
            for low_ranks, low_ways in low[from_low].items()
            for high_ranks, high_ways in high[size - from_low].items()
        }
        for size in sizes
    ]
