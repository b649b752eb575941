"""A hand's *value* is what hands that tie have in common: a category and the ranks that play."""

from functools import cache, partial

from pokercli.core.cards import Rank
from pokercli.core.describe import Words
from pokercli.core.packing import ALL_RANKS, CARDS_AT, DIGIT, NAME, Packed, cards_in
from pokercli.core.rules import FLUSHES, Rules
from pokercli.core.strength import Evaluator, Remembered, Strength, evaluator_for

# The names of some cards of one rank, the highest suit first.
_NAMES = Remembered(lambda cards: [NAME[card] for card in reversed(cards_in(cards))])


class Value(Words):
    """The value of a hand. All hands that tie under the same rules share one of these."""

    def __init__(self, evaluator: Evaluator, strength: Strength) -> None:
        category, ranks = evaluator.explain(strength)
        super().__init__(category, ranks, evaluator.rules.low_wins)
        self._evaluator = evaluator
        self.rules = evaluator.rules
        self.strength = strength
        self._is_flush = category in FLUSHES
        self._wanted = tuple(_wanted(rank, ranks.count(rank)) for rank in dict.fromkeys(ranks))

    @property
    def place(self) -> int:
        return self._evaluator.places[self.strength]

    def best_among(self, held: Packed) -> list[str]:
        """Return the names, such as "AS", of the cards in `held` that make a hand of this value.

        The most important come first. Equal ranks are in the order spades, hearts, diamonds, clubs.
        """
        if self._is_flush:
            held &= ALL_RANKS << (CARDS_AT + self._evaluator.flush_suit(held))
        names = []
        for of_rank, playing in self._wanted:
            names += _NAMES[held & of_rank][playing]
        return names

    def __reduce__(self) -> tuple[object, ...]:
        return _value, (self.rules, self.strength)


@cache
def _wanted(rank: Rank, copies: int) -> tuple[Packed, slice]:
    """Return what `best_among` needs to pick `copies` cards of one rank from a hand.

    That is a mask that selects the rank's four cards from packed cards, and a slice that takes the
    first `copies` items of a list.
    """
    return (0b1111 * DIGIT[rank]) << CARDS_AT, slice(copies)


@cache
def values_for(rules: Rules) -> Remembered[Value]:
    """Return the cache of values by strength, which makes only one object for each value."""
    return Remembered(partial(Value, evaluator_for(rules)))


def _value(rules: Rules, strength: Strength) -> Value:
    return values_for(rules)[strength]
