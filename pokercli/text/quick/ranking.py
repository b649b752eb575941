"""The fast path of `rank`, which ranks one hand of each strength and reuses its line of output.

A hand's *shape* is whether it has a flush, and its ranks in rising order: only those of the flush,
if it has one. Hands of one shape get the same output, but for the suits of their best five and the
list of their own cards. So the line is kept as a template, with placeholders for those.
"""

from collections.abc import Callable
from functools import cache
from operator import itemgetter
from typing import NamedTuple

from pokercli.core.cards import RANK_LETTERS, Card, Suit
from pokercli.core.games import HOLDEM
from pokercli.core.packing import NAME, PACKED
from pokercli.core.ranking import Ranking, best_text, evaluate
from pokercli.core.rules import FLUSHES, Category
from pokercli.core.strength import Strength, evaluator_for
from pokercli.core.values import values_for
from pokercli.text.quick.outline import outline_common_lines, shape_strength, standard_spellings

# A template gets these right. Another field may depend on suits, which a shape does not have.
TEMPLATE_FIELDS = {"cards", "category", "best", "description", "place"}

_CARDS = "{cards}"
_ONE_SUIT, _MIXED_SUITS = [Suit.SPADES] * 5, [*Suit, Suit.CLUBS]
_SuitPicker = Callable[[str], tuple[str, ...]]


class _Template(NamedTuple):
    """A line of output with placeholders, for all the hands of one strength.

    `text` has a %s for the suit of each of the best five cards, as in "K%s 9%s ...". If the output
    lists all of the hand's cards, it has "{cards}" in their place.
    """

    text: str
    playing: list[tuple[str, int]]  # A rank's letter, and which of that rank it is, from 1.


class QuickRanking:
    """Gives the output for each line of a block, or None for a line that it cannot read quickly.

    `plain_line` is the ordinary way to format a ranking, from which the templates are made.
    `separator` is the text that it puts between two cards.
    """

    def __init__(self, plain_line: Callable[[Ranking], str], separator: str) -> None:
        self._plain_line = plain_line
        self._separator = separator
        self._template = cache(self._make_template)
        self._form = cache(self._make_form)
        example = evaluate("2c 3c 4c 5c 7d")
        self._lists_cards = separator.join(map(str, example.cards)) in plain_line(example)

    def lines(self, block: bytes) -> list[str | None]:
        lines: list[str | None] = []
        for outline in outline_common_lines(block):
            if outline:
                shape, suits = outline
                text, pick_suits = self._form(shape)
                lines.append(text % pick_suits(suits))
            else:
                lines.append(None)
        if not self._lists_cards:
            return lines
        hands = zip(lines, standard_spellings(block, self._separator), strict=False)
        return [line.replace(_CARDS, cards) if line else None for line, cards in hands]

    def _make_form(self, shape: str) -> tuple[str, _SuitPicker]:
        """Return the template's text for hands of this shape, and a function to help fill it in.

        Given a hand's suit letters, in the order of the shape's ranks, that function returns the
        suits of the best five cards: one for each %s.
        """
        text, playing = self._template(shape_strength(shape))
        # Within a rank, the last card has the highest suit, and is the first to play.
        return text, _picker(*[shape.rindex(letter) - place for letter, place in playing])

    def _make_template(self, strength: Strength) -> _Template:
        """Format one hand of this strength with `plain_line`, and put placeholders in the line."""
        value, join = values_for(HOLDEM.rules)[strength], self._separator.join
        ranks = value.ranks
        suits = _ONE_SUIT if value.category in FLUSHES else _MIXED_SUITS
        # Backwards, so that its cards do not read like its best five.
        hand = tuple([PACKED[card] for card in map(Card, ranks, suits)])[::-1]
        ranking = Ranking(hand, sum(hand), value)
        best = best_text(ranking).split()
        text = self._plain_line(ranking).replace("%", "%%")
        if self._lists_cards:
            text = text.replace(join([NAME[card] for card in hand]), _CARDS)
        text = text.replace(join(best), join([f"{name[:-1]}%s" for name in best]))
        playing = [(RANK_LETTERS[rank], ranks[:at].count(rank)) for at, rank in enumerate(ranks, 1)]
        return _Template(text, playing)


def quick_categories(block: bytes) -> list[Category | None]:
    return [_category(outline[0]) if outline else None for outline in outline_common_lines(block)]


@cache
def _picker(*positions: int) -> _SuitPicker:
    """Return a function that takes the suits at these positions. It is cached to save memory."""
    return itemgetter(*positions)


@cache
def _category(shape: str) -> Category:
    return evaluator_for(HOLDEM.rules).category(shape_strength(shape))
