"""What bad input raises."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from pokercli.core.wording import listed, visible

# Words an option and the value to give it, if a particular one is meant.
OptionWording = Callable[[str, object], str]


def as_argument(option: str, value: object) -> str:
    return f"{option}={'...' if value is None else repr(value)}"


class Hint(NamedTuple):
    """A mend. Its options, worded as the caller would write them, fill {name}, or all fill {}."""

    text: str
    options: dict[str, object] | None = None

    def worded(self, wording: OptionWording) -> str:
        if not self.options:
            return self.text
        worded = {option: wording(option, value) for option, value in self.options.items()}
        return self.text.format(listed(worded.values()), **worded)


class PokerError(ValueError):
    """Bad input: the `reason`, a `hint` at the mend, and as much of the place as is known.

    The place is a `file`, `line` and `column`, and `subjects` such as "hand 2", outermost first.
    """

    def __init__(
        self,
        reason: str,
        *,
        line: int | None = None,
        column: int | None = None,
        hint: Hint | None = None,
    ) -> None:
        super().__init__(reason)
        self.reason = reason
        self.hint = hint
        self.file: str | None = None
        self.line = line
        self.column = column
        self.subjects: tuple[str, ...] = ()

    def __str__(self) -> str:
        return self.message(as_argument)

    def message(self, wording: OptionWording) -> str:
        # A column counts within the subject if there is one, and otherwise along the line.
        within, along = (self.column, None) if self.subjects or not self.file else (0, self.column)
        place = filter(None, [": ".join(self.subjects), within and f"column {within}"])
        text = ": ".join(filter(None, [", ".join(map(str, place)), self.reason]))
        if self.hint:
            text += ("; " if ", " in self.reason else ": ") + self.hint.worded(wording)
        return located(text, self.file, self.line, along) if self.file else text


class NotationError(PokerError):
    """Something that cannot be read as cards, numbers or a range."""


class HandError(PokerError):
    """Cards that can be read but not played: too few, too many, or one used twice."""


class DeckError(PokerError):
    """Numbers that are not a deck, or a deck that cannot be dealt."""


class UsageError(PokerError):
    """A request that makes no sense, whatever the cards."""


class OrderError(PokerError, TypeError):
    """Rankings that have no order between them."""


class LimitError(PokerError):
    """More input or more work than a stated limit allows."""


@contextmanager
def blame(subject: str) -> Iterator[None]:
    """Give any error inside a subject, such as "hand 2"."""
    try:
        yield
    except PokerError as error:
        error.subjects = (subject, *error.subjects)
        raise


def located(text: str, file: str, line: int | None = None, column: int | None = None) -> str:
    """
    >>> located("too few cards", "hands.txt", 7, 10)
    'hands.txt:7:10: too few cards'
    """
    return ":".join(str(part) for part in (visible(file), line, column) if part) + f": {text}"
