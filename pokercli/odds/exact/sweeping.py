"""Two ranges after the flop: on each finished board, one sweep from the weakest hand up."""

from collections import Counter, defaultdict
from itertools import combinations
from math import comb, inf

from pokercli.core.cards import DECK
from pokercli.core.errors import HandError
from pokercli.core.games import FULL_BOARD
from pokercli.core.packing import CARDS_FIELD, Packed, card_count, cards_in
from pokercli.core.strength import Strength, evaluator_for
from pokercli.odds.exact.matchups import Renaming, keeping_if_least
from pokercli.odds.pots import Pots
from pokercli.odds.spots.groups import CLASH
from pokercli.odds.spots.spot import Spot
from pokercli.odds.work import Advance

# The indexes of a hand's two cards, and its weights in the first range and the second.
_Entry = tuple[int, int, int, int]

_BOARD_WORK, _HAND_WORK = 20, 1.0


class Sweeping:
    """The engine whose work grows with the sum of two ranges' sizes, not with their product."""

    def __init__(self, spot: Spot, renamings: list[Renaming]) -> None:
        self._spot, self._renamings = spot, renamings
        self.steps = comb(card_count(spot.unseen), spot.to_come)
        self.cost = inf
        if len(spot.players) == 2 and spot.game.has_ranges and spot.to_come < FULL_BOARD:
            self._hands = self._entries()
            self.cost = self.steps / len(renamings) * (_BOARD_WORK + _HAND_WORK * len(self._hands))

    def _entries(self) -> dict[Packed, _Entry]:
        cards = enumerate(cards_in(self._spot.unseen))
        ranges = [player.holes for player in self._spot.players]
        entries = {}
        for (one, card), (other, other_card) in combinations(cards, 2):
            hole = card + other_card
            first, second = (1 if holes is None else holes.get(hole, 0) for holes in ranges)
            if first or second:
                entries[hole] = one, other, first, second
        return entries

    def tally(self, advance: Advance) -> Pots:
        spot, strength = self._spot, evaluator_for(self._spot.game.rules).strength
        wins = unbeaten = 0
        for draw in map(sum, combinations(cards_in(spot.unseen), spot.to_come)):
            advance(1)
            if keeping := keeping_if_least(draw, self._renamings):
                board, taken = spot.board + draw, draw & CARDS_FIELD
                levels: dict[Strength, list[_Entry]] = defaultdict(list)
                for hole, entry in self._hands.items():
                    if not hole & taken:
                        levels[strength(hole + board)].append(entry)
                above, level_or_above = _sweep([levels[level] for level in sorted(levels)])
                family = len(self._renamings) // len(keeping)
                wins += family * above
                unbeaten += family * level_or_above
        deals = _sweep([list(self._hands.values())])[1] * comb(spot.cards_left, spot.to_come)
        if not deals:
            raise HandError(CLASH)
        return +Counter({0b01: wins, 0b11: unbeaten - wins, 0b10: deals - unbeaten})


def _sweep(levels: list[list[_Entry]]) -> tuple[int, int]:
    """The weight of the match-ups that the first range wins, and of those that it does not lose.

    Running totals for each card take out the second range's hands that share a card with the
    first's. The very same hand is taken out twice in that way, and so is put back once.
    """
    wins = unbeaten = passed = 0
    with_card = [0] * len(DECK)
    for level in levels:
        for one, other, first, _ in level:
            wins += first * (passed - with_card[one] - with_card[other])
        for one, other, _, second in level:
            passed += second
            with_card[one] += second
            with_card[other] += second
        for one, other, first, second in level:
            unbeaten += first * (passed - with_card[one] - with_card[other] + second)
    return wins, unbeaten
