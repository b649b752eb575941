"""Finding the ten answers among the categories that a report names.

A category that explains the one before it on its line is set aside. The answers are then ten in a
row, and what is named above or below them, in a banner or a summary, must be worded unlike them.
"""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from pokercli.check.reports.cards import ANY_CARD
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
_A_RANK = re.compile(r"\W*(is\W+)?([0-9]+|[AJQK]|ace|jack|queen|king)\b", re.IGNORECASE)
_JOINERS = {"a", "an", "and", "also", *",;/|!.&+"}  # What stands between the items of a list.
_MOST_MENTIONS = 300  # No report has more, and a flood of them would be slow to search.


class Mention(NamedTuple):
    category: Category
    line: int
    column: int
    lead: frozenset[str]  # The words and signs before it on its line.
    # The same, or those of the line above if there are none; and whether it is only counted.
    wording: tuple[frozenset[str], bool]


Answer = list[Mention]  # All that is said of one hand.


def mentions_in(lines: list[str], *, explanations: bool = False) -> list[Mention]:
    """The categories that are named; unless `explanations`, not those that explain another."""
    mentions: list[Mention] = []
    above = ""
    for number, line in enumerate(lines):
        matches = list(_CATEGORY.finditer(line))[:_MOST_MENTIONS]
        for at, match in enumerate(matches):
            if at and not explanations and _explains(line, matches[0], matches[at - 1], match):
                break
            lead = _words(line[: matches[0].start()])
            wording = lead or _words(above), bool(_ONE_NUMBER.fullmatch(line[match.end() :]))
            category = list(Category)[(match.lastindex or 1) - 1]
            mentions.append(Mention(category, number, match.start(), lead, wording))
        if len(mentions) > _MOST_MENTIONS:
            break
        above = line if line.strip() else above
    return mentions


def _words(text: str) -> frozenset[str]:
    """The words and signs that stay the same from hand to hand."""
    fixed = _CATEGORY.sub(" ", ANY_CARD.sub(" ", text)).lower()
    return frozenset(re.findall(r"[^\W\d_]+|[^\w\s]", fixed)) - _JOINERS


def _explains(line: str, first: re.Match[str], last: re.Match[str], this: re.Match[str]) -> bool:
    """Whether a category explains the last one, rather than being one more in the same words."""
    lead, gap = _words(line[: first.start()]), line[last.end() : this.start()]
    if "," in gap and this[len(Category)] and _A_RANK.match(line, this.end()):
        return True  # As in "Straight, high card 9".
    between = _words(gap) - {")", "]"}
    return bool(between) and between != lead


def find_answers(lines: list[str], expected: list[Category]) -> list[Answer] | None:
    """What a report says of each hand, or None if that cannot be told from the rest."""
    mentions = mentions_in(lines)
    if len(mentions) < len(expected):
        # Hands that share a line may be split by anything at all.
        everything = mentions_in(lines, explanations=True)
        is_whole = [mention.category for mention in everything] == expected
        return [[mention] for mention in everything] if is_whole else None

    def on_one_line(one: Mention, other: Mention) -> bool:
        return one.line == other.line

    def of_one_hand(one: Mention, other: Mention) -> bool:
        """No card stands between them, and no number that could be another hand's."""
        between = " ".join(lines[one.line + 1 : other.line + 1])
        numbers = set(re.findall("[0-9]+", between)) - set(re.findall("[0-9]+", lines[one.line]))
        return not numbers and not ANY_CARD.search(between)

    def right_answers(answers: list[Answer]) -> int:
        return sum(named(one) == [right] for one, right in zip(answers, expected, strict=True))

    for belong_together in (lambda one, other: False, on_one_line, of_one_hand):
        groups = _grouped(mentions, belong_together)
        best = max(_stretches(groups, len(expected)), key=right_answers, default=None)
        # Wrong answers are believed only where no other reading is likely.
        if best and (right_answers(best) == len(expected) or _is_plain_to_see(best, groups)):
            return best
    return None


def named(answer: Answer) -> list[Category]:
    return [mention.category for mention in answer]


def _grouped(mentions: list[Mention], joins: Callable[[Mention, Mention], bool]) -> list[Answer]:
    groups: list[Answer] = []
    for mention in mentions:
        if groups and joins(groups[-1][-1], mention):
            groups[-1].append(mention)
        else:
            groups.append([mention])
    return groups


def _stretches(groups: list[Answer], size: int) -> Iterator[list[Answer]]:
    """Each run of so many answers whose neighbours are worded unlike them."""
    for start in range(len(groups) - size + 1):
        stretch = groups[start : start + size]
        # The first answer may take its wording from a banner above it.
        wordings = {answer[0].wording for answer in stretch[1:]}
        neighbours = [*groups[:start][-1:], *groups[start + size :][:1]]
        if not any(neighbour[0].wording in wordings for neighbour in neighbours):
            yield stretch


def _is_plain_to_see(stretch: list[Answer], groups: list[Answer]) -> bool:
    """Whether these are the answers: all are worded alike, or nothing else is named."""
    leads = [answer[0].lead for answer in stretch]
    return len(set(leads)) == 1 or (stretch == groups and len(set(leads[1:-1])) > 1)
