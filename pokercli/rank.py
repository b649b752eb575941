"""What `poker rank` reads and prints."""

from collections import Counter
from collections.abc import Callable

from pokercli.core.errors import blame
from pokercli.core.fields import cells_of, headers_of
from pokercli.core.games import BOARD_SIZES, Game, checked_board
from pokercli.core.notation import parse_text
from pokercli.core.packing import Hand
from pokercli.core.ranking import LOW_FIELDS, RANKING_FIELDS, Ranking, rank_hand
from pokercli.core.rules import Category
from pokercli.text.job import Chosen, Form, Job, Shortcut
from pokercli.text.layout import Summary, tally_table
from pokercli.text.quick.outline import has_outlines
from pokercli.text.quick.ranking import TEMPLATE_FIELDS, QuickRanking, quick_categories
from pokercli.text.seats import split_board

_NO_LOW = ["No low" if name == "description" else "" for name in headers_of(LOW_FIELDS)]


class RankJob(Job[Ranking]):
    """Ranks the hand on each line or row. `board` is used for each that gives no board itself."""

    roles = ("board",)

    def __init__(self, game: Game, board: Hand) -> None:
        self._game = game
        self._board = board
        self._is_quick = has_outlines(game) and not board

    def read(self, line: str) -> Ranking:
        text, board = split_board(line, self._game)
        return rank_hand(parse_text(text), board or self._board, self._game)

    def read_cells(self, chosen: Chosen) -> Ranking:
        cells, board, _ = chosen
        with blame("board"):
            shared = parse_text(board) if board else ()
        # With no flop, as in stud, a turn and a river are just more cards of the hand.
        if shared and not self._board and len(shared) < BOARD_SIZES[0]:
            return rank_hand(parse_text(" ".join([*cells, board])), (), self._game)
        shared = checked_board(shared, self._game) or self._board
        return rank_hand(parse_text(" ".join(cells)), shared, self._game)

    def line(self, result: Ranking) -> str:
        return "\t".join(self.cells(result, []))

    def headers(self, chosen: list[str]) -> list[str]:
        low = [f"low_{name}" for name in headers_of(LOW_FIELDS)] if self._game.low else []
        return headers_of(RANKING_FIELDS) + low

    def cells(self, result: Ranking, chosen: list[str]) -> list[str]:
        cells = cells_of(result, RANKING_FIELDS)
        if self._game.low:
            cells += cells_of(result.low, LOW_FIELDS) if result.low else _NO_LOW
        return cells

    def outcome(self, result: Ranking) -> Category:
        return result.category

    def summary(self, outcomes: Counter[Category], invalid: int) -> Summary:
        named = {str(category): outcomes[category] for category in self._game.rules.best_first}
        record = {"hands": outcomes.total(), "invalid": invalid, "counts": named}
        return Summary(tally_table(("Category", "Hands"), named, invalid), record)

    def shortcut(self, form: Form) -> Shortcut | None:
        if form == "json":
            return self._shortcut(self.json, between_cards='", "')
        return self._shortcut(None if form == "summary" else self.line)

    def shortcut_for_cells(self, render: Callable[[Ranking], str] | None) -> Shortcut | None:
        return self._shortcut(render)

    def _shortcut(
        self, render: Callable[[Ranking], str] | None, between_cards: str = " "
    ) -> Shortcut | None:
        if not self._is_quick:
            return None
        if not render:
            return quick_categories
        if any(field.name not in TEMPLATE_FIELDS for field in RANKING_FIELDS):
            return None
        return QuickRanking(render, between_cards).lines
