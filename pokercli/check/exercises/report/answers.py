"""Telling a report's answers from the other categories that it names, as in a banner or a summary.

A *report* is what a student's program prints for one deck. An *answer* is all the categories that
it names for one hand. `find_answers` looks for ten:

1. The categories are put into groups, each of which is all that is said of one hand.
2. The answers are ten groups in a row. A banner above them or a summary below must be worded
   unlike them, or it could be an eleventh answer.
3. They are accepted if all are right, or else if no other ten groups are likely to be the answers.

At first each category is a group by itself. If that finds nothing, those of one line are grouped,
and last those with no hand between them.

Two categories are *worded alike* if the same words introduce them, as "Result:" may in every
answer. Cards and numbers are not counted as words.
"""

import re
from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from operator import attrgetter

from pokercli.check.exercises.report.cards import ANY_CARD, Place
from pokercli.check.exercises.report.categories import (
    NamedCategory,
    Wording,
    every_category,
    named_categories,
)
from pokercli.core.cards import DECK, HAND_SIZE
from pokercli.core.rules import Category

HANDS = len(DECK) // HAND_SIZE

Answer = list[NamedCategory]
Span = tuple[Place, Place]
_Grouping = Callable[[list[str], NamedCategory, NamedCategory], bool]  # Do the two go together?


def find_answers(lines: list[str], expected: list[Category]) -> list[Answer] | None:
    """Return a report's ten answers, or None if there are no ten that can be told from the rest."""
    named = named_categories(lines)
    if len(named) < len(expected):
        return _answers_sharing_lines(lines, expected)
    for go_together in (_never, _on_one_line, _with_no_hand_between):
        groups = _grouped(lines, named, go_together)
        stretches = list(_stretches(groups, len(expected)))
        if stretches:
            best = max(stretches, key=lambda stretch: _count_right(stretch, expected))
            if _count_right(best, expected) == len(expected) or _is_only_reading(best, groups):
                return best
    return None


def answers_worded_alike(lines: list[str], named: list[NamedCategory]) -> list[Answer]:
    """Return the answers of a report that has too few or too many, or none if they are in doubt.

    If over half of the lines that name a category begin with the same words, those lines are the
    answers.
    """
    groups = _grouped(lines, [one for one in named if not one.wording.is_tally], _on_one_line)
    if len(groups) == 1 and len(every := every_category(lines)) > HANDS // 2:
        groups = [[one] for one in every]  # They are all on one line.
    for lead, count in Counter(group[0].lead for group in groups).most_common(1):
        # Ten of them are for `find_answers` to believe or not.
        if 2 * count > len(groups) and count != HANDS:
            return [group for group in groups if group[0].lead == lead]
    return []


def answers_around(
    spans: list[Span], hands: Span, named: list[NamedCategory]
) -> list[dict[int, Answer]]:
    """Return the ways to assign a report's categories to its groups of cards.

    There are two: each category belongs to the group before it, or each to the group after it. A
    way maps the index of a group to its answer. A way that leaves a category with no group, above
    the first or below the last, is returned only if the other way does so too.

    `spans` has the places of each group's first and last card. `hands` has the places of the first
    card of the first hand and the last card of the last.
    """
    start, end = hands
    inside = [one for one in named if start < one.place < end]
    usual = {one.wording for one in inside}
    above = [one for one in reversed(named) if one.place < start]
    below = [one for one in named if one.place > end]
    ways: list[dict[int, Answer]] = []
    with_one_over: list[dict[int, Answer]] = []
    for is_below in (True, False):
        side, other_side = (below, above) if is_below else (above, below)
        at_the_end = _worded_as(usual, side) or _nearest_if_unique(side)
        kept = sorted(
            [*inside, *at_the_end, *_worded_as(usual, other_side)], key=attrgetter("place")
        )
        borders = [first if is_below else last for first, last in spans]
        positions = [bisect(borders, one.place) - is_below for one in kept]
        answers = defaultdict(list)
        for at, one in zip(positions, kept, strict=True):
            answers[min(max(at, 0), len(spans) - 1)].append(one)
        fits = all(0 <= at < len(spans) for at in positions)
        (ways if fits else with_one_over).append(dict(answers))
    return ways or with_one_over


def _worded_as(usual: set[Wording], outside: list[NamedCategory]) -> list[NamedCategory]:
    """Return the start of `outside`, up to the last category that has one of the `usual` wordings.

    `outside` has the categories above all the hands, or those below them, the nearest first.
    """
    alike = [at for at, one in enumerate(outside) if one.wording in usual]
    return outside[: alike[-1] + 1] if alike else []


def _nearest_if_unique(outside: list[NamedCategory]) -> list[NamedCategory]:
    """Return a list of just the first category, or an empty list if another is worded like it.

    Several that are worded alike are probably a legend or a summary, and no answer.
    """
    wordings = [one.wording for one in outside]
    return [one for one in outside[:1] if wordings.count(one.wording) == 1]


def categories_in(answer: Answer) -> list[Category]:
    """Return the categories that an answer gives. Beside another, "High card: K" is not one."""
    without_top_cards = [one for one in answer if not one.is_top_card]
    return [one.category for one in without_top_cards or answer[:1]]


def has_mixed_wording(answer: Answer) -> bool:
    """Whether a later category of an answer is introduced by other words than the first is.

    An example is "Best so far: Flush" below "Result: Pair". Such a line may be no answer at all.
    """
    return any(one.lead and one.lead != answer[0].lead for one in answer if not one.is_top_card)


def _answers_sharing_lines(lines: list[str], expected: list[Category]) -> list[Answer] | None:
    """Return the answers of a report that prints several on one line, or None if it does not.

    A later category on a line is usually dropped, as an explanation of an earlier one. Here each is
    an answer, provided that there is one for each hand, and all are right or on one line.
    """
    named = every_category(lines)
    is_one_line = len(named) == len(expected) and named[0].line == named[-1].line
    return [[one] for one in named] if is_one_line or categories_in(named) == expected else None


def _never(lines: list[str], one: NamedCategory, other: NamedCategory) -> bool:
    return False


def _on_one_line(lines: list[str], one: NamedCategory, other: NamedCategory) -> bool:
    return one.line == other.line


def _with_no_hand_between(lines: list[str], one: NamedCategory, other: NamedCategory) -> bool:
    """Whether two categories seem to be about one hand, as no other hand starts between them.

    The lines after that of `one`, up to and including that of `other`, must have no card, and no
    number that is not also on the line of `one`.
    """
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
    """Yield each run of `size` consecutive groups that could be the answers.

    The group just before the run and the one just after it must be worded unlike those in it.
    """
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
    """Whether a run of groups can be trusted to be the answers, though some of them are wrong.

    It can if all of its lines begin with the same words. If they begin differently, the report must
    name no other categories, and the difference must not be only in the first and last groups,
    which could be a banner and a summary.
    """
    leads = [answer[0].lead for answer in stretch]
    if len(set(leads)) == 1:
        return True
    # If only the first or the last is worded otherwise, that may be a banner or a summary.
    names_nothing_else = stretch == groups
    return names_nothing_else and len(set(leads[1:-1])) > 1
