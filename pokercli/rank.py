"""A ranked hand as a line of text."""

from collections.abc import Callable
from functools import cache
from operator import itemgetter

from pokercli.core.cards import RANK_LABELS, RANK_LETTERS
from pokercli.core.describe import describe
from pokercli.core.ranking import places
from pokercli.core.strength import Strength, category_of, ranks_of
from pokercli.text.outline import Outline, shape_strength

_Picker = Callable[[str], tuple[str, ...]]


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
