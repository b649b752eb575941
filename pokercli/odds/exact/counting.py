"""The exact engine that goes through the match-ups, and counts who wins the boards of each.

A *match-up* is the hole cards of every player. Match-ups that differ only by a swap of suits have
the same result, so only one of them is counted, and its result is multiplied.
"""

from collections import Counter
from math import comb, prod

from pokercli.core.cards import Suit
from pokercli.core.errors import HandError
from pokercli.core.packing import COUNTS_FIELD
from pokercli.odds.exact.boards import BoardCounter, rank_choices
from pokercli.odds.exact.matchups import Renaming, distinct_matchups, hole_ranks, suited_holes
from pokercli.odds.pots import Pots
from pokercli.odds.spots.groups import CLASH, Group
from pokercli.odds.spots.spot import Spot
from pokercli.odds.work import Advance

_FEW_MATCHUPS = 3000

# The work of each step, and what it adds for each choice of ranks, fitted to timings.
_MATCHUP_WORK = 12
_RANKS_WORK, _RANKS_WORK_PER_HAND = 60, 0.2
_FLUSH_WORK, _FLUSH_WORK_PER_DRAW = 10, 0.5


class Counting:
    def __init__(self, spot: Spot, groups: list[Group], renamings: list[Renaming]) -> None:
        self._spot, self._renamings = spot, renamings
        size, randoms = spot.random_size, range(1, spot.random_players + 1)
        # The number of match-ups if there is one group, and otherwise more than that.
        self.steps = prod(group.matchups for group in groups)
        self.steps *= prod(comb(spot.cards_left + players * size, size) for players in randoms)
        self.cost = self._cost()

    def tally(self, advance: Advance) -> Pots:
        spot, ranges = self._spot, self._spot.ranges
        counter = BoardCounter(spot.game, spot.board, spot.unseen)
        pots: Pots = Counter()
        for matchup, family_size in distinct_matchups(spot, self._renamings):
            weight = family_size * prod(map(dict.__getitem__, ranges, matchup))
            for winners, boards in counter.count(matchup).items():
                pots[winners] += boards * weight
            advance(family_size)
        if not pots:
            raise HandError(CLASH)
        return pots

    def _cost(self) -> float:
        spot = self._spot
        matchups, rank_counts, corrections = self._distinct_steps()
        players, draws = len(spot.players), rank_choices(spot.to_come)
        if not spot.to_come and not spot.game.low:
            choices = comb(spot.random_size, spot.game.from_hole)
            return matchups * (3 + players * (3 * choices // 2))
        # Choosing among hole cards makes every look-up dearer.
        hands = 2 + players * (spot.random_size + 2 if spot.game.from_hole else 1)
        hands *= 2 if spot.game.low else 1
        return (
            matchups * (_MATCHUP_WORK + players)
            + rank_counts * (_RANKS_WORK + _RANKS_WORK_PER_HAND * draws * hands)
            + corrections
            * (_FLUSH_WORK + _FLUSH_WORK_PER_DRAW * draws * (spot.game.from_hole or 1))
        )

    def _distinct_steps(self) -> tuple[int, int, int]:
        """Estimate how often each of the three costly steps of a count will run.

        Return the numbers of match-ups to visit, of counts of boards by their ranks alone, and of
        corrections to those counts for flushes in one suit. `BoardCounter` caches the last two, so
        match-ups can share them.
        """
        spot, matchups = self._spot, self.steps // len(self._renamings)
        if matchups > _FEW_MATCHUPS:
            shapes = prod(len({hole & COUNTS_FIELD for hole in holes}) for holes in spot.ranges)
            shapes *= rank_choices(spot.random_size) ** spot.random_players
            unknown = spot.random_players + sum(len(holes) > 1 for holes in spot.ranges)
            suited_shapes = min(matchups, shapes * spot.random_size**unknown)
            return matchups, min(matchups, shapes * unknown), suited_shapes * len(Suit)
        listed = [matchup for matchup, _ in distinct_matchups(spot, self._renamings)]
        corrections = {
            (hole_ranks(one), suited_holes(one, suit)) for one in listed for suit in Suit
        }
        return len(listed), len({ranks for ranks, _ in corrections}), len(corrections)
