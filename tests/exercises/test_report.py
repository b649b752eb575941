"""The library's `report`."""

from itertools import count

import pytest

from pokercli import PokerError, report
from tests.support import SAMPLES

TEXT = (SAMPLES / "deck.txt").read_text()
NUMBERS = list(map(int, TEXT.split()))


@pytest.mark.parametrize(
    "given",
    [NUMBERS, iter(NUMBERS), TEXT, "\ufeffWeek 1\r# a note\r" + TEXT.replace(" ", ",\r\n")],
    ids=["list", "iterator", "text", "saved text"],
)
def test_numbers_and_text_give_the_sample_report(given):
    assert report(given) == (SAMPLES / "deck.report.txt").read_text()


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ([*NUMBERS[:-1], 36], "item 52: 36 is repeated (first at item 2); 18 is missing"),
        ("10 36\r\n23 x", 'line 2, column 4: "x" is not a whole number'),
        ([], "found 0 numbers, but a deck has 52"),
        (range(50), "found 50 numbers, but a deck has 52; 50 and 51 are missing"),
        (range(1, 53), "the deck is numbered 1 to 52"),
        (count(), "item 53: 52, 53, 54"),
        ([1.5], "1.5 is not a whole number"),
        ([True], "True is not a whole number"),
        (set(NUMBERS), "expected a list of numbers or text, not set"),
        (TEXT.encode(), "expected a list of numbers or text, not bytes"),
        (None, "expected a list of numbers or text, not NoneType"),
    ],
    ids=range(11),
)
def test_a_bad_deck_says_what_is_wrong_and_where(given, message):
    with pytest.raises(PokerError) as refused:
        report(given)
    assert str(refused.value).startswith(message)


@pytest.mark.parametrize("name", ["Ada\nHand # 1", 7])
def test_a_name_is_one_line_of_text(name):
    with pytest.raises(PokerError, match="name"):
        report(NUMBERS, name=name)
