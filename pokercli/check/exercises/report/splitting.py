"""The ways in which a report's cards may be split into hands, since its layout is not known."""

import re
from bisect import bisect
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise

from pokercli.check.exercises.report.cards import NamedCard, Place
from pokercli.core.cards import DECK, HAND_SIZE

Group = list[NamedCard]  # Cards that are printed together, as those of a hand are.

UNUSED_CARDS = len(DECK) % HAND_SIZE

_MOST_OF_A_REPORT = 39  # Cards.
_FIRST_HEADING = re.compile(r"\b(hand|player)\W{0,9}(number\W{1,9})?1\b", re.IGNORECASE)


def possible_starts(cards: list[NamedCard], lines: list[str]) -> list[int]:
    """Return the indexes in `cards` at which the first hand may start, the highest first.

    The cards before it may be in a banner, or in a list of the whole deck. An index is left out if
    too few cards would remain after it.
    """
    heading = next((at for at, line in enumerate(lines) if _FIRST_HEADING.search(line)), 0)
    starts = {0, sum(card.place[0] < heading for card in cards), len(DECK)}
    possible = [start for start in starts if len(cards) - start > min(start, _MOST_OF_A_REPORT)]
    return sorted(possible, reverse=True)


def possible_splits(cards: list[NamedCard], categories: list[Place]) -> Iterator[list[Group]]:
    """Yield each way to split the cards into groups, the likeliest first."""
    yield _at_categories(cards, categories)
    yield _at_breaks_in_lines(cards)
    # Counting them off is only a guess, and a bad one if it leaves a short hand before a category.
    ends_in_category = bool(categories) and categories[-1] > cards[-1].place
    if ends_in_category and len(cards) % HAND_SIZE and len(cards) < len(DECK):
        return
    for size in (HAND_SIZE, 2 * HAND_SIZE):  # Each hand may be listed as dealt, and then sorted.
        yield [cards[at : at + size] for at in range(0, len(cards), size)]


def splits_at_answers(cards: list[NamedCard], answers: list[Place]) -> Iterator[list[Group]]:
    """Yield up to two ways to split the cards at `answers`, the places of the hands' categories.

    In the first, each answer gets the cards before it, and those after the last make one more
    group. In the second, each gets the cards after it, which is tried only if less than a hand
    comes before the first answer. A group may be empty.
    """
    groups: list[Group] = [[] for _ in range(len(answers) + 1)]
    for card in cards:
        groups[bisect(answers, card.place)].append(card)
    yield groups
    if len(groups[0]) < HAND_SIZE:  # Those cards may be in a banner.
        yield groups[1:]


def _at_categories(cards: list[NamedCard], categories: list[Place]) -> list[Group]:
    """Start a new group wherever a category is named."""
    groups = [list(run) for _, run in groupby(cards, lambda card: bisect(categories, card.place))]
    if len(groups) > 1 and categories[-1] < cards[-1].place:
        # No category stands between the last hand and any unused cards.
        size, last = len(groups[-2]), groups[-1]
        if 0 < len(last) - size <= UNUSED_CARDS:
            groups[-1:] = [last[:size], last[size:]]
    return groups


def _at_breaks_in_lines(cards: list[NamedCard]) -> list[Group]:
    """Make a group of each line with several cards, and of each run of lines with one."""
    on_line = Counter(card.place[0] for card in cards)
    groups = [cards[:1]]
    for before, card in pairwise(cards):
        above, line = before.place[0], card.place[0]
        if line == above or (line == above + 1 and on_line[above] == on_line[line] == 1):
            groups[-1].append(card)
        else:
            groups.append([card])
    return groups
