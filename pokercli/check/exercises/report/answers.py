"""Telling a report's ten answers from the other categories that it names.

1. The categories are put into groups, each of which is all that is said of one hand.
2. The answers are ten groups in a row. A banner above them or a summary below must be worded
   unlike them, or it could be an eleventh answer.
3. They are believed if all are right, or else if no other reading is likely.

If that finds nothing, it is tried again with larger groups.
"""

import re
from collections.abc import Callable, Iterator

from pokercli.check.exercises.report.cards import ANY_CARD
from pokercli.check.exercises.report.categories import (
    NamedCategory,
    every_category,
    named_categories,
)
from pokercli.core.rules import Category

Answer = list[NamedCategory]  # All that is said of one hand.
_Grouping = Callable[[list[str], NamedCategory, NamedCategory], bool]  # Do the two go together?


def find_answers(lines: list[str], expected: list[Category]) -> list[Answer] | None:
    """What a report says of each hand, or None if that cannot be told from the rest."""
    named = named_categories(lines)
    if len(named) < len(expected):
        return _right_answers_sharing_lines(lines, expected)
    for go_together in (_never, _on_one_line, _with_no_hand_between):
        groups = _grouped(lines, named, go_together)
        stretches = list(_stretches(groups, len(expected)))
        if stretches:
            best = max(stretches, key=lambda stretch: _count_right(stretch, expected))
            if _count_right(best, expected) == len(expected) or _is_only_reading(best, groups):
                return best
    return None


def categories_in(answer: Answer) -> list[Category]:
    return [one.category for one in answer]


def _right_answers_sharing_lines(lines: list[str], expected: list[Category]) -> list[Answer] | None:
    """The answers of a report whose seeming explanations are really other hands, all right."""
    named = every_category(lines)
    return [[one] for one in named] if categories_in(named) == expected else None


def _never(lines: list[str], one: NamedCategory, other: NamedCategory) -> bool:
    return False


def _on_one_line(lines: list[str], one: NamedCategory, other: NamedCategory) -> bool:
    return one.line == other.line


def _with_no_hand_between(lines: list[str], one: NamedCategory, other: NamedCategory) -> bool:
    """Whether no card stands between the two, and no number that could be another hand's."""
    between = " ".join(lines[one.line + 1 : other.line + 1])
    numbers = set(re.findall("[0-9]+", between)) - set(re.findall("[0-9]+", lines[one.line]))
    return not numbers and not ANY_CARD.search(between)


def _grouped(lines: list[str], named: list[NamedCategory], go_together: _Grouping) -> list[Answer]:
    groups: list[Answer] = []
    for one in named:
        if groups and go_together(lines, groups[-1][-1], one):
            groups[-1].append(one)
        else:
            groups.append([one])
    return groups


def _stretches(groups: list[Answer], size: int) -> Iterator[list[Answer]]:
    """Each run of so many groups whose neighbours are worded unlike them."""
    for start in range(len(groups) - size + 1):
        stretch = groups[start : start + size]
        # The first answer may take its wording from a banner above it.
        wordings = {answer[0].wording for answer in stretch[1:]}
        neighbours = [*groups[:start][-1:], *groups[start + size :][:1]]
        if not any(neighbour[0].wording in wordings for neighbour in neighbours):
            yield stretch


def _count_right(answers: list[Answer], expected: list[Category]) -> int:
    pairs = zip(answers, expected, strict=True)
    return sum(categories_in(answer) == [right] for answer, right in pairs)


def _is_only_reading(stretch: list[Answer], groups: list[Answer]) -> bool:
    """Whether a stretch must be the answers, though some of them are wrong."""
    leads = [answer[0].lead for answer in stretch]
    if len(set(leads)) == 1:
        return True
    # If only the first or the last is worded otherwise, that may be a banner or a summary.
    names_nothing_else = stretch == groups
    return names_nothing_else and len(set(leads[1:-1])) > 1
