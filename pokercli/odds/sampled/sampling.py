"""The engine that estimates equities by playing random deals, thousands at a time.

A hand of a range is dealt in proportion to its weight. In a batch, deal n owns bit n of many large
integers, and that bit position is its *lane*. A `CardLanes` is a list of 52 such integers: for each
card of the deck, the deals that have it. A `Group` is one or more ranges whose hands are drawn
together, so that they never share a card.
"""

from collections import Counter
from itertools import islice
from math import comb

from pokercli.core.chance import seeded
from pokercli.core.errors import HandError, Hint, LimitError
from pokercli.core.games import FULL_BOARD
from pokercli.core.packing import Packed
from pokercli.odds.pots import Pots, margin
from pokercli.odds.sampled.lane_deals import CARD_BITS, draw, laid_out, play
from pokercli.odds.sampled.lanes import CardLanes
from pokercli.odds.spots.groups import Group, draw_together, group_ranges
from pokercli.odds.spots.spot import Spot
from pokercli.odds.work import LIMIT, Advance

_LANES = 20_000
_TRIES = 50_000
_PILOT_TRIES, _PILOT_DEALS = 1_000_000, 100

# The work that each adds to a deal, fitted to timings.
_CARD_WORK, _KEY_WORK, _RANGE_WORK, _DRAW_WORK = 0.06, 0.1, 1.2, 0.7


class Sampling:
    """The engine that estimates equities by playing random deals.

    It plays exactly `trials` deals if that is given. Otherwise it plays until every player's 95%
    margin is about 0.25 percentage points or less, or 0.5 in games without ranges, such as Omaha.
    """

    def __init__(
        self,
        spot: Spot,
        groups: list[Group],
        trials: int | None,
        seed: int | None,
        most_work: float = LIMIT,
    ) -> None:
        # The margin to reach by default, and the trials that reach it even for a coin flip.
        goal, enough = (0.0025, 160_000) if spot.game.has_ranges else (0.005, 40_000)
        self._spot, self._random = spot, seeded(seed)
        self._goal = 0 if trials else goal
        # Ranges that seldom clash are quicker to draw apart.
        apart = [group for holes in spot.ranges for group in group_ranges([holes])]
        seldom = apart and len(draw_together(apart, seeded(0), _PILOT_DEALS)[0]) > _PILOT_DEALS / 2
        self._groups = apart if seldom else groups
        self._tries_per_deal = _tries_per_deal(self._groups)
        self.steps = trials or enough
        each = self._work_per_deal()
        if self.steps > most_work / each:
            limit = f"the limit of about five minutes' work allows {int(most_work / each):,} trials"
            if trials:
                raise LimitError(f"{limit} here")
            fewer = int(most_work / each / 10) + 1
            fix = Hint("widen them, or accept a wider margin with {}", {"trials": fewer})
            raise LimitError(f"these ranges need the same cards so often that {limit}", hint=fix)
        self.cost = self.steps * each

    def _work_per_deal(self) -> float:
        spot, game = self._spot, self._spot.game
        choices = comb(spot.random_size, game.from_hole) * comb(FULL_BOARD, game.from_board)
        return (
            _CARD_WORK * (spot.to_come + spot.random_size * spot.random_players)
            + _KEY_WORK * len(spot.players) * choices
            + _RANGE_WORK * sum(len(holes) > 1 for holes in spot.ranges)
            + _DRAW_WORK * (self._tries_per_deal - 1) * min(len(self._groups), 3)
        )

    def tally(self, advance: Advance) -> Pots:
        pots: Pots = Counter()
        seats = range(len(self._spot.players))
        while left := self.steps - pots.total():
            size = min(left, _LANES)
            every = (1 << size) - 1
            pots += play(*self._deal(size, advance), self._spot.game, every)
            if self._goal and all(margin(pots, seat) <= self._goal for seat in seats):
                break
        return pots

    def _deal(self, size: int, advance: Advance) -> tuple[list[list[CardLanes]], list[CardLanes]]:
        """Deal a batch of `size` deals. Return each player's hole cards, and the five board cards.

        Each of those cards is one `CardLanes`, which says what the card is in each deal.
        """
        spot, every = self._spot, (1 << size) - 1
        holes = [laid_out(hands, every) for hands in self._draw_ranges(size, advance)]
        free = [every if bits & spot.unseen else 0 for bits in CARD_BITS]
        for cards in (cards for hole in holes for cards in hole):
            free = [lanes ^ taken for lanes, taken in zip(free, cards, strict=True)]
        stock = spot.cards_left + spot.random_size * spot.random_players
        dealt = (draw(free, left, every, self._random) for left in range(stock, 0, -1))
        for _ in range(spot.random_players):
            holes.append(list(islice(dealt, spot.random_size)))
        return holes, laid_out([spot.board], every) + list(islice(dealt, spot.to_come))

    def _draw_ranges(self, size: int, advance: Advance) -> list[list[Packed]]:
        """Draw hole cards from the ranges. Return a list of `size` hands for each range.

        If every range has only one hand, nothing is drawn, and each list has just that hand.
        """
        if all(len(holes) == 1 for holes in self._spot.ranges):
            advance(size)
            return list(map(list, self._spot.ranges))
        sets: list[list[int]] = [[] for _ in self._groups]
        while left := size - len(sets[0]):
            tries = min(int(left * self._tries_per_deal), _TRIES)
            fresh = draw_together(self._groups, self._random, tries)
            for kept, drawn in zip(sets, fresh, strict=True):
                kept += drawn[:left]
            advance(len(sets[0]) - (size - left))
        shared = [
            list(group.share_out(self._random, kept))
            for group, kept in zip(self._groups, sets, strict=True)
        ]
        return [hands for players in shared for hands in reversed(players)]


def _tries_per_deal(groups: list[Group]) -> float:
    """Estimate how many draws from the groups it takes to get one in which no card is used twice.

    Raise an error if a trial run finds no such draw.
    """
    if len(groups) < 2:
        return 1
    # A fixed seed, so that whether a spot is refused does not depend on the user's.
    random, tries, deals = seeded(0), 0, 0
    while deals < _PILOT_DEALS and tries < _PILOT_TRIES:
        more = min(tries + _PILOT_DEALS * 10, _TRIES, _PILOT_TRIES - tries)
        deals += len(draw_together(groups, random, more)[0])
        tries += more
    if not deals:
        raise HandError(
            "these ranges cannot be dealt together, or only very rarely:"
            f" all of {_PILOT_TRIES:,} tries needed a card twice"
        )
    return tries / deals
