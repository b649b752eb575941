"""What bad input raises."""

from collections.abc import Iterator
from contextlib import contextmanager


class PokerError(ValueError):
    """Bad input. The message names the cause and, where there is one, the position."""

    def __init__(self, reason: str, *, line: int | None = None, column: int | None = None) -> None:
        super().__init__(reason)
        self.reason = reason
        self.line = line
        self.column = column

    def __str__(self) -> str:
        return f"column {self.column}: {self.reason}" if self.column else self.reason


class NotationError(PokerError):
    """Something that cannot be read as cards, numbers or a range."""


class HandError(PokerError):
    """Cards that can be read but not played: too few, too many, or one used twice."""


class DeckError(PokerError):
    """Numbers that are not a deck, or a deck that cannot be dealt."""


class UsageError(PokerError):
    """A request that makes no sense, whatever the cards."""


class LimitError(PokerError):
    """More input or more work than a stated limit allows."""


@contextmanager
def blame(subject: str) -> Iterator[None]:
    """Start the message of any error inside with its subject, such as "hand 2"."""
    try:
        yield
    except PokerError as error:
        joint = ", " if error.column else ": "
        raise type(error)(f"{subject}{joint}{error}") from None
