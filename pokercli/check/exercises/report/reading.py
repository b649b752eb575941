"""Reading a report: what a program printed for each hand that was dealt.

Which hands there are, and which category belongs to which, is settled by the text alone. A program
that prints the exercise's own lines is read by those, and any other by counting.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import lru_cache, partial
from typing import NamedTuple

from pokercli.check.exercises.report.categories import is_unclear
from pokercli.check.exercises.report.counting import read_by_counting, vary_beyond_categories
from pokercli.check.exercises.report.own_lines import has_own_lines, read_own_lines
from pokercli.check.exercises.report.pairing import HandPair, are_among, pair_hands
from pokercli.check.exercises.report.printed import (
    HANDS,
    PrintedHand,
    UnreadableError,
    lines_of,
)
from pokercli.core.cards import HAND_SIZE
from pokercli.core.wording import quoted
from pokercli.exercises.report import Report, build_report

Reader = Callable[[list[str]], list[PrintedHand]]  # From the lines of a report to its hands.

_READINGS_CACHED = 200  # Each is needed for its faults, and then again for the points.


class Reading(NamedTuple):
    """The right `report` for a deck, and the `hands` that a program printed for it.

    `pairs` has each of those hands that stands for a dealt one, in the order of printing.
    """

    report: Report
    hands: list[PrintedHand]
    pairs: list[HandPair]


def right_report(deck: str) -> Report:
    """Return the right report for a deck, which is given as a program's input."""
    return build_report([int(number) for number in deck.split()])


def reader_for(outputs: Iterable[str]) -> Reader:
    """Return the way to read a program's reports, given all of them."""
    reports = list(map(lines_of, outputs))
    if not any(map(has_own_lines, reports)):
        return _counting(reports)
    # A program may word only some of its lines in another way, as if it forgets one row of stars.
    with suppress(UnreadableError):
        if any(map(_lacks_own_lines, [read_own_lines(lines) for lines in reports])):
            counting = _counting(reports)
            if all(map(counting, reports)):
                return counting
    return read_own_lines


def _counting(reports: list[list[str]]) -> Reader:
    return partial(read_by_counting, needs_cards=vary_beyond_categories(reports))


def _lacks_own_lines(hands: list[PrintedHand]) -> bool:
    """Whether some hand of a report has no answer line, or too few card lines."""
    return any(not hand.categories or len(hand.cards) < HAND_SIZE for hand in _each_once(hands))


@lru_cache(_READINGS_CACHED)
def read_report(deck: str, output: str, reader: Reader) -> Reading:
    """Read a program's output for a deck, or raise `UnreadableError`."""
    report = right_report(deck)
    hands = reader(lines_of(output))
    for line in (line for hand in hands for line in hand.answer_lines):
        if is_unclear(line):
            raise UnreadableError(
                f"{quoted(line.strip('* '))} has several categories, "
                "which may be several answers or one answer and a remark"
            )
    is_counted_deck = reader is not read_own_lines and len(hands) > HANDS
    if is_counted_deck and not are_among(hands[-1].cards, report.unused):
        raise UnreadableError("it has 52 cards, but the last two are not the unused ones")
    hands = _each_once(hands)
    return Reading(report, hands, pair_hands(hands, report.hands))


def _each_once(hands: list[PrintedHand]) -> list[PrintedHand]:
    """Return the hands without those that are printed again. Their answers go to the first."""
    once: dict[object, PrintedHand] = {}
    for at, hand in enumerate(hands):
        cards = Counter((card.numbers, card.rank, card.suit) for card in hand.cards)
        key = frozenset(cards.items()) if cards else at  # Hands with no cards are all different.
        first = once.setdefault(key, hand)
        if first is not hand:
            first.categories |= hand.categories
            first.answer_lines += hand.answer_lines
    return list(once.values())
