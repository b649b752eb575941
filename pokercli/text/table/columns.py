"""What each chosen column of a table holds for a job: a hand, the board or dead cards."""

from collections import Counter
from collections.abc import Collection

from pokercli.core.errors import UsageError
from pokercli.core.wording import quoted
from pokercli.text.job import Chosen
from pokercli.text.table.choice import Column
from pokercli.text.table.roles import Role, holds_cards, role_of, street_of


class Columns:
    """The columns that `--columns` chose, sorted by their names into hands, board and dead cards.

    `headers` has an empty text for each column with no header. `roles` says which of "board" and
    "dead" the command knows; any other chosen column holds a hand. A column that is chosen twice
    is an error.
    """

    def __init__(self, chosen: list[Column], headers: list[str], roles: Collection[Role]) -> None:
        self._headers, self._roles = headers, roles
        self.hands = self._with_role(None, chosen)
        self._dead = self._with_role("dead", chosen)
        self._board = self._with_role("board", chosen)
        self._board.sort(key=lambda column: street_of(self._name_of(column)))
        self.has_only_hands = not (self._board or self._dead)
        self.hand_names = list(map(self._name_of, self.hands))
        used = self._indexes_used_once([*self.hands, *self._board, *self._dead])
        self._left_out = [
            at for at, header in enumerate(headers) if self._role_of(header) and at not in used
        ]

    def pick(self, cells: list[str]) -> Chosen:
        """Return the chosen cells of a row."""
        hands, board, dead = (
            [column.cell(cells) for column in columns]
            for columns in (self.hands, self._board, self._dead)
        )
        return Chosen(hands, " ".join(board), " ".join(dead))

    def left_out_with_cards(self, rows: Collection[list[str]]) -> list[int]:
        """Return the indexes of the columns that the user may have forgotten to choose.

        Their headers name a board or dead cards, and they hold cards in at least one of the `rows`.
        """
        return [at for at in self._left_out if any(map(holds_cards, {row[at] for row in rows}))]

    def take_left_out(self, cells: list[str]) -> list[str]:
        """Return the headers of the unchosen columns that hold a board or dead cards in this row.

        Those columns are then forgotten, so that the user is told of each only once.
        """
        if not self._left_out:
            return []
        found = self.left_out_with_cards([cells])
        for at in found:
            self._left_out.remove(at)
        return [self._headers[at] for at in found]

    def _name_of(self, column: Column) -> str:
        """Return a column's given name, as in hero=h1+h2, or else its header or number."""
        at = column.indexes[0]
        return column.name or self._headers[at] or str(at + 1)

    def _role_of(self, name: str) -> Role | None:
        role = role_of(name)
        return role if role in self._roles else None

    def _with_role(self, role: Role | None, columns: list[Column]) -> list[Column]:
        return [column for column in columns if self._role_of(self._name_of(column)) == role]

    def _indexes_used_once(self, columns: list[Column]) -> set[int]:
        """Return the indexes that these columns use. Raise an error if one is used twice."""
        uses = Counter(at for column in columns for at in column.indexes)
        for at, count in uses.items():
            if count > 1:
                name = quoted(self._headers[at]) if self._headers[at] else at + 1
                raise UsageError(f"column {name} is in --columns {count} times: choose it once")
        return set(uses)
