"""Small parts of sentences, shared by messages and descriptions."""

import unicodedata
from collections.abc import Iterable, Sequence

NOT_UTF8 = "the line is not UTF-8: save the file as UTF-8"

_LONGEST_QUOTE = 40
_LONGEST_MESSAGE = 300
_MOST_LISTED = 6
_STRAY_BYTES = range(0xDC80, 0xDD00)  # Where "surrogateescape" keeps bytes that are not UTF-8.


def visible(text: str) -> str:
    r"""Return text with an escape in place of each character that a terminal would obey or hide.

    >>> print(visible("A♠\t\x1b[0m"))
    A♠\t\x1b[0m
    """
    return text if text.isprintable() else "".join(map(_visible_character, text))


def _visible_character(character: str) -> str:
    if ord(character) in _STRAY_BYTES:
        return f"\\x{ord(character) & 0xFF:02x}"
    return character if character.isprintable() else ascii(character)[1:-1]


def has_stray_bytes(text: str) -> bool:
    return spelled_out(text) != text


def spelled_out(text: str) -> str:
    """Return text with escapes for its bytes that are not UTF-8, since JSON cannot hold them."""
    return text.encode("utf-8", "surrogateescape").decode("utf-8", "backslashreplace")


def excerpt(text: str) -> str:
    """Return the user's text, made safe to show and short enough for one line."""
    return visible(text[:_LONGEST_QUOTE]) + ("..." if len(text) > _LONGEST_QUOTE else "")


def quoted(text: str) -> str:
    return f'"{excerpt(text)}"'


def look_alike_note(text: str) -> str:
    """Return a note that names a text's first letter or digit outside ASCII, if it has one.

    >>> look_alike_note("4\\u0441"), look_alike_note("4x")
    (' ("с" is CYRILLIC SMALL LETTER ES)', '')
    """
    for character in text:
        if character.isalnum() and not character.isascii():
            return f' ("{character}" is {unicodedata.name(character, "not ASCII")})'
    return ""


def counted(number: float, noun: str) -> str:
    """Return a number with its noun, in the plural where that is needed.

    >>> counted(1, "card"), counted(1326, "hand")
    ('1 card', '1,326 hands')
    """
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"


def percent(share: float) -> str:
    return f"{share:.2%}"


def spanned(sizes: range) -> str:
    return f"{sizes[0]} to {sizes[-1]}" if len(sizes) > 1 else str(sizes[0])


def listed(items: Iterable[object], joint: str = "and") -> str:
    """Join items as a sentence lists them.

    >>> listed([1]), listed([1, 2, 3])
    ('1', '1, 2 and 3')
    """
    *others, last = map(str, items)
    return f"{', '.join(others)} {joint} {last}" if others else last


def some_of(items: Sequence[object], most: int = _MOST_LISTED) -> str:
    """Join the first few items as a sentence lists them, and say how many more there are.

    >>> some_of(range(10))
    '0, 1, 2, 3, 4, 5 and 4 more'
    """
    if len(items) <= most:
        return listed(items)
    return listed([*items[:most], f"{len(items) - most:,} more"])


def one_line(message: str) -> str:
    """Return another library's message as one short, safe line. It may quote the user's text."""
    text = message.replace("\n\t", " ")
    return visible(text[:_LONGEST_MESSAGE]) + ("..." if len(text) > _LONGEST_MESSAGE else "")
