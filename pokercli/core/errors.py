"""The errors that bad input raises."""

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
    """Advice on how to fix an error, which may name options.

    A command shows an option as a flag, and the library as an argument. In the `text`, `{game}`
    stands for the option of that name, and `{}` for a list of all the `options`.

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
    """An error in the input: its `reason`, a `hint` at the fix, and its place if that is known.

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
        """Return the place, the reason and the hint in one line. `wording` formats options."""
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
    """A hand with too few or too many cards. For hole cards, `found` is their number."""

    found = 0


class DeckError(PokerError):
    """Numbers that are not a deck, or a deck that cannot be dealt."""


class UsageError(PokerError):
    """A request that makes no sense, whatever the cards."""


class OrderError(PokerError, TypeError):
    """An attempt to order rankings from games that rank hands differently."""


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
    """Return a message with its file, line and column in front.

    >>> located("too few cards", "hands.txt", 7, 10)
    'hands.txt:7:10: too few cards'
    """
    return ":".join(str(part) for part in (visible(file), line, column) if part) + f": {text}"
