"""The categories on one line of a report."""

import re
from difflib import get_close_matches
from functools import lru_cache
from itertools import pairwise

from pokercli.check.exercises.report.cards import CLOSE, LINES_CACHED
from pokercli.core.rules import Category

_SPELLINGS = {category: category.lower() for category in Category} | {
    Category.ROYAL_FLUSH: "royal (?:straight )?flush",
    Category.FOUR_OF_A_KIND: "(?:four|4) of (?:a )?kind|quads",
    Category.THREE_OF_A_KIND: "(?:three|3) of (?:a )?kind|trips",
    # The 2 of "12 Pair" or of "Hand 2 Pair" is no part of a category.
    Category.TWO_PAIR: r"(?:two|(?<![0-9])(?<!hand\s)2) pairs?",
    Category.PAIR: "(?:one )?pair",
    Category.HIGH_CARD: "high(?:est)? card|no pair",
}
_GROUPS = "|".join("(" + text.replace(" ", r"[\s_-]*") + ")" for text in _SPELLINGS.values())
CATEGORY = re.compile(f"(?<![a-z])(?:{_GROUPS})(?![a-z])", re.IGNORECASE)

# What may follow a category to explain it: words in brackets, or a top card, as in "high card 9".
_EXPLANATION = re.compile(
    r"\([^()]*\)|high(?:est)? card\W*(?:is\W+)?(?:[0-9]+|(?-i:[AJQK])|ace|jack|queen|king)\b",
    re.IGNORECASE,
)
_BETWEEN_ITEMS = re.compile(r"[\s,;.!]*")
_MOST_WORDS = 4  # In the name of a category.


@lru_cache(LINES_CACHED)
def categories_on(line: str) -> frozenset[Category]:
    """Return the categories that a line names, without those that explain the first.

    >>> [str(one) for one in categories_on("Full house (three of a kind and a pair)")]
    ['Full house']
    """
    return frozenset(map(_category, _matches(line)))


def is_unclear(line: str) -> bool:
    """Whether a line has several categories, and is no plain list of them.

    >>> is_unclear("Flush, Pair"), is_unclear("Not a flush, but a pair")
    (False, True)
    """
    gaps = [one.string[one.end() : other.start()] for one, other in pairwise(_matches(line))]
    return len(categories_on(line)) > 1 and not all(map(_BETWEEN_ITEMS.fullmatch, gaps))


def is_only_a_category(line: str) -> bool:
    return bool(CATEGORY.fullmatch(line.strip(" \t.!")))


def text_before_category(line: str) -> str:
    return CATEGORY.split(line, maxsplit=1)[0].strip()


def misspelling(line: str) -> tuple[str, Category] | None:
    """Return the last words of a line, if they nearly spell a category, and that category.

    >>> misspelling("***** You have a Straigth")
    ('Straigth', <Category.STRAIGHT: 'Straight'>)
    """
    words = re.findall(r"[^\W\d_]+", line)[-_MOST_WORDS:]
    names = {category.lower(): category for category in Category}
    for start in reversed(range(len(words))):
        text = " ".join(words[start:])
        for name in get_close_matches(text.lower(), names, n=1, cutoff=CLOSE):
            if names[name] not in categories_on(line):
                return text, names[name]
    return None


def _matches(line: str) -> list[re.Match[str]]:
    first = CATEGORY.search(line)
    if not first:
        return []
    return list(CATEGORY.finditer(line[: first.end()] + _EXPLANATION.sub("", line[first.end() :])))


def _category(match: re.Match[str]) -> Category:
    return list(Category)[(match.lastindex or 1) - 1]
