"""What is read depends on the text alone, and only on the exercise's own lines if there are any."""

import re
from random import Random

import pytest

from pokercli.check.exercises import exercise_named
from pokercli.check.exercises.report.reading import read_report, reader_for
from pokercli.check.testing import examine
from tests.check.exercises.report.layouts import DECK, LAYOUTS, READ_LAYOUTS, RIGHT, RULE
from tests.check.in_process import InProcess
from tests.check.planted import FAULTS
from tests.support import LAST_PLACES

RIGHT_CATEGORIES = [line[45:].capitalize() for line in RIGHT.splitlines() if line[0] == "*"]
OTHER_LINES = [
    "",
    "here",
    "flush found",
    "Best so far: Two pair",
    "High card: K",
    "Is it a straight? false",
    "Pair: 3, Flush: 0",
    "hand 3 of 10",
    "10 36 23 49 6",
    "[0, 0, 1, 4, 4]",
    "AS 2S 3S 4S 5S",
    "J of Spades",
    "Enter card number 3:",
    "Enter card number 7 of 52 (a number from 0 to 51):",
    "card number 10 has rank 10",
    "x * y ** 2",
    "=" * 44 + " Full house",
    "\x1b[31mP\udcffair ♠",
]


def drawn_categories(random):
    """Return ten categories. Many are right for a neighbouring hand, which could mislead."""
    shift = random.choice([0, 1, -1, 2])
    shifted = RIGHT_CATEGORIES[shift:] + RIGHT_CATEGORIES[:shift]
    others = random.sample(list(LAST_PLACES), 8)  # Ten different ones would be a legend.
    noise = random.choice([0, 0.2, 1])
    return [random.choice(others) if random.random() < noise else one for one in shifted]


@pytest.mark.parametrize("layout", READ_LAYOUTS)
def test_any_categories_go_to_the_hands_that_printed_them(layout):
    random = Random(layout)
    for _ in range(8):
        categories = drawn_categories(random)
        rows = (f"{RULE} {category}" for category in categories)
        report = LAYOUTS[layout](re.sub(r"\*.*", lambda _, rows=rows: next(rows), RIGHT))
        pairs = read_report(DECK, report, reader_for([report])).pairs
        said = {pair.dealt.number: pair.printed.categories for pair in pairs}
        assert said == {number: {one} for number, one in enumerate(categories, 1)}, report


@pytest.mark.parametrize(
    "seed", [0, 1, *(pytest.param(n, marks=pytest.mark.slow) for n in range(2, 12))]
)
def test_other_lines_anywhere_change_no_verdict_and_no_point(seed):
    random = Random(seed)
    changes = [fault[1:] for fault in random.sample(FAULTS["report"], seed % 2)]

    def with_other_lines(given, lines):
        chance = Random(f"{seed} {given}")  # A second run of a deck has to print the same.
        for _ in range(chance.choice([1, 5, 100])):
            lines.insert(chance.randint(0, len(lines)), chance.choice(OTHER_LINES))
        return lines

    clean, noisy = (
        examine(InProcess("report", changes=changes, edit=edit), exercise_named("report"))
        for edit in (None, with_other_lines)
    )
    assert (noisy.verdicts, noisy.points) == (clean.verdicts, clean.points)
    assert (clean.passed, bool(clean.points)) == (not changes, True)
