"""Random deals, each as likely as any other."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from pokercli.core.chance import Chance
from pokercli.core.errors import HandError, Hint, LimitError
from pokercli.core.packing import CARDS_FIELD, cards_in
from pokercli.odds.holdings import strength_on_board
from pokercli.odds.matchups import Group, Matchup
from pokercli.odds.pots import Pots, Winners, margin, winners_of
from pokercli.odds.spot import Spot
from pokercli.odds.work import LIMIT, PATIENCE, Advance, showdown_work

_PILOT_DRAWS = 1_000_000
_PILOT_DEALS = 100
_TRIALS_PER_ROUND = 2_000
_FEWEST_TRIALS = 20_000


class Sampling:
    """The engine that plays random deals: so many `trials`, or enough for the usual margin."""

    def __init__(self, spot: Spot, groups: list[Group], trials: int | None, seed: int) -> None:
        # The margin to reach by default, and the trials that reach it even for a coin flip.
        goal, enough = (0.0025, 160_000) if spot.game.has_ranges else (0.005, 40_000)
        each = showdown_work(spot) + spot.random_players + draws_per_deal(groups) * 2 // 3
        self._winners = sampled_winners(spot, groups, seed)
        self._seats = range(len(spot.players))
        self._goal = 0 if trials else goal
        self.steps = trials or enough
        self.cost: float = self.steps * each
        if trials and self.cost > LIMIT:
            raise LimitError(
                f"the limit of about five minutes' work allows {LIMIT // each:,} trials here"
            )
        if not trials and self.cost > PATIENCE:
            raise LimitError(
                "these ranges need the same cards so often"
                " that the usual margin would take minutes",
                hint=Hint(
                    "widen them, or accept a wider margin with {}",
                    {"trials": PATIENCE // each // 4},
                ),
            )

    def tally(self, advance: Advance) -> Pots:
        pots: Pots = Counter()
        for done in range(0, self.steps, _TRIALS_PER_ROUND):
            if done >= _FEWEST_TRIALS and all(margin(pots, s) <= self._goal for s in self._seats):
                break
            pots.update(islice(self._winners, min(_TRIALS_PER_ROUND, self.steps - done)))
            advance(_TRIALS_PER_ROUND)
        return pots


def draws_per_deal(groups: list[Group]) -> int:
    """Estimate how often the ranges must be drawn for them to come out without a clash."""
    # A fixed seed, so that whether a spot is refused does not depend on the user's.
    deals = 0
    for draws, drawn in enumerate(islice(_draw_ranges(groups, Chance(0)), _PILOT_DRAWS), 1):
        deals += drawn is not None
        if deals == _PILOT_DEALS:
            return draws // deals
    if not deals:
        raise HandError(
            "these ranges cannot be dealt together, or only very rarely:"
            f" all of {_PILOT_DRAWS:,} tries needed a card twice"
        )
    return _PILOT_DRAWS // deals


def sampled_winners(spot: Spot, groups: list[Group], seed: int) -> Iterator[Winners]:
    """The winners of one random deal after another, without end."""
    strength = strength_on_board(spot.game)
    stock = [(card & CARDS_FIELD, card) for card in cards_in(spot.unseen)]
    sizes = [spot.random_size] * spot.random_players + [spot.to_come]
    chance = Chance(seed)
    fraction, stock_size = chance.fraction, len(stock)
    for used, matchup in filter(None, _draw_ranges(groups, chance)):
        # Whatever the ranges took, as many cards are left, so these need no redrawing.
        holes = list(matchup)
        for size in sizes:
            cards = 0
            while size:
                bit, card = stock[int(fraction() * stock_size)]
                if not used & bit:
                    used |= bit
                    cards += card
                    size -= 1
            holes.append(cards)
        board = spot.board + holes.pop()
        yield winners_of([strength(hole, board) for hole in holes])


def _draw_ranges(groups: list[Group], chance: Chance) -> Iterator[tuple[int, Matchup] | None]:
    """Hands for all the ranges, or None for a clash: redrawing only one would skew the odds."""
    fraction = chance.fraction
    while True:
        used = 0
        matchup: Matchup = ()
        for group in groups:
            cards, holes = group[int(fraction() * len(group))]
            if used & cards:
                yield None
                break
            used |= cards
            matchup += holes
        else:
            yield used, matchup
