"""Finding the categories that a report names, and the words around each."""

import re
from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from pokercli.check.exercises.report.cards import ANY_CARD, Place
from pokercli.core.rules import Category

_SPELLINGS = {category: category.lower() for category in Category} | {
    Category.ROYAL_FLUSH: "royal (?:straight )?flush",
    Category.FOUR_OF_A_KIND: "(?:four|4) of (?:a )?kind|quads",
    Category.THREE_OF_A_KIND: "(?:three|3) of (?:a )?kind|trips",
    Category.TWO_PAIR: r"two pairs?|2 pairs|(?<=[:*]\s)2 pair",  # But not "Hand 2 Pair".
    Category.PAIR: "(?:one )?pair",
    Category.HIGH_CARD: "high(?:est)? card|no pair",
}
_GROUPS = "|".join(f"({text.replace(' ', '[ _-]*')})" for text in _SPELLINGS.values())
_CATEGORY = re.compile(f"(?<![a-z])(?:{_GROUPS})(?![a-z])", re.IGNORECASE)
_ONE_NUMBER = re.compile(r"\W*[0-9]+\W*")
_A_RANK = re.compile(r"\W*(is\W+)?([0-9]+|(?-i:[AJQK])|ace|jack|queen|king)\b", re.IGNORECASE)
_JOINERS = {"a", "an", "and", "also", *",;/|!.&+"}  # What stands between the items of a list.
_RANKS = {"j", "q", "k", "jack", "queen", "king", "ace"}  # They vary, as numbers do.
_MOST_NAMED = 300  # No report has more, and a flood of them would be slow to search.
_LINES_REMEMBERED = 256  # A program's reports have most of their lines in common.

_Matches = tuple[re.Match[str], ...]


class Wording(NamedTuple):
    """How a category is introduced, which sets an answer apart from a banner or a summary."""

    words: frozenset[str]  # Those before it on its line or, if there are none, on the line above.
    is_tally: bool  # Only a number follows it, as in "Pair: 4".


class NamedCategory(NamedTuple):
    """A category, and where and how a report names it."""

    category: Category
    line: int
    column: int
    lead: frozenset[str]  # The words and signs before the first category of its line.
    wording: Wording
    is_top_card: bool  # As in "High card: K", which a report may print for any hand.

    @property
    def place(self) -> Place:
        return self.line, self.column


def named_categories(lines: list[str]) -> list[NamedCategory]:
    """Return the categories that a report names, without those that only explain another.

    "Full house (three of a kind and a pair)" gives only the full house.
    """
    return _find(lines, _before_explanation)


def every_category(lines: list[str]) -> list[NamedCategory]:
    """Return all the categories that a report names, even those that seem to explain another."""
    return _find(lines, lambda matches: matches)


def _find(lines: list[str], keep: Callable[[_Matches], _Matches]) -> list[NamedCategory]:
    """Return the categories that are named in some lines.

    `keep` is given the regex matches for the categories on one line, and returns those to use.
    """
    named: list[NamedCategory] = []
    above = ""
    for number, line in enumerate(lines):
        matches = _matches_in(line)
        for match in keep(matches):
            lead = _words(line[: matches[0].start()])
            is_tally = bool(_ONE_NUMBER.fullmatch(line[match.end() :]))
            wording = Wording(lead or _words(above), is_tally)
            category, is_top_card = _category(match), _names_a_top_card(match)
            named.append(NamedCategory(category, number, match.start(), lead, wording, is_top_card))
        if len(named) > _MOST_NAMED:
            break
        above = line if line.strip() else above
    return named


@lru_cache(_LINES_REMEMBERED)
def _matches_in(line: str) -> _Matches:
    return tuple(_CATEGORY.finditer(line))[:_MOST_NAMED]


def _category(match: re.Match[str]) -> Category:
    return list(Category)[(match.lastindex or 1) - 1]


@lru_cache(_LINES_REMEMBERED)
def _words(text: str) -> frozenset[str]:
    """Return the words and signs of some text, without cards, ranks, numbers or categories."""
    fixed = _CATEGORY.sub(" ", ANY_CARD.sub(" ", text)).lower()
    return frozenset(re.findall(r"[^\W\d_]+|[^\w\s]", fixed)) - _JOINERS - _RANKS


def _before_explanation(matches: _Matches) -> _Matches:
    """Return the matches for a line's categories, without an explanation and all that follows it.

    In "Result: Full house (three of a kind and a pair)", the explanation starts at "three". It is
    known by the words or signs just before it, here "(", which differ from those that begin the
    line. So "Result: Flush, Pair" and "Result: Flush Result: Pair" each keep both categories.
    """
    for at, (before, match) in enumerate(pairwise(matches), 1):
        line = match.string
        gap = line[before.end() : match.start()]
        between = _words(gap) - {")", "]"}
        has_own_words = bool(between) and between != _words(line[: matches[0].start()])
        # As in "No pair, high card".
        is_other_name = _category(match) is _category(before) and match[0] != before[0]
        if has_own_words or ("," in gap and (is_other_name or _names_a_top_card(match))):
            return matches[:at]
    return matches


def _names_a_top_card(match: re.Match[str]) -> bool:
    """Whether a match is the "high card" of a line such as "Straight, high card 9"."""
    is_before_rank = bool(_A_RANK.match(match.string, match.end()))
    return _category(match) is Category.HIGH_CARD and is_before_rank
