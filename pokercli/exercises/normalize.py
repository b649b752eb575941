"""The parsers for one line of `normalize`. Each error says why the line is invalid."""

import re
from collections.abc import Iterator

from pokercli.core.cards import HAND_SIZE, RANK_SPELLINGS, SUIT_SPELLINGS, Card
from pokercli.core.errors import HandError, NotationError, PokerError
from pokercli.core.notation import Mention, distinct, parse_cards
from pokercli.core.wording import counted, look_alike_note, quoted
from pokercli.text.standard import INVALID, SEPARATORS, standard_form

_FIELD = re.compile(f"([^{re.escape(SEPARATORS)}]*)(.?)", re.DOTALL)


def normalize_line(line: str) -> str:
    """Return what `poker normalize` prints for a line, which may come with its line end.

    >>> normalize_line("6s/3d/KC/13S/Ad")
    '3D 6S KC KS AD'
    >>> normalize_line("hello")
    'Invalid: hello'
    """
    if not isinstance(line, str):
        raise NotationError(f"expected text, not {type(line).__name__}")
    line = line.removesuffix("\n").removesuffix("\r")
    try:
        return standard_form(parse_strict(line))
    except PokerError:
        return INVALID + line


def parse_strict(line: str) -> tuple[Card, ...]:
    if not line:
        raise NotationError("the line is empty", column=1)
    return _exactly_five(distinct(_mentions(line)))


def parse_lenient(line: str) -> tuple[Card, ...]:
    return _exactly_five(parse_cards(line))


def _exactly_five(cards: tuple[Card, ...]) -> tuple[Card, ...]:
    if len(cards) != HAND_SIZE:
        raise HandError(f"found {counted(len(cards), 'card')}, but a hand has 5", column=1)
    return cards


def _mentions(line: str) -> Iterator[Mention]:
    first_separator = ""
    for field in _FIELD.finditer(line):
        text, separator = field.groups()
        column = field.start() + 1
        if not text:
            raise _stray_separator(line, field.start())
        yield Mention(_parse_card(text, column), text, column)
        if not separator:
            return
        first_separator = first_separator or separator
        if separator != first_separator and field.end() < len(line):
            raise NotationError(
                f"{quoted(separator)} is a second kind of separator,"
                f" after {quoted(first_separator)}",
                column=field.end(),
            )


def _stray_separator(line: str, index: int) -> NotationError:
    if index == len(line):
        return NotationError(f"the line ends with the separator {quoted(line[-1])}", column=index)
    fault = "two separators in a row" if index else "the line starts with a separator"
    return NotationError(fault, column=index + 1)


def _parse_card(text: str, column: int) -> Card:
    rank, suit = RANK_SPELLINGS.get(text[:-1]), SUIT_SPELLINGS.get(text[-1])
    if rank is not None and suit is not None:
        return Card(rank, suit)
    if len(text) > len("10S"):
        rule = "cards look like 10S or kc, with -, /, a space or an en dash between them"
        raise NotationError(f"{quoted(text)} is not a card: {rule}", column=column)
    if suit is None:
        rule = "it must end with a suit, one of C D H S"
    else:
        rule = "its rank must be 1 to 13 or one of A T J Q K"
    raise NotationError(
        f"{quoted(text)} is not a card{look_alike_note(text)}: {rule}", column=column
    )
