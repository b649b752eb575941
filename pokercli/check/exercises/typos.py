"""Lines for `normalize` that are one typo away from a hand."""

import re
from collections.abc import Iterator

from pokercli.core.cards import HAND_SIZE, RANK_SPELLINGS, SUIT_SPELLINGS

SEPARATORS = " -/"

# A card of each shape, and others that it does not repeat however it is misread.
_CARDS = ("7S", "1S", "10S", "13S", "KS")
_OTHERS = ("4D", "5H", "6D", "8H")
# Parts of cards, signs, and the neighbours in ASCII of the digits and the letters.
_STRAYS = "01249ATKCScX+.:@["

# The kind of a word that is no card: the first that fits.
_KINDS_OF_WORD = {
    "rank-zero": r"0[CDHS]",
    "leading-zero": r"0[0-9ATJQK]+[CDHS]",
    "rank-too-high": r"[0-9]+[CDHS]",
    "signed-rank": r"[0-9]*[+.][0-9ATJQK]*[CDHS]",
    "bad-suit": r"(1[0-3]|[1-9ATJQK])[^CDHS]?",
    "bad-rank": r"[^CDHS]*[CDHS]",
    "extra-characters": r".*",
}


def mistyped_lines() -> Iterator[tuple[str, str]]:
    """Yield invalid lines that are one typo away from a hand, each as (kind, line).

    The kind is the name of the group of test cases that the line belongs in, such as `bad-suit`.
    """
    for word in dict.fromkeys(word for card in _CARDS for word in _typos(card, _STRAYS)):
        if word[:-1] not in RANK_SPELLINGS or word[-1] not in SUIT_SPELLINGS:
            kind = next(k for k, form in _KINDS_OF_WORD.items() if re.fullmatch(form, word.upper()))
            for place in range(HAND_SIZE):
                yield kind, " ".join([*_OTHERS[:place], word, *_OTHERS[place:]])
    for separator in SEPARATORS:
        line = separator.join([*_OTHERS, "10S"])
        for mistyped in dict.fromkeys(_typos(line, SEPARATORS + "X2")):
            # The typos within a card, and those that leave a hand, are not about separators.
            if re.sub(r"\w", "", mistyped) != separator * len(_OTHERS):
                yield _kind_of_line(mistyped, separator), mistyped


def _typos(text: str, strays: str) -> Iterator[str]:
    """Yield each text that is one typo away from this one.

    A typo adds one of the characters in `strays`, puts one of them in place of a character, drops a
    character, or swaps a character with the next.
    """
    for at in range(len(text) + 1):
        before, after = text[:at], text[at:]
        yield from (before + stray + after for stray in strays)
        if after:
            yield from (before + stray + after[1:] for stray in strays)
            yield before + after[1:]
            yield before + after[1:2] + after[0] + after[2:]


def _kind_of_line(line: str, separator: str) -> str:
    if line != line.strip():
        return "outer-spaces"
    if line != line.strip(SEPARATORS):
        return "outer-separator"
    if separator * 2 in line:
        return "doubled-separator"
    if set(SEPARATORS) & set(line) != {separator}:
        return "mixed-separators"
    return "too-many-cards" if line.count(separator) > len(_OTHERS) else "other-separator"
