"""The best five cards of a hand, and where they stand among all hands."""

from functools import cache, total_ordering
from itertools import combinations, combinations_with_replacement

from pokercli.core.cards import HAND_SIZE, Card, spell
from pokercli.core.describe import describe
from pokercli.core.errors import HandError
from pokercli.core.notation import CardsLike, as_cards
from pokercli.core.packing import DIGIT, card_count, pack
from pokercli.core.strength import (
    FLUSHES,
    Category,
    Strength,
    category_of,
    ranks_of,
    strength_of,
    suited_strength,
    unsuited_strength,
)
from pokercli.core.wording import counted

HAND_SIZES = range(HAND_SIZE, 8)


@total_ordering
class Ranking:
    """What `evaluate` finds. A stronger ranking compares greater, and a tie equal."""

    __slots__ = ("_cards", "_playable", "_strength")

    def __init__(self, cards: tuple[Card, ...], playable: tuple[Card, ...], strength: Strength):
        self._cards = cards
        self._playable = playable
        self._strength = strength

    @property
    def cards(self) -> tuple[Card, ...]:
        """All the cards, as given; with a board, the hole cards and then the board."""
        return self._cards

    @property
    def category(self) -> Category:
        return category_of(self._strength)

    @property
    def best(self) -> tuple[Card, ...]:
        """The five cards that play, the deciding ones first, equal ranks as S, H, D, C."""
        spare = sorted(self._playable, reverse=True)
        if self.category in FLUSHES:
            suits = [card.suit for card in spare]
            flush_suit = max(suits, key=suits.count)
            spare = [card for card in spare if card.suit == flush_suit]
        best = []
        for rank in ranks_of(self._strength):
            best.append(next(card for card in spare if card.rank == rank))
            spare.remove(best[-1])
        return tuple(best)

    @property
    def description(self) -> str:
        """The hand in words, without its category or any suit."""
        return describe(self._strength)

    @property
    def place(self) -> int:
        """From 1 for a royal flush to 7,462 for the worst hand."""
        return places()[self._strength]

    def __eq__(self, other: object) -> bool:
        return self._strength == other._strength if isinstance(other, Ranking) else NotImplemented

    def __lt__(self, other: "Ranking") -> bool:
        return self._strength < other._strength if isinstance(other, Ranking) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._strength)

    def __repr__(self) -> str:
        return f"<Ranking {self.category}: {spell(self.best)}>"


def evaluate(cards: CardsLike) -> Ranking:
    """Rank the best five of five, six or seven cards, given as cards or as text.

    >>> ranking = evaluate("9h 2c Kd 9s 2d 4h 3c")
    >>> ranking, ranking.place
    (<Ranking Two pair: 9S 9H 2D 2C KD>, 3085)
    >>> ranking > evaluate("Ah Ad Kd Qs Jc")
    True
    """
    if isinstance(cards, (tuple, list)) and len(cards) in HAND_SIZES:
        # Cards that are already parsed need no check but the one that packing them gives.
        hand: tuple[Card, ...] = tuple(cards)
        try:
            packed = pack(hand)
        except (KeyError, TypeError):
            packed = 0
        if card_count(packed) == len(hand) and set(map(type, hand)) == {Card}:
            return Ranking(hand, hand, strength_of(packed))
    hand = as_cards(cards)
    if len(hand) not in HAND_SIZES:
        raise HandError(f"found {counted(len(hand), 'card')}, but a hand has 5 to 7")
    return Ranking(hand, hand, strength_of(pack(hand)))


@cache
def places() -> dict[Strength, int]:
    """The strength of every distinct hand, best first, with its place."""
    digits = DIGIT.values()
    rank_choices = combinations_with_replacement(digits, HAND_SIZE)
    strengths = [unsuited_strength(sum(ranks)) for ranks in rank_choices if ranks[0] != ranks[-1]]
    strengths += [suited_strength(sum(ranks)) for ranks in combinations(digits, HAND_SIZE)]
    return {strength: place for place, strength in enumerate(sorted(strengths, reverse=True), 1)}
