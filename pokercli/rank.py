"""What `poker rank` reads and prints."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from functools import cache
from operator import itemgetter

from pokercli.core.cards import RANK_LABELS, RANK_LETTERS
from pokercli.core.games import HOLDEM, Game, parse_board
from pokercli.core.notation import parse_text
from pokercli.core.packing import Hand
from pokercli.core.ranking import Ranking, rank_hand, values_for
from pokercli.core.rules import Category
from pokercli.core.strength import Strength, evaluator_for
from pokercli.text.job import Job
from pokercli.text.outline import has_outlines, outline_common_lines, shape_strength
from pokercli.text.records import ranking_json
from pokercli.text.seats import split_board
from pokercli.text.tables import Summary, tally_table

_Picker = Callable[[str], tuple[str, ...]]

_FIELDS = ["category", "best", "description", "place"]


class RankJob(Job[Ranking]):
    def __init__(self, game: Game, board: Hand) -> None:
        self._game = game
        self._board = board

    def read(self, line: str) -> Ranking:
        text, board = split_board(line, self._game) if "b" in line or "B" in line else (line, ())
        return rank_hand(parse_text(text), board or self._board, self._game)

    def read_cells(self, cells: list[str], board: str) -> Ranking:
        shared = parse_board(board, self._game) if board else ()
        return rank_hand(parse_text(" ".join(cells)), shared or self._board, self._game)

    def line(self, result: Ranking) -> str:
        return "\t".join(self.cells(result, []))

    def json(self, result: Ranking) -> str:
        return ranking_json(result)

    def headers(self, chosen: list[str]) -> list[str]:
        return _FIELDS + [f"low_{field}" for field in _FIELDS[1:] if self._game.low]

    def cells(self, result: Ranking, chosen: list[str]) -> list[str]:
        if not self._game.low:
            return _fields(result)
        return _fields(result) + (_fields(result.low)[1:] if result.low else ["", "No low", ""])

    def outcome(self, result: Ranking) -> Category:
        return result.category

    def summary(self, outcomes: Counter[Category], invalid: int) -> Summary:
        named = {str(category): outcomes[category] for category in self._game.rules.best_first}
        record = {"hands": outcomes.total(), "invalid": invalid, "counts": named}
        return Summary(tally_table(("Category", "Hands"), named, invalid), record)

    def shortcut(self, block: bytes, *, outcomes: bool) -> Sequence[Hashable]:
        hands = outline_common_lines(block) if has_outlines(self._game) and not self._board else []
        if outcomes:
            return [hand and _category(hand[0]) for hand in hands]
        return [hand and (layout := _layout(hand[0]))[0] % layout[1](hand[1]) for hand in hands]


def _fields(ranking: Ranking) -> list[str]:
    value = ranking._values[ranking._strength]
    return [value.title, value.best_among(ranking._playable), value.description, str(value.place)]


@cache
def _category(shape: str) -> Category:
    return evaluator_for(HOLDEM.rules).category(shape_strength(shape))


@cache
def _layout(shape: str) -> tuple[str, _Picker]:
    """The line with gaps for five suits, and what picks them from the hand's suits."""
    template, letters = _template(shape_strength(shape))
    # The last card of a rank has its highest suit.
    return template, _picker(*[shape.rindex(letter) - back for letter, back in letters])


@cache
def _picker(*positions: int) -> _Picker:
    return itemgetter(*positions)


@cache
def _template(strength: Strength) -> tuple[str, list[tuple[str, int]]]:
    """The line, and for each of its cards the rank and how many of that rank it makes so far."""
    value = values_for(HOLDEM.rules)[strength]
    ranks = value.ranks
    best = " ".join([f"{RANK_LABELS[rank]}%s" for rank in ranks])
    letters = [(RANK_LETTERS[rank], ranks[:at].count(rank)) for at, rank in enumerate(ranks, 1)]
    return f"{value.title}\t{best}\t{value.description}\t{value.place}", letters
