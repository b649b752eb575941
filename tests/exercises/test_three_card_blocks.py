"""The fast path of `three-card`."""

from random import Random
from unittest import mock

import pytest

from pokercli.exercises.three_card import RULES, ThreeCardJob
from tests.support import mutated, poker

# Few ranks in each suit, so that hands come again in other orders, and numbers that are no card.
NUMBERS = [1, 2, 3, 12, 13, 14, 15, 26, 27, 40, 51, 52, -99, -1, 0, 53, 99, 100]
SLIPS = [*' \t\x0b\x1c\xa0,;-+_.#"[0x٣\udcff', " 7", "Ah", "\n"]


def lines_of_numbers(random, separators):
    for _ in range(3000):
        line = random.choice(separators).join(map(str, random.choices(NUMBERS, k=3)))
        yield random.choice([line, mutated(random, line, SLIPS)])


def as_bytes(lines):
    return "\n".join([*lines, ""]).encode("utf-8", "surrogateescape")


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("options", ["", "--json", "--explain", "--columns a,b,c"])
def test_the_fast_path_changes_nothing(rules, options):
    separators = [","] if "--columns" in options else [" ", ", ", ";", "\t"]
    data = as_bytes(["a,b,c", *lines_of_numbers(Random(rules + options), separators)])
    arguments = ["three-card", "--rules", rules, *options.split()]
    quick = poker(*arguments, stdin=data)
    with mock.patch("pokercli.exercises.three_card.quick_scores", return_value=None):
        plain = poker(*arguments, stdin=data)
    assert (quick.returncode, quick.stdout, quick.stderr) == (1, plain.stdout, plain.stderr)


def test_the_usual_lines_take_the_fast_path():
    shortcut = ThreeCardJob(RULES["ace-low"]).shortcut("plain")
    lines = ["1 2 3", "34, 2, 50", "-1\t2\t3", "1 1 2", "1 2", "", "1 2 x"]
    assert shortcut(as_bytes(lines)) == ["10", "1", "0", "0", None, None, None]
