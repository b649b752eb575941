"""The exact engine for one player against one random hand, before the flop in Hold'em.

It goes through the boards as `boards.py` does: first by their ranks alone, and then correcting for
flushes, one suit at a time. On each board it plays all the opponent's hands at once, as one of the
sets of `hand_sets.py`. See docs/equity.md.
"""

from collections import Counter
from functools import cache, lru_cache
from math import comb, inf

from pokercli.core.cards import HAND_SIZE, Suit
from pokercli.core.games import BOARD_SIZES, FULL_BOARD
from pokercli.core.packing import Packed, RankSet, suit_ranks
from pokercli.core.rules import Rules
from pokercli.core.strength import evaluator_for
from pokercli.odds.exact.hand_sets import Draw, Opponent, draws
from pokercli.odds.pots import Pots, heads_up
from pokercli.odds.spots.spot import Spot
from pokercli.odds.work import Advance

# For each suit, the ranks that we hold and those that are left to deal. It is sorted, so that hands
# which differ only in the names of their suits are equal, as AhKh and AsKs are.
_Suits = tuple[tuple[RankSet, RankSet], ...]

_HAND_WORK = 150_000
_OTHER_SUITS = [suit for suit in Suit if suit is not Suit.SPADES]


class AgainstRandom:
    """The engine whose work grows with the number of our starting hands alone."""

    def __init__(self, spot: Spot) -> None:
        self._spot = spot
        self._weights: Counter[_Suits] = Counter()
        is_heads_up = len(spot.ranges) == spot.random_players == 1
        if is_heads_up and spot.game.has_ranges and not spot.board:
            for hole, weight in spot.ranges[0].items():
                self._weights[_by_suit(hole, spot.unseen - hole)] += weight
        self.steps = len(self._weights)
        # In any other spot there are no steps, and this engine must not be chosen.
        self.cost = self.steps * _HAND_WORK if self.steps else inf

    def tally(self, advance: Advance) -> Pots:
        left = self._spot.cards_left
        each_hand = comb(left + 2, 2) * comb(left, FULL_BOARD)
        wins = unbeaten = 0
        for suits, weight in self._weights.items():
            losses, ties = _losses_and_ties(suits, self._spot.game.rules)
            wins += weight * (each_hand - losses - ties)
            unbeaten += weight * (each_hand - losses)
            advance(1)
        return heads_up(wins, unbeaten, self._weights.total() * each_hand)


def _by_suit(hole: Packed, left: Packed) -> _Suits:
    return tuple(sorted((suit_ranks(hole, suit), suit_ranks(left, suit)) for suit in Suit))


@lru_cache(1024)
def _losses_and_ties(suits: _Suits, rules: Rules) -> tuple[int, int]:
    """Return in how many deals one hand loses to a random hand, and in how many it ties."""
    count = _Count(suits, rules)
    for (own, left), alike in Counter(suits).items():
        count.correct_for_flushes(own, left, alike)
    return count.losses, count.ties


@cache
def _opponents(rules: Rules) -> tuple[Opponent, Opponent]:
    """Return two views of the opponent: one ignores suits, and one sees only flushes in spades."""
    evaluator = evaluator_for(rules)
    return Opponent(list(Suit), evaluator.unsuited), Opponent([Suit.SPADES], evaluator.suited)


class _Count:
    """One hand's `losses` and `ties`. They start as they would be if there were no flushes."""

    def __init__(self, suits: _Suits, rules: Rules) -> None:
        self._evaluator = evaluator_for(rules)
        self._unsuited, self._suited = _opponents(rules)
        hole, self._stock = map(sum, zip(*suits, strict=True))
        boards = draws(self._stock, list(Suit), FULL_BOARD)[-1]
        ours = {board: self._evaluator.unsuited(hole + board) for board, _, _ in boards}
        compared = self._unsuited.compare(ours)
        self.losses = self.ties = 0
        # What a correction needs to know of each choice of ranks: as sets, and as it was counted.
        self._sets, self._counted = {}, {}
        for board, ways, left in boards:
            better, tying = compared[board]
            losses, ties = (better & left).bit_count(), (tying & left).bit_count()
            self.losses += ways * losses
            self.ties += ways * ties
            self._sets[board] = better, tying, self._suited.beating(ours[board])
            self._counted[board] = losses, ties

    def correct_for_flushes(self, own: RankSet, left: RankSet, alike: int) -> None:
        """Correct the counts on the boards with three or more cards of one suit, taken as spades.

        `own` has the ranks of our cards in that suit, and `left` those that are still to deal.
        `alike` is how many suits, this one included, have those ranks, and need this correction.
        """
        spades = draws(left, [Suit.SPADES], FULL_BOARD)
        others = draws(self._stock - left, _OTHER_SUITS, FULL_BOARD - BOARD_SIZES[0])
        for size in BOARD_SIZES:
            if own.bit_count() + size >= HAND_SIZE:
                losses, ties = self._with_our_flush(own, spades[size], others[FULL_BOARD - size])
            else:
                losses, ties = self._with_their_flush(spades[size], others[FULL_BOARD - size])
            self.losses += alike * losses
            self.ties += alike * ties

    def _with_our_flush(
        self, own: RankSet, spades: list[Draw], others: list[Draw]
    ) -> tuple[int, int]:
        """Return the change in losses and ties on boards that give us a flush, by a new count."""
        ours = {shown: self._evaluator.suited(own + shown) for shown, _, _ in spades}
        compared = self._suited.compare(ours)
        losses = ties = 0
        for shown, _, left in spades:
            flushes, tying = compared[shown]
            full_houses = self._unsuited.beating(ours[shown])  # And fours of a kind.
            for rest, ways, also_left in others:
                board, possible = shown + rest, left & also_left
                old_losses, old_ties = self._counted[board]
                better = flushes | full_houses[board]
                losses += ways * ((better & possible).bit_count() - old_losses)
                ties += ways * ((tying & possible).bit_count() - old_ties)
        return losses, ties

    def _with_their_flush(self, spades: list[Draw], others: list[Draw]) -> tuple[int, int]:
        """Return the same change on boards where only the opponent can have a flush."""
        losses = ties = 0
        for shown, _, left in spades:
            for rest, ways, also_left in others:
                better, tying, flushes_by_spades = self._sets[shown + rest]
                winning = flushes_by_spades[shown] & left & also_left
                only_by_a_flush = winning ^ (winning & better)
                losses += ways * only_by_a_flush.bit_count()
                ties -= ways * (winning & tying).bit_count()
        return losses, ties
