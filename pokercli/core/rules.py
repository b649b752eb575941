"""Which hand beats which: the rules as records, and the one plain function that reads them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum
from functools import cached_property

from pokercli.core.cards import ACE_TO_KING, HAND_SIZE, Rank

Ranks = tuple[Rank, ...]


class Category(str, Enum):
    """A kind of hand, best first. It equals its name, and a better one compares greater.

    >>> Category.FLUSH == "Flush", Category.FLUSH > Category.STRAIGHT
    (True, True)
    """

    ROYAL_FLUSH = "Royal flush"
    STRAIGHT_FLUSH = "Straight flush"
    FOUR_OF_A_KIND = "Four of a kind"
    FULL_HOUSE = "Full house"
    FLUSH = "Flush"
    STRAIGHT = "Straight"
    THREE_OF_A_KIND = "Three of a kind"
    TWO_PAIR = "Two pair"
    PAIR = "Pair"
    HIGH_CARD = "High card"

    def __str__(self) -> str:
        return self.value

    # All four are needed, or the ones left out would compare the names alphabetically.
    def __lt__(self, other: str) -> bool:
        return _FROM_BEST[self] > _FROM_BEST[Category(other)]

    def __le__(self, other: str) -> bool:
        return not self > other

    def __gt__(self, other: str) -> bool:
        return Category(other) < self

    def __ge__(self, other: str) -> bool:
        return not self < other


_FROM_BEST = {category: index for index, category in enumerate(Category)}
STRAIGHTS = frozenset({Category.ROYAL_FLUSH, Category.STRAIGHT_FLUSH, Category.STRAIGHT})
FLUSHES = frozenset({Category.ROYAL_FLUSH, Category.STRAIGHT_FLUSH, Category.FLUSH})


@dataclass(frozen=True, eq=False)
class Rules:
    """One way to order hands, such as high, short deck or ace-to-five lowball."""

    name: str  # The name of its constant below, so that a copy from a pickle is the same object.
    ranks: Ranks = tuple(Rank)  # Those in the deck, lowest first.
    runs_along: Ranks = (Rank.ACE, *Rank)  # Any `size` neighbours here are a straight.
    categories: tuple[Category, ...] = tuple(Category)  # Highest first.
    size: int = HAND_SIZE
    low_wins: bool = False
    qualifier: Rank | None = None  # A hand counts only with no pair and no rank above this.

    @property
    def best_first(self) -> tuple[Category, ...]:
        return self.categories[::-1] if self.low_wins else self.categories

    @cached_property
    def runs(self) -> dict[frozenset[Rank], Ranks]:
        """Every straight, the highest first, as a mapping from its set of ranks to their order.

        The order is from the top card down, so the lowest straight of a full deck is 5, 4, 3, 2,
        ace.
        """
        falling = self.runs_along[::-1]
        starts = range(len(falling) - self.size + 1)
        return {frozenset(run): run for run in (falling[at : at + self.size] for at in starts)}

    def __reduce__(self) -> str:
        return self.name


def judge(ranks: Sequence[Rank], suited: bool, rules: Rules) -> tuple[Category, Ranks]:
    """Return the category of exactly `rules.size` cards, and their ranks in the order that counts.

    `suited` says that the cards are all of one suit. Larger groups of a rank come first, and then
    higher ranks, as in 9, 9, K, 7, 2. A straight runs from its top card down.
    """
    ordered = sorted(ranks, key=lambda rank: (ranks.count(rank), rules.ranks.index(rank)))[::-1]
    groups = [ranks.count(rank) for rank in dict.fromkeys(ordered)]
    straight = rules.runs.get(frozenset(ranks))
    fits = {
        Category.ROYAL_FLUSH: suited and straight and straight[0] is Rank.ACE,
        Category.STRAIGHT_FLUSH: suited and straight,
        Category.FOUR_OF_A_KIND: groups[0] == 4,
        Category.FULL_HOUSE: groups == [3, 2],
        Category.FLUSH: suited,
        Category.STRAIGHT: straight,
        Category.THREE_OF_A_KIND: groups[0] == 3,
        Category.TWO_PAIR: groups[:2] == [2, 2],
        Category.PAIR: groups[0] == 2,
        Category.HIGH_CARD: True,
    }
    return next(filter(fits.get, rules.categories)), straight or tuple(ordered)


def qualifies(category: Category, ranks: Ranks, rules: Rules) -> bool:
    """Return whether a hand meets the rules' qualifier, such as eight or better, if any."""
    if rules.qualifier is None:
        return True
    height = rules.ranks.index
    return category is Category.HIGH_CARD and height(ranks[0]) <= height(rules.qualifier)


def _categories(names: str) -> tuple[Category, ...]:
    return tuple(map(Category, names.split(" > ")))


HIGH = Rules("HIGH")
SHORT_DECK = Rules(
    "SHORT_DECK",
    ranks=HIGH.ranks[4:],
    runs_along=(Rank.ACE, *HIGH.ranks[4:]),
    categories=_categories(
        "Royal flush > Straight flush > Four of a kind > Flush > Full house > Straight"
        " > Three of a kind > Two pair > Pair > High card"
    ),
)
THREE_CARD = Rules(
    "THREE_CARD",
    categories=_categories(
        "Straight flush > Three of a kind > Straight > Flush > Pair > High card"
    ),
    size=3,
)
DEUCE_TO_SEVEN = Rules("DEUCE_TO_SEVEN", runs_along=HIGH.ranks, low_wins=True)
ACE_TO_FIVE = Rules(
    "ACE_TO_FIVE",
    ranks=ACE_TO_KING,
    runs_along=(),
    categories=tuple(category for category in Category if category not in STRAIGHTS | FLUSHES),
    low_wins=True,
)
EIGHT_OR_BETTER = replace(ACE_TO_FIVE, name="EIGHT_OR_BETTER", qualifier=Rank.EIGHT)
