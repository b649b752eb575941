"""The interface of a command that answers each line or row of a file of hands."""

import json
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from typing import Any, Generic, Literal, NamedTuple, Protocol, TypeVar

from pokercli.core.errors import PokerError, UsageError
from pokercli.text.layout import Summary
from pokercli.text.table.roles import Role


class Recordable(Protocol):
    def to_dict(self) -> dict[str, Any]: ...


T = TypeVar("T", bound=Recordable)
Form = Literal["plain", "json", "summary"]
# A fast path. For each line of a block it gives the answer, or None to leave it to `read`.
Shortcut = Callable[[bytes], Sequence[Hashable]]

json_line = json.dumps  # One line of ASCII, whatever the value holds.


class Chosen(NamedTuple):
    """The cells that `--columns` chose from a row: the hands, the board and the dead cards."""

    hands: list[str]
    board: str = ""
    dead: str = ""


class Job(ABC, Generic[T]):
    """Reads a line or a row into a result, and formats it. Bad input raises a `PokerError`.

    A job needs `remark` only if its command has `--explain`, and `outcome` and `summary` only if
    it has `--summary`.
    """

    is_slow = False  # Whether each answer is worth printing as soon as it is known.
    roles: tuple[Role, ...] = ()  # What a column may hold for it, other than hands.

    @abstractmethod
    def read(self, line: str) -> T: ...

    def read_cells(self, chosen: Chosen) -> T:
        """Return the result for the chosen cells of a row."""
        return self.read(" ".join(chosen.hands))

    def can_read(self, chosen: Chosen) -> bool:
        """Return whether these cells are well-formed input.

        Cells that raise only a `UsageError`, as by naming a missing range file, are well-formed.
        """
        try:
            self.parse_cells(chosen)
        except PokerError as error:
            return isinstance(error, UsageError)
        return True

    def parse_cells(self, chosen: Chosen) -> object:
        """Raise an error if the cells cannot be read. `can_read` calls this to check them.

        By default this computes the whole result, so a slow job overrides it to do only the
        parsing.
        """
        return self.read_cells(chosen)

    @abstractmethod
    def line(self, result: T) -> str: ...

    def json(self, result: T) -> str:
        return json_line(result.to_dict())

    @abstractmethod
    def headers(self, chosen: list[str]) -> list[str]:
        """Return the headers of the columns to add to a table.

        `chosen` has the names of the table's columns that hold hands.
        """

    @abstractmethod
    def cells(self, result: T, chosen: list[str]) -> list[str]:
        """Return the cells to add to a row, given the cells of its hands."""

    def remark(self, result: T) -> str:
        """Return what `--explain` says about a result."""
        raise NotImplementedError

    def outcome(self, result: T) -> Hashable:
        """Return the key under which `--summary` counts a result."""
        raise NotImplementedError

    def summary(self, outcomes: Counter[Any], invalid: int) -> Summary:
        """Return what `--summary` prints, given how often each outcome occurred."""
        raise NotImplementedError

    def renderer(self, form: Form) -> Callable[[T], Hashable]:
        """Return the method that turns a result into what the given form of output needs.

        For "plain" that is `line`, and for "json" it is `json`: both give a line of text. For
        "summary" it is `outcome`, which gives the key under which the result is counted.
        """
        return {"plain": self.line, "json": self.json, "summary": self.outcome}[form]

    def shortcut(self, form: Form) -> Shortcut | None:
        """Return a fast way to answer a whole block of lines, or None if the job has none.

        For each line, it gives what `renderer(form)` would give for the line's result, or None if
        the line has to be read in the ordinary way.
        """
        return None

    def shortcut_for_cells(self, render: Callable[[T], str] | None) -> Shortcut | None:
        """Return the fast path for the rows of a table, or None if the job has none.

        The fast path takes a block with a line for each row: its chosen cells, with spaces between
        them. For each line it gives `render(result)`, or `outcome(result)` if `render` is None. It
        gives None for a line that has to be read in the ordinary way.
        """
        return None
