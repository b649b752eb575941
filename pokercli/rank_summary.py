"""The summary of a file of hands."""

from collections import Counter
from collections.abc import Iterable
from operator import itemgetter

from pokercli.core.strength import Category, category_of
from pokercli.text.outline import Outline, shape_strength
from pokercli.text.tables import tally_table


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
