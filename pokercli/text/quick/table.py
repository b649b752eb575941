"""The fast path for tables: rows with no quote or comment are answered many at a time.

Their hands are passed, as one block of lines, to the command's own fast path.
"""

from collections.abc import Hashable
from typing import Any

from pokercli.text.job import Job
from pokercli.text.table.rows import QuickRows, Table


def quick_rows(table: Table, job: Job[Any], *, summary: bool) -> QuickRows | None:
    """Return a function that answers many rows at once, or None if there is no fast path.

    That function takes lines of the table, and maps each that it can answer to its line of output
    or, with `summary`, to the key under which it is counted. It omits the other lines.
    """
    separator = table.separator

    def added_cells(result: Any) -> str:
        """Return the text to append to a row: the result's cells, each after a separator.

        One more cell follows them, for the output's last column, "error". It is empty, since the
        row is valid.
        """
        return table.extended([""], [*job.cells(result, []), ""])

    shortcut = job.shortcut_for_cells(None if summary else added_cells)
    if not shortcut or not table.columns.has_only_hands:
        return None

    indexes = [at for column in table.columns.hands for at in column.indexes]

    def answers(lines: list[str]) -> dict[str, Hashable]:
        # With no quote and no comment, a line is one row, and is printed again as it is.
        plain = {line: line.split(separator) for line in lines if not ('"' in line or "#" in line)}
        rows = {line: cells for line, cells in plain.items() if len(cells) == table.width}
        if table.columns.left_out_with_cards(rows.values()):
            return {}  # The plain way gives the note.
        hands = [" ".join([cells[at] for at in indexes]) for cells in rows.values()]
        found = shortcut("\n".join([*hands, ""]).encode("utf-8", "surrogateescape")) if rows else []
        return {
            line: answer if summary else f"{line}{answer}"
            for line, answer in zip(rows, found, strict=True)
            if answer
        }

    return answers
