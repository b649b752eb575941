"""What a command that reads a file of hands has to say about each of them."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Hashable, Sequence
from typing import Any, Generic, TypeVar

from pokercli.text.tables import Summary

T = TypeVar("T")


def json_line(value: object) -> str:
    import json  # It adds 2% to the start of a run, and most runs never need it.

    return json.dumps(value)


class Job(ABC, Generic[T]):
    """Reads a line or a row into a result, and renders that. Bad input raises a `PokerError`."""

    is_slow = False  # Whether each answer is worth printing as soon as it is known.

    @abstractmethod
    def read(self, line: str) -> T: ...

    def read_cells(self, cells: list[str], board: str) -> T:
        """From the chosen cells of a row, with that of the board apart."""
        return self.read(" ".join([*cells, board]))

    @abstractmethod
    def line(self, result: T) -> str: ...

    @abstractmethod
    def json(self, result: T) -> str: ...

    @abstractmethod
    def headers(self, chosen: list[str]) -> list[str]:
        """The columns that it adds to a table, given the headers of those that it reads."""

    @abstractmethod
    def cells(self, result: T, chosen: list[str]) -> Sequence[object]:
        """What goes in those columns, given the cells that it read."""

    def remark(self, result: T) -> str:
        """What `--explain` says."""
        return ""

    def outcome(self, result: T) -> Hashable:
        """What `summary` counts."""
        return None

    def summary(self, outcomes: Counter[Any], invalid: int) -> Summary:
        return Summary([], None)

    def shortcut(self, block: bytes, *, outcomes: bool) -> Sequence[Hashable]:
        """A fast path, if there is one: each line's output or outcome, or None to `read` it."""
        return ()
