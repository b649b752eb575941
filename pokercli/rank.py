"""What `poker rank` prints."""

from collections import Counter
from collections.abc import Callable
from functools import cache
from operator import itemgetter

from pokercli.core.cards import RANK_LABELS, RANK_LETTERS
from pokercli.core.ranking import Ranking, Value, best_names, value_of
from pokercli.core.rules import HIGH, Category
from pokercli.core.strength import evaluator_for
from pokercli.text.outline import outline_common_lines, shape_strength
from pokercli.text.tables import Summary, tally_table

_Picker = Callable[[str], tuple[str, ...]]


def rank_line(ranking: Ranking) -> str:
    return _line(ranking, " ".join(best_names(ranking)))


def _line(hand: Ranking | Value, best: str) -> str:
    return f"{hand.category}\t{best}\t{hand.description}\t{hand.place}"


def summary(counts: Counter[Category], invalid: int) -> Summary:
    named = {str(category): counts[category] for category in Category}
    record = {"hands": counts.total(), "invalid": invalid, "counts": named}
    return Summary(tally_table(("Category", "Hands"), named, invalid), record)


def common_lines(block: bytes) -> list[str | None]:
    """The fast path: the output for each line that has an outline."""
    return [
        hand and (layout := _layout(hand[0]))[0] % layout[1](hand[1])
        for hand in outline_common_lines(block)
    ]


def common_categories(block: bytes) -> list[Category | None]:
    return [hand and _category(hand[0]) for hand in outline_common_lines(block)]


@cache
def _category(shape: str) -> Category:
    return evaluator_for(HIGH).category(shape_strength(shape))


@cache
def _layout(shape: str) -> tuple[str, _Picker]:
    """The line with gaps for five suits, and what picks them from the hand's suits."""
    value = value_of(HIGH, shape_strength(shape))
    letters = shape[1:]
    positions: list[int] = []
    for rank in value.ranks:
        # The last card of a rank has its highest suit.
        position = letters.rindex(RANK_LETTERS[rank])
        while position in positions:
            position -= 1
        positions.append(position)
    return _template(value), _picker(*positions)


@cache
def _picker(*positions: int) -> _Picker:
    return itemgetter(*positions)


@cache
def _template(value: Value) -> str:
    return _line(value, " ".join([f"{RANK_LABELS[rank]}%s" for rank in value.ranks]))
