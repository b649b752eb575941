"""Counting how many boards each player wins with given hole cards, without playing every board.

A *match-up* is the hole cards of every player. A *choice of ranks* is the ranks of the board cards
still to come, without their suits: "a king and a seven" stands for up to 16 pairs of cards.

Flushes aside, only a board's ranks matter, so each choice of ranks is played once and weighted by
the ways to deal it. The counts are then corrected for the boards that give somebody a flush, one
suit at a time. No board is corrected twice: a flush needs three board cards of its suit, and five
cards cannot include three of each of two suits. See docs/equity.md.
"""

from collections import defaultdict
from collections.abc import Callable
from functools import lru_cache, partial
from itertools import combinations
from math import comb
from weakref import proxy

from pokercli.core.cards import Rank, Suit
from pokercli.core.games import FULL_BOARD, Game
from pokercli.core.packing import (
    COUNTS_FIELD,
    DIGIT,
    Packed,
    RankCounts,
    RankSet,
    card_count,
    suit_ranks,
)
from pokercli.core.rules import Rules
from pokercli.core.strength import NO_HAND, Strength, evaluator_for
from pokercli.odds.exact.holdings import strengths_on
from pokercli.odds.exact.matchups import Matchup, hole_ranks, suited_holes
from pokercli.odds.pots import LOW_AT, Winners

_Draws = dict[RankCounts, int]  # Choices of ranks, each with the ways to deal it.
_Boards = dict[Winners, int]
_Outcomes = dict[RankCounts, tuple[Strength, Winners]]
# Takes each seat's strengths on a list of boards. Gives the best strength on each board, and the
# label under which that board is counted: usually its winners.
Play = Callable[[dict[int, list[Strength]]], tuple[list[Strength], list[int]]]

_BOARDS_REMEMBERED = 100_000


def _needed_for_flush(hole: RankSet, game: Game) -> int:
    """Return how many cards of one suit the board must have to give a player a flush.

    `hole` is the ranks that the player holds in that suit. If the game demands more hole cards of
    the suit than that, as Omaha can, the result is more cards than a board has.
    """
    if not game.from_hole:
        return game.rules.size - hole.bit_count()
    return game.from_board if hole.bit_count() >= game.from_hole else FULL_BOARD + 1


def rank_choices(size: int) -> int:
    """Return an upper limit on the number of choices of ranks that `size` cards have."""
    return comb(len(Rank) + size - 1, size)


def _find_winners(strengths: dict[int, list[Strength]]) -> tuple[list[Strength], list[Winners]]:
    (first, bests), *others = strengths.items()
    bests, winners = bests.copy(), [1 << first] * len(bests)
    for seat, column in others:
        for index, strength in enumerate(column):
            if strength > bests[index]:
                bests[index], winners[index] = strength, 1 << seat
            elif strength == bests[index]:
                winners[index] |= 1 << seat
    return bests, winners


class BoardCounter:
    """Counts how many boards each set of winners takes, with caches that match-ups share."""

    def __init__(
        self, game: Game, board: Packed, unseen: Packed, play: Play = _find_winners
    ) -> None:
        self._game, self._board, self._unseen, self._play = game, board, unseen, play
        self._to_come = FULL_BOARD - card_count(board)
        self._evaluator = evaluator_for(game.rules)
        remembered = min(_BOARDS_REMEMBERED // rank_choices(self._to_come), 4096)
        # Without a proxy, a cycle would keep each finished spot's caches in memory.
        this = proxy(self)
        self._by_ranks = lru_cache(remembered)(partial(BoardCounter._by_ranks_alone, this))
        self._correction = lru_cache(4096)(partial(BoardCounter._flush_correction, this))

    def count(self, matchup: Matchup) -> _Boards:
        if not (self._to_come or self._game.from_hole or self._game.low):
            strengths = [self._evaluator.strength(hole + self._board) for hole in matchup]
            best = max(strengths)
            return {sum([1 << seat for seat, one in enumerate(strengths) if one == best]): 1}
        stock = self._unseen - sum(matchup)
        holes = hole_ranks(matchup)
        pots = self._by_ranks(holes)[1].copy()
        for suit in Suit:
            suited = suited_holes(matchup, suit)
            shown, left = suit_ranks(self._board, suit), suit_ranks(stock, suit)
            for winners, boards in self._correction(holes, suited, shown, left).items():
                pots[winners] += boards
        return pots

    def _stock(self, holes: tuple[RankCounts, ...]) -> RankCounts:
        return (self._unseen & COUNTS_FIELD) - sum(holes)

    def _by_ranks_alone(self, holes: tuple[RankCounts, ...]) -> tuple[_Outcomes, _Boards]:
        """Find who wins with each choice of ranks, as if there were no flushes.

        Return two mappings: from each choice of ranks to the best strength and its winners, and
        from each set of winners to the number of boards that they take.
        """
        game = self._game
        draws = rank_draws(self._stock(holes), self._to_come)[-1]
        boards = [(self._board & COUNTS_FIELD) + draw for draw in draws]

        def play(rules: Rules) -> tuple[list[Strength], list[Winners]]:
            table = evaluator_for(rules).unsuited
            return self._play(
                {seat: strengths_on(boards, hole, table, game) for seat, hole in enumerate(holes)}
            )

        bests, winners = play(game.rules)
        if game.low:  # Suits never change a low.
            halves = zip(winners, *play(game.low), strict=True)
            winners = [
                high if best_low == NO_HAND else high | (low << LOW_AT)
                for high, best_low, low in halves
            ]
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
        """Return how many boards each set of winners gains or loses by flushes in one suit.

        Of that suit, the players hold the ranks `suited`, the board has `shown`, and the undealt
        cards have `left`.
        """
        game = self._game
        needs = [_needed_for_flush(hole, game) - shown.bit_count() for hole in suited]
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
                seat: strengths_on(boards, hole, self._evaluator.suited, game)
                for seat, hole in enumerate(suited)
                if size >= needs[seat]
            }
            rests = list(other_suits[self._to_come - size].items())
            for draw, best_flush, takers in zip(draws, *self._play(flushes), strict=True):
                for rest, ways in rests:
                    best, winners = outcomes[draw + rest]
                    if winners != takers and best < best_flush:
                        moved[winners] -= ways
                        moved[takers | (winners >> LOW_AT << LOW_AT)] += ways
        return moved


def rank_draws(stock: RankCounts, most: int) -> list[_Draws]:
    """Return the choices of ranks that can be drawn from `stock`, the rank counts of some cards.

    Item n of the list is for drawing n cards, from 0 to `most`. It maps each choice of ranks to the
    number of ways to deal it.

    >>> rank_draws(0x34, 2)[2]  # Two cards from three threes and four twos.
    {32: 3, 17: 12, 2: 6}
    """
    return _draws([(digit, (stock // digit) & 0xF) for digit in DIGIT.values()], most)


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
