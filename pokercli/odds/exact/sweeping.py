"""The exact engine for two ranges after the flop. It sorts their hands on each finished board."""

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
from pokercli.odds.pots import Pots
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
        """Return the pots for each group of the first range's hands.

        `group_of` has to put hands that differ only by a renaming of suits in the same group.
        """
        wins, unbeaten = self._zeros(), self._zeros()
        for _, family, levels in self._boards(advance):
            _sweep(levels, family, wins, unbeaten)
        won, not_lost = self._grouped(wins, group_of), self._grouped(unbeaten, group_of)
        boards = comb(self._spot.cards_left, self._spot.to_come)
        return {
            group: _pots(won[group], not_lost[group], weight * boards)
            for group, weight in self.matchups_by_hand(group_of).items()
        }

    def matchups_by_hand(self, group_of: Callable[[Packed], K]) -> Counter[K]:
        """Return the total weight of each group's match-ups. This works before the flop too."""
        return +self._grouped(self._matchups(without=0), group_of)

    def tally_by_next_card(self, advance: Advance) -> dict[Packed, Pots]:
        """Return the pots after each next card, summed over cards that a renaming makes equal."""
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
            card: _pots(won[least], not_lost[least], deals[least])
            for card, least in alike.items()
            if deals[least]
        }

    def _boards(self, advance: Advance) -> Iterator[tuple[tuple[Packed, ...], int, _Levels]]:
        """Yield the ways to finish the board, one for all that differ only by a renaming.

        Each comes as its cards, how many it stands for, and the hands from weakest to strongest.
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
        """Return the weight of each hand's match-ups that do not use the card `without`.

        A sweep in which all hands tie finds that, as every match-up then counts as unbeaten.
        """
        taken, weights = without & CARDS_FIELD, self._zeros()
        live = [entry for hole, entry in self._hands.items() if not hole & taken]
        _sweep([live], 1, self._zeros(), weights)
        return weights

    def _zeros(self) -> list[int]:
        return [0] * len(self._hands)

    def _grouped(self, by_hand: list[int], group_of: Callable[[Packed], K]) -> Counter[K]:
        totals: Counter[K] = Counter()
        for hole, weight in zip(self._hands, by_hand, strict=True):
            totals[group_of(hole)] += weight
        return totals


def _pots(wins: int, unbeaten: int, deals: int) -> Pots:
    return +Counter({0b01: wins, 0b11: unbeaten - wins, 0b10: deals - unbeaten})


def _sweep(levels: _Levels, times: int, wins: list[int], unbeaten: list[int]) -> None:
    """Add one board's results to `wins` and `unbeaten`, for each hand of the first range.

    The board counts so many `times`. Going up from the weakest hand, `passed` is the weight of the
    second range's hands so far. Running totals for each card take out those that share a card with
    the hand. The very same hand is taken out twice in that way, and so is put back once.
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
