"""The outcome of every board for one match-up, counted rather than listed.

Flushes aside, only a board's ranks matter, so each choice of ranks is played once and weighted
by the ways to deal it. A board has three or more cards of at most one suit, so the boards that
give somebody a flush can then be corrected one suit at a time. See docs/equity.md.
"""

from collections import Counter, defaultdict
from functools import lru_cache
from itertools import combinations
from math import comb, prod

from pokercli.core.cards import Rank, Suit
from pokercli.core.errors import HandError
from pokercli.core.games import FULL_BOARD, Game
from pokercli.core.packing import COUNTS_FIELD, DIGIT, RankCounts, RankSet, suit_ranks
from pokercli.core.strength import Strength, evaluator_for
from pokercli.odds.holdings import strength_on_board, strengths_on
from pokercli.odds.matchups import (
    CLASH,
    Group,
    Matchup,
    distinct_matchups,
    hole_ranks,
    most_matchups,
    suited_holes,
    symmetries,
)
from pokercli.odds.pots import Pots, Winners, winners_of
from pokercli.odds.spot import Spot
from pokercli.odds.work import Advance, showdown_work

_Draws = dict[RankCounts, int]  # Choices of ranks, each with the ways to deal it.
_Boards = dict[Winners, int]
_Outcomes = dict[RankCounts, tuple[Strength, Winners]]

_BOARDS_REMEMBERED = 100_000
_FEW_MATCHUPS = 3000

# The work of each step, and what it adds for each choice of ranks, fitted to timings.
_MATCHUP_WORK = 12
_RANKS_WORK, _RANKS_WORK_PER_HAND = 60, 0.2
_FLUSH_WORK, _FLUSH_WORK_PER_DRAW = 10, 0.5


class Counting:
    """The engine that counts the boards of every distinct match-up."""

    def __init__(self, spot: Spot, groups: list[Group]) -> None:
        self._spot = spot
        self._renamings = symmetries(spot)
        self.steps = most_matchups(spot, groups)
        self.cost = self._cost()

    def tally(self, advance: Advance) -> Pots:
        counter = BoardCounter(self._spot)
        pots: Pots = Counter()
        for matchup, family_size in distinct_matchups(self._spot, self._renamings):
            for winners, boards in counter.count(matchup).items():
                pots[winners] += boards * family_size
            advance(family_size)
        if not pots:
            raise HandError(CLASH)
        return pots

    def _cost(self) -> float:
        spot = self._spot
        matchups, rank_counts, corrections = self._distinct_steps()
        if not spot.to_come:
            return matchups * showdown_work(spot)
        players, draws = len(spot.players), _rank_choices(spot.to_come)
        # Choosing among hole cards makes every look-up dearer.
        hands = 2 + players * (spot.random_size + 2 if spot.game.from_hole else 1)
        return (
            matchups * (_MATCHUP_WORK + players)
            + rank_counts * (_RANKS_WORK + _RANKS_WORK_PER_HAND * draws * hands)
            + corrections
            * (_FLUSH_WORK + _FLUSH_WORK_PER_DRAW * draws * (spot.game.from_hole or 1))
        )

    def _distinct_steps(self) -> tuple[int, int, int]:
        """How many distinct match-ups there are, and how many of the two steps that they share."""
        spot, matchups = self._spot, self.steps // len(self._renamings)
        if matchups > _FEW_MATCHUPS:
            shapes = prod(len({hole & COUNTS_FIELD for hole in holes}) for holes in spot.ranges)
            shapes *= _rank_choices(spot.random_size) ** spot.random_players
            unknown = spot.random_players + sum(len(holes) > 1 for holes in spot.ranges)
            suited_shapes = min(matchups, shapes * spot.random_size**unknown)
            return matchups, min(matchups, shapes * unknown), suited_shapes * len(Suit)
        listed = [matchup for matchup, _ in distinct_matchups(spot, self._renamings)]
        corrections = {
            (hole_ranks(one), suited_holes(one, suit)) for one in listed for suit in Suit
        }
        return len(listed), len({ranks for ranks, _ in corrections}), len(corrections)


def _needed_for_flush(hole: RankSet, game: Game) -> int:
    """How many cards of a suit the board needs to give a flush to this holding in the suit."""
    if not game.from_hole:
        return game.rules.size - hole.bit_count()
    return game.from_board if hole.bit_count() >= game.from_hole else FULL_BOARD + 1


def _rank_choices(size: int) -> int:
    """How many choices of ranks so many cards have, at most."""
    return comb(len(Rank) + size - 1, size)


class BoardCounter:
    """Counts boards for the match-ups of one spot, reusing what neighbours have in common."""

    def __init__(self, spot: Spot) -> None:
        self._spot = spot
        self._to_come = spot.to_come
        self._unseen = spot.unseen
        self._evaluator = evaluator_for(spot.game.rules)
        self._strength = strength_on_board(spot.game)
        remembered = min(_BOARDS_REMEMBERED // _rank_choices(spot.to_come), 4096)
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
            {
                seat: strengths_on(boards, hole, self._evaluator.unsuited, spot.game)
                for seat, hole in enumerate(holes)
            }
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
