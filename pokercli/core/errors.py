"""What bad input raises."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from pokercli.core.wording import listed, visible

# Words an option and the value to give it, if a particular one is meant.
OptionWording = Callable[[str, object], str]


def as_argument(option: str, value: object) -> str:
    return f"{option}={'...' if value is None else repr(value)}"


def as_flag(option: str, value: object) -> str:
    return f"--{option}" if value is None or value is True else f"--{option} {value}"


class Hint(NamedTuple):
    """How to fix an error, with gaps for options: flags for a command, arguments for a call.

    A gap with a name takes that option, and one without takes them all.

    >>> Hint("add {}", {"game": "omaha"}).worded(as_argument)
    "add game='omaha'"
    """

    text: str
    options: dict[str, object] | None = None

    def worded(self, wording: OptionWording) -> str:
        if not self.options:
            return self.text
        worded = {option: wording(option, value) for option, value in self.options.items()}
        return self.text.format(listed(worded.values()), **worded)


class PokerError(ValueError):
    """Bad input: the `reason`, a `hint` at the fix, and as much of the place as is known.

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
        """The place, the reason and the hint, in one line. `wording` words the hint's options."""
        text = self.reason
        if self.hint:
            separator = "; " if ", " in self.reason else ": "
            text += separator + self.hint.worded(wording)
        if self.file and not self.subjects:
            return located(text, self.file, self.line, self.column)
        # Here a column counts within its subject, such as "hand 2", so it is named after that.
        place = [": ".join(self.subjects)] if self.subjects else []
        if self.column:
            place.append(f"column {self.column}")
        if place:
            text = f"{', '.join(place)}: {text}"
        return located(text, self.file, self.line) if self.file else text


class NotationError(PokerError):
    """Something that cannot be read as cards, numbers or a range."""


class HandError(PokerError):
    """Cards that can be read but not played: too few, too many, or one used twice."""


class MiscountError(HandError):
    """Too few or too many cards for a hand. Of hole cards, `found` is how many there were."""

    found = 0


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
    """Name a subject, such as "hand 2", in any error that is raised inside."""
    try:
        yield
    except PokerError as error:
        error.subjects = (subject, *error.subjects)
        raise


def located(text: str, file: str, line: int | None = None, column: int | None = None) -> str:
    """A message with its place in front.

    >>> located("too few cards", "hands.txt", 7, 10)
    'hands.txt:7:10: too few cards'
    """
    return ":".join(str(part) for part in (visible(file), line, column) if part) + f": {text}"
