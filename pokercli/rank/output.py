"""A ranked hand as a line or as JSON, and the summary of many."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import cache
from operator import itemgetter

from pokercli.core.cards import RANK_LABELS, RANK_LETTERS
from pokercli.core.describe import describe
from pokercli.core.ranking import Ranking, places
from pokercli.core.rules import Category, Strength, category_of, ranks_of
from pokercli.rank.outline import Outline, shape_strength
from pokercli.tables import tally_table

_Picker = Callable[[str], tuple[str, ...]]


def ranking_json(ranking: Ranking) -> dict[str, object]:
    return {
        "cards": [str(card) for card in ranking.cards],
        "category": ranking.category,
        "best": [str(card) for card in ranking.best],
        "description": ranking.description,
        "place": ranking.place,
    }


def rank_line(hand: Outline) -> str:
    """The four fields: category, best five, the hand in words, and place."""
    shape, suits = hand
    template, pick_suits = _layout(shape)
    return template % pick_suits(suits)


@cache
def _layout(shape: str) -> tuple[str, _Picker]:
    """The line with gaps for five suits, and what picks them from the hand's suits."""
    strength = shape_strength(shape)
    letters = shape[1:]
    positions: list[int] = []
    for rank in ranks_of(strength):
        # The last card of a rank has its highest suit.
        position = letters.rindex(RANK_LETTERS[rank])
        while position in positions:
            position -= 1
        positions.append(position)
    return _template(strength), _picker(*positions)


@cache
def _picker(*positions: int) -> _Picker:
    return itemgetter(*positions)


@cache
def _template(strength: Strength) -> str:
    best = " ".join([f"{RANK_LABELS[rank]}%s" for rank in ranks_of(strength)])
    return f"{category_of(strength)}\t{best}\t{describe(strength)}\t{places()[strength]}"


class CategoryTally:
    """How many hands fell in each category."""

    def __init__(self) -> None:
        self._shapes: Counter[str] = Counter()

    def add(self, hands: Iterable[Outline]) -> None:
        self._shapes.update(map(itemgetter(0), hands))

    def as_text(self, invalid: int) -> list[str]:
        return tally_table(("Category", "Hands"), self._counts(), invalid)

    def as_json(self, invalid: int) -> dict[str, object]:
        return {"hands": self._shapes.total(), "invalid": invalid, "counts": self._counts()}

    def _counts(self) -> dict[str, int]:
        counts = dict.fromkeys(map(str, Category), 0)
        for shape, count in self._shapes.items():
            counts[category_of(shape_strength(shape))] += count
        return counts
