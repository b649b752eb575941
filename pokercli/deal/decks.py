"""Shuffled decks, and decks that hold the hands asked for.

A hand's *core* is its cards without the kickers: the two cards of a pair, all five of a straight,
or none for a high card.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from pokercli.core.cards import DECK, HAND_SIZE, Card, Rank, Suit
from pokercli.core.chance import Chance
from pokercli.core.errors import DeckError, UsageError
from pokercli.core.packing import PACKED
from pokercli.core.rules import FLUSHES, HIGH, Category, Ranks
from pokercli.core.strength import evaluator_for
from pokercli.core.wording import quoted

_EVALUATOR = evaluator_for(HIGH)
_BROADWAY, *_, _WHEEL = HIGH.runs.values()

# A search that starts badly rarely recovers, so the budget is spent on many short ones.
_STEPS_IN_ALL = 600_000
_STEPS_PER_SEARCH = 1000


class Pattern(NamedTuple):
    """A kind of hand that can be asked for: a category, and for some straights their ranks."""

    category: Category
    run: Ranks | None = None


COVER = [category.lower().replace(" ", "-") for category in Category]
KINDS = dict(zip(COVER, map(Pattern, Category), strict=True)) | {
    "wheel": Pattern(Category.STRAIGHT, _WHEEL),
    "steel-wheel": Pattern(Category.STRAIGHT_FLUSH, _WHEEL),
    "broadway": Pattern(Category.STRAIGHT, _BROADWAY),
}


def deal_deck(wishes: Sequence[str], chance: Chance) -> list[Card]:
    """Return a shuffled deck whose first five-card hands are the ones that are wished for.

    Each of the `wishes` names a sort of hand, such as a flush.
    """
    kinds = _parse_wishes(wishes)
    steps = 0
    while steps < _STEPS_IN_ALL:
        search = _Search(kinds, chance)
        if search.run():
            cards = [card for hand in search.hands for card in chance.shuffled(hand)]
            return cards + chance.shuffled([card for card in DECK if card not in cards])
        steps += search.steps
    raise DeckError("gave up looking for a deck with those hands: try another --seed, or fewer")


def _parse_wishes(wishes: Sequence[str]) -> list[Pattern]:
    for wish in wishes:
        if wish not in KINDS:
            raise UsageError(f"{quoted(wish)} is not a kind of hand: choose {', '.join(KINDS)}")
    if len(wishes) > len(DECK) // HAND_SIZE:
        raise UsageError(f"{len(wishes)} hands were asked for, but a deck holds 10")
    kinds = [KINDS[wish] for wish in wishes]
    if sum(kind.category is Category.ROYAL_FLUSH for kind in kinds) > len(Suit):
        raise DeckError("a deck holds at most four royal flushes, one in each suit")
    if sum(kind.category in FLUSHES for kind in kinds) > len(Suit) * (len(Rank) // HAND_SIZE):
        raise DeckError("a deck holds at most eight suited hands: a suit's 13 cards make only two")
    return kinds


@cache
def _cores(kind: Pattern) -> list[Counter[Rank]]:
    """Return every choice of ranks for the core of this kind of hand, such as two kings."""
    hands = [_EVALUATOR.explain(one)[1] for one in _EVALUATOR.without_kickers(kind.category)]
    fitting = [_without_kickers(ranks, kind) for ranks in hands if kind.run in (None, ranks)]
    return [Counter(ranks) for ranks in fitting]


def _without_kickers(ranks: Ranks, kind: Pattern) -> Ranks:
    groups = tuple(rank for rank in ranks if ranks.count(rank) > 1)
    return groups if groups or kind.category is Category.HIGH_CARD else ranks


class _Search:
    """A backtracking search for hands of the given kinds in one deck.

    It deals every hand's core first, starting with the hardest to place, and then the kickers.
    """

    def __init__(self, kinds: list[Pattern], chance: Chance) -> None:
        self.hands: list[list[Card]] = [[] for _ in kinds]
        self._kinds = kinds
        self._chance = chance
        self._free = set(DECK)
        self.steps = 0

    def run(self) -> bool:
        seats = sorted(range(len(self._kinds)), key=lambda seat: _urgency(self._kinds[seat]))
        cores = [(seat, True) for seat in seats]
        kickers = [
            (seat, False)
            for seat in seats
            for _ in range(HAND_SIZE - _cores(self._kinds[seat])[0].total())
        ]
        return self._fill(cores + kickers)

    def _fill(self, tasks: list[tuple[int, bool]]) -> bool:
        """Do the remaining `tasks` in order, backtracking as needed. Return whether that succeeded.

        A task is (index, True) to deal the core of the hand at that index, or (index, False) to
        deal that hand one kicker.
        """
        if not tasks:
            return True
        seat, is_core = tasks[0]
        kind, hand = self._kinds[seat], self.hands[seat]
        for cards in self._core_options(kind) if is_core else self._kicker_options(hand):
            self.steps += 1
            if self.steps > _STEPS_PER_SEARCH:
                return False
            if not self._free.issuperset(cards) or not _may_be(hand + cards, kind):
                continue
            self.hands[seat] = hand + cards
            self._free.difference_update(cards)
            if self._fill(tasks[1:]):
                return True
            self._free.update(cards)
        self.hands[seat] = hand
        return False

    def _core_options(self, kind: Pattern) -> Iterator[list[Card]]:
        chance = self._chance
        if kind.category is Category.FLUSH:
            # Almost any five of a suit will do, so there is no need to go through the ranks.
            for suit in chance.shuffled(list(Suit)):
                cards = [card for card in DECK if card.suit is suit and card in self._free]
                if len(cards) >= HAND_SIZE:
                    yield chance.sample(cards, HAND_SIZE)
            return
        self.steps += len(Rank)
        free = {
            rank: [c for suit in Suit if (c := Card(rank, suit)) in self._free] for rank in Rank
        }
        for core in chance.shuffled(_cores(kind)):
            if any(len(free[rank]) < copies for rank, copies in core.items()):
                self.steps += 1
            elif kind.category in FLUSHES:
                for suit in chance.shuffled(list(Suit)):
                    yield [Card(rank, suit) for rank in core]
            else:
                yield [card for rank, n in core.items() for card in chance.sample(free[rank], n)]

    def _kicker_options(self, hand: list[Card]) -> list[list[Card]]:
        held = {card.rank for card in hand}
        return self._chance.shuffled([[c] for c in sorted(self._free) if c.rank not in held])


def _urgency(kind: Pattern) -> tuple[bool, int]:
    """Return a sort key that puts the kinds which are hardest to deal first."""
    return len(_cores(kind)) > 1, list(Category).index(kind.category)


def _may_be(cards: list[Card], kind: Pattern) -> bool:
    """Return whether these cards are of this kind, or are still too few to tell."""
    if len(cards) < HAND_SIZE:
        return True
    return (
        _EVALUATOR.category(_EVALUATOR.strength(sum(map(PACKED.__getitem__, cards))))
        is kind.category
    )
