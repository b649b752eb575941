"""How a line of output differs from the right one, where the eye might miss it."""

import unicodedata
from os.path import commonprefix

from pokercli.core.wording import counted, has_stray_bytes, quoted

_NAMES = {" ": "a space", "\t": "a tab", "\r": "a carriage return", "\x1b": "an escape code"}


def first_difference(expected: str, got: str) -> int:
    return len(commonprefix([expected, got]))  # noqa: RUF071


def slip(expected: str, got: str) -> str:
    """A fault in the form of the output, or nothing if the answer itself is what is wrong."""
    at = first_difference(expected, got)
    if not got:
        return "it printed no answer for this input"
    if has_stray_bytes(got):
        return "it printed bytes that are not UTF-8"
    if "\n" in got:
        lines = counted(got.count("\n") + 1, "line")
        return f"it printed {lines}, not one: send prompts and all but the answer to stderr"
    if got.split() == expected.split() or not (got.isascii() and got.isprintable()):
        if at == len(got):
            return f"{_name(expected[at])} is missing at the end of the line"
        if got.startswith(expected):
            return f"{_name(got[at])} is extra at the end of the line"
        return f"column {at + 1} has {_name(got[at])} in place of {_name(expected[at])}"
    if got.lower() == expected.lower():
        return f"the letter case differs, from column {at + 1}"
    if (before := got.removesuffix(expected)) != got and not before[-1].isalnum():
        return f"{quoted(before)} comes before the answer: send prompts and labels to stderr"
    return ""


def _name(character: str) -> str:
    if character in _NAMES:
        return _NAMES[character]
    if character.isascii() and character.isprintable():
        return f'"{character}"'
    return f"U+{ord(character):04X} ({unicodedata.name(character, 'a control character').lower()})"
