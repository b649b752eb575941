"""How some output differs from the right line, where the eye might miss it."""

import re
import unicodedata

from pokercli.core.wording import counted, has_stray_bytes, listed, quoted

_NAMES = {" ": "a space", "\t": "a tab", "\r": "a carriage return", "\x1b": "an escape code"}
_PROMPT = re.compile(r"(?!.*invalid).*[:>?=] *", re.IGNORECASE)
_MOST_QUOTED = 3
_ONLY_ANSWERS = "print only answers, and anything else on the error output (stderr)"
_NO_PROMPT = "a prompt belongs on the error output (stderr), or leave it out"


def first_difference(expected: str, got: str) -> int:
    """Return the position of the first character at which two texts differ."""
    pairs = enumerate(zip(expected, got, strict=False))
    return next((at for at, (one, other) in pairs if one != other), min(len(expected), len(got)))


def is_garbled(got: str) -> bool:
    """Whether some output is empty or has several lines, so that it cannot be one answer."""
    return not got or "\n" in got


def difference(expected: str, got: str) -> str:
    """Return a message on how the output `got` differs in form from the `expected` line.

    The form is such things as spacing, letter case, a prompt or extra lines. The message is empty
    if the form is right, and the answer itself is wrong.
    """
    at = first_difference(expected, got)
    if not got:
        return "it printed no answer for this input"
    if has_stray_bytes(got):
        return "it printed bytes that are not UTF-8"
    if "\n" in got:
        return _extra_lines(expected, got.split("\n"))
    if got.split() == expected.split() or not (got.isascii() and got.isprintable()):
        if at == len(got):
            return f"{_name(expected[at])} is missing at the end of the line"
        if got.startswith(expected):
            return f"{_name(got[at])} is extra at the end of the line"
        return f"column {at + 1} has {_name(got[at])} in place of {_name(expected[at])}"
    if got.lower() == expected.lower():
        return f"the letter case differs, from column {at + 1}"
    if got.endswith(expected) and _PROMPT.fullmatch(before := got.removesuffix(expected)):
        return f"{quoted(before)} comes before the answer: {_NO_PROMPT}"
    return ""


def _extra_lines(expected: str, lines: list[str]) -> str:
    # A program that asks for each line asks once more, before it finds that the input has ended.
    first, last = lines[0], lines[-1]
    also_starts_the_output = first.startswith(last) and first != last
    is_part_of_the_answer = expected.startswith(last)
    if last.strip() and also_starts_the_output and not is_part_of_the_answer:
        return f"{quoted(last)} comes before the answer, and after it: {_NO_PROMPT}"
    if expected not in lines:
        return f"it printed {counted(len(lines), 'line')}, where the answer is one"
    lines.remove(expected)
    if expected in lines:
        return "it printed the answer more than once"
    extra = [quoted(line) if line else "an empty line" for line in dict.fromkeys(lines)]
    return f"it also printed {listed(extra[:_MOST_QUOTED])}: {_ONLY_ANSWERS}"


def _name(character: str) -> str:
    if character in _NAMES:
        return _NAMES[character]
    if character.isascii() and character.isprintable():
        return f'"{character}"'
    return f"U+{ord(character):04X} ({unicodedata.name(character, 'a control character').lower()})"
