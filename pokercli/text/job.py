"""What a command that reads a file of hands has to say about each of them."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from functools import cache
from typing import Any, Generic, Literal, NamedTuple, Protocol, TypeVar

from pokercli.core.errors import PokerError, UsageError
from pokercli.text.layout import Summary
from pokercli.text.table.roles import Role


class Recordable(Protocol):
    def to_dict(self) -> dict[str, Any]: ...


T = TypeVar("T", bound=Recordable)
Form = Literal["plain", "json", "summary"]
# From a block of lines: what each one gives, or None for one that has to be `read`.
Shortcut = Callable[[bytes], Sequence[Hashable]]


class Chosen(NamedTuple):
    """The chosen cells of a row: those with hands in them, the board, and the dead cards."""

    hands: list[str]
    board: str = ""
    dead: str = ""


def json_line(value: object) -> str:
    return _json_encoder()(value)


@cache
def _json_encoder() -> Callable[[object], str]:
    import json  # It adds 2% to the start of a run, and most runs never need it.

    return json.JSONEncoder(check_circular=False).encode


class Job(ABC, Generic[T]):
    """Reads a line or a row into a result, and renders that. Bad input raises a `PokerError`."""

    is_slow = False  # Whether each answer is worth printing as soon as it is known.
    roles: tuple[Role, ...] = ()  # What a column may hold for it, other than hands.

    @abstractmethod
    def read(self, line: str) -> T: ...

    def read_cells(self, chosen: Chosen) -> T:
        """Read the chosen cells of a row."""
        return self.read(" ".join(chosen.hands))

    def can_read(self, chosen: Chosen) -> bool:
        """Whether these cells are understood, even if a file that they name is missing."""
        try:
            self.parse_cells(chosen)
        except PokerError as error:
            return isinstance(error, UsageError)
        return True

    def parse_cells(self, chosen: Chosen) -> object:
        """Raise the errors of `read_cells`. A slow job does so without finding the answer."""
        return self.read_cells(chosen)

    @abstractmethod
    def line(self, result: T) -> str: ...

    def json(self, result: T) -> str:
        return json_line(result.to_dict())

    @abstractmethod
    def headers(self, chosen: list[str]) -> list[str]:
        """The headers of the columns that it adds to a table, given those that it reads."""

    @abstractmethod
    def cells(self, result: T, chosen: list[str]) -> list[str]:
        """The cells that it adds to a row, given those that it read."""

    def remark(self, result: T) -> str:
        """What `--explain` says about a result."""
        return ""

    def outcome(self, result: T) -> Hashable:
        """The heading under which `summary` counts a result."""
        return None

    def summary(self, outcomes: Counter[Any], invalid: int) -> Summary:
        return Summary([], None)

    def renderer(self, form: Form) -> Callable[[T], Hashable]:
        return {"plain": self.line, "json": self.json, "summary": self.outcome}[form]

    def shortcut(self, form: Form) -> Shortcut | None:
        """A fast path to answers of this form, if there is one."""
        return None

    def shortcut_for_cells(self, render: Callable[[T], str] | None) -> Shortcut | None:
        """A fast path for rows' chosen cells, joined by spaces into lines, if there is one.

        It gives what `render` makes of each result, or with no `render` its outcome.
        """
        return None
