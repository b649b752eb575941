"""The exact engine for two ranges, on a flop or later.

For each way to finish the board, it sorts the hands of both ranges by strength. One pass from the
weakest to the strongest, a *sweep*, then finds how much of the second range each hand of the first
beats or ties.

A *match-up* is a hand from each range, with no card in common, and its weight is the product of
theirs. *Pots* are the total weight of the deals that each set of winners takes. A *renaming* is a
swap of suits that leaves the board, the dead cards and both ranges unchanged.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator
from functools import cached_property
from itertools import combinations
from math import comb, inf
from typing import TypeVar

from pokercli.core.cards import DECK
from pokercli.core.games import FULL_BOARD
from pokercli.core.packing import CARDS_FIELD, Packed, card_count, cards_in
from pokercli.core.strength import Strength, evaluator_for
from pokercli.odds.exact.matchups import Renaming, keeping_if_least, least_renamed
from pokercli.odds.pots import Pots, heads_up
from pokercli.odds.spots.spot import Spot
from pokercli.odds.work import Advance

K = TypeVar("K", bound=Hashable)

# The indexes of a hand's two cards, its weights in the first range and the second, and its own.
_Entry = tuple[int, int, int, int, int]
_Levels = list[list[_Entry]]  # Hands of equal strength, the weakest first.

_BOARD_WORK, _HAND_WORK = 20, 1.0


def can_sweep(spot: Spot) -> bool:
    return len(spot.players) == 2 and spot.game.has_ranges and spot.to_come < FULL_BOARD


class Sweeping:
    """The engine whose work grows with the sum of two ranges' sizes, not with their product."""

    def __init__(self, spot: Spot, renamings: list[Renaming]) -> None:
        self._spot, self._renamings = spot, renamings
        self.steps = comb(card_count(spot.unseen), spot.to_come)
        self.cost = inf
        if can_sweep(spot):
            self.cost = self.steps / len(renamings) * (_BOARD_WORK + _HAND_WORK * len(self._hands))

    @cached_property
    def _hands(self) -> dict[Packed, _Entry]:
        cards = enumerate(cards_in(self._spot.unseen))
        ranges = [player.holes for player in self._spot.players]
        entries: dict[Packed, _Entry] = {}
        for (one, card), (other, other_card) in combinations(cards, 2):
            hole = card + other_card
            first, second = (1 if holes is None else holes.get(hole, 0) for holes in ranges)
            if first or second:
                entries[hole] = one, other, first, second, len(entries)
        return entries

    def tally(self, advance: Advance) -> Pots:
        return self.tally_by_hand(lambda hole: "all", advance)["all"]

    def tally_by_hand(self, group_of: Callable[[Packed], K], advance: Advance) -> dict[K, Pots]:
        """Return the pots separately for each group of the first range's hands.

        `group_of` takes a hand and names its group, such as "AKs". It must give the same group to
        hands that differ only by a renaming.
        """
        wins, unbeaten = self._zeros(), self._zeros()
        for _, family, levels in self._boards(advance):
            _sweep(levels, family, wins, unbeaten)
        won, not_lost = self._grouped(wins, group_of), self._grouped(unbeaten, group_of)
        boards = comb(self._spot.cards_left, self._spot.to_come)
        return {
            group: heads_up(won[group], not_lost[group], weight * boards)
            for group, weight in self.matchups_by_hand(group_of).items()
        }

    def matchups_by_hand(self, group_of: Callable[[Packed], K]) -> Counter[K]:
        """Return the total weight of the match-ups of each group of the first range's hands.

        `group_of` takes a hand and names its group. No board is dealt, so this works before the
        flop too.
        """
        return +self._grouped(self._matchups(without=0), group_of)

    def tally_by_next_card(self, advance: Advance) -> dict[Packed, Pots]:
        """Return the pots for each card that can come next on the board.

        Cards that a renaming turns into one another all get the sum of their pots. The equities are
        the same as for one card, but the numbers of deals are larger.
        """
        spot = self._spot
        alike = {card: least_renamed(card, self._renamings) for card in cards_in(spot.unseen)}
        won: Counter[Packed] = Counter()
        not_lost, deals = won.copy(), won.copy()
        for draw, family, levels in self._boards(advance):
            wins, unbeaten = self._zeros(), self._zeros()
            _sweep(levels, family, wins, unbeaten)
            for card in draw:  # Either may be the one that comes first.
                won[alike[card]] += sum(wins)
                not_lost[alike[card]] += sum(unbeaten)
        later_boards = comb(spot.cards_left - 1, spot.to_come - 1)
        for card, least in alike.items():
            deals[least] += sum(self._matchups(without=card)) * later_boards
        return {
            card: heads_up(won[least], not_lost[least], deals[least])
            for card, least in alike.items()
            if deals[least]
        }

    def _boards(self, advance: Advance) -> Iterator[tuple[tuple[Packed, ...], int, _Levels]]:
        """Yield the ways to finish the board. Of those that differ only by a renaming, yield one.

        Each item is the cards added, the number of boards that it stands for, and the hands that
        can still be held, in lists of equal strength from the weakest up.
        """
        spot, strength = self._spot, evaluator_for(self._spot.game.rules).strength
        for draw in combinations(cards_in(spot.unseen), spot.to_come):
            advance(1)
            if keeping := keeping_if_least(sum(draw), self._renamings):
                board, taken = spot.board + sum(draw), sum(draw) & CARDS_FIELD
                levels: dict[Strength, list[_Entry]] = defaultdict(list)
                for hole, entry in self._hands.items():
                    if not hole & taken:
                        levels[strength(hole + board)].append(entry)
                family = len(self._renamings) // len(keeping)
                yield draw, family, [levels[level] for level in sorted(levels)]

    def _matchups(self, without: Packed) -> list[int]:
        """Return, for each hand, the total weight of the match-ups where the first player has it.

        Match-ups that use the card `without` are left out, and 0 leaves out none.
        """
        taken, weights = without & CARDS_FIELD, self._zeros()
        live = [entry for hole, entry in self._hands.items() if not hole & taken]
        # A sweep adds up the match-ups that each hand wins or ties. If all hands are given the
        # same strength, that is every match-up.
        _sweep([live], 1, self._zeros(), weights)
        return weights

    def _zeros(self) -> list[int]:
        return [0] * len(self._hands)

    def _grouped(self, by_hand: list[int], group_of: Callable[[Packed], K]) -> Counter[K]:
        totals: Counter[K] = Counter()
        for hole, weight in zip(self._hands, by_hand, strict=True):
            totals[group_of(hole)] += weight
        return totals


def _sweep(levels: _Levels, times: int, wins: list[int], unbeaten: list[int]) -> None:
    """Add one board's results to `wins` and `unbeaten`, for each hand of the first range.

    `levels` has the hands in lists of equal strength, the weakest first. `wins` gains the weight of
    the match-ups that a hand wins, and `unbeaten` of those that it wins or ties. Both gains are
    multiplied by `times`, the number of boards that this one stands for.

    `passed` is the total weight of the second range's hands seen so far, and `with_card` is that
    total for the hands that hold each card. An opponent cannot hold either card of our hand, so
    both cards' totals are subtracted. That subtracts the hand with both cards twice, so its weight
    is added back once.
    """
    passed, with_card = 0, [0] * len(DECK)
    for level in levels:
        for one, other, first, _, hand in level:
            if first:
                wins[hand] += times * first * (passed - with_card[one] - with_card[other])
        for one, other, _, second, _ in level:
            passed += second
            with_card[one] += second
            with_card[other] += second
        for one, other, first, second, hand in level:
            if first:
                beside = passed - with_card[one] - with_card[other] + second
                unbeaten[hand] += times * first * beside
