from collections import Counter
from itertools import combinations, permutations

import pytest

from pokercli import PokerError, calculate
from pokercli.exercises.three_card import ACE_LOW, RULES, score_line
from tests.support import answer

SCORES = [10, 8, 7, 5, 3, 1]


def casino(*numbers):
    return score_line(" ".join(map(str, numbers)), RULES["casino"]).points


@pytest.mark.parametrize(
    ("score", "expected"),
    [(calculate, [44, 52, 660, 1100, 3744, 16500]), (casino, [48, 52, 720, 1096, 3744, 16440])],
)
def test_all_hands_give_the_published_counts_in_any_order(score, expected):
    counts = Counter()
    for hand in combinations(range(1, 53), 3):
        (points,) = {score(*order) for order in permutations(hand)}
        counts[points] += 1
    assert counts == dict(zip(SCORES, expected, strict=True))


def test_only_the_casino_plays_the_ace_high_and_nobody_wraps_round():
    assert (calculate(12, 13, 14), casino(12, 13, 14)) == (1, 7)
    assert (calculate(13, 14, 2), casino(13, 14, 2)) == (1, 1)


@pytest.mark.parametrize("number", [-1, 0, 53, 2, pytest.param(10**5000, id="huge")])
def test_no_card_or_a_repeat_scores_zero(number):
    assert calculate(number, 2, 3) == 0


@pytest.mark.parametrize("value", [1.0, "1", None, True])
def test_what_is_no_whole_number_is_refused(value):
    with pytest.raises(PokerError):
        calculate(value, 2, 3)


@pytest.mark.parametrize(
    ("line", "points"),
    [("1,2;3", 10), ('"1","2","3"', 10), ("001 2 3", 10), ("-1 2 3", 0), ("100 2 3", 0)],
)
def test_lines_of_numbers(line, points):
    assert score_line(line, ACE_LOW).points == points


@pytest.mark.parametrize(
    "line", ["1-2-3", "1/2/3", "1 2", "1 2 3 4", "1 2 3.5", "+1 2 3", "1 2 Ah"]
)
def test_bad_lines(line):
    with pytest.raises(PokerError):
        score_line(line, ACE_LOW)


@pytest.mark.parametrize(
    ("line", "column"), [("x 2 3", 1), ("1 1 x", 5), ("-1 - 3", 4), ('"-1","-2","-"', 12)]
)
def test_a_bad_word_is_found_where_it_stands(line, column):
    with pytest.raises(PokerError) as caught:
        score_line(line, ACE_LOW)
    assert caught.value.column == column


@pytest.mark.parametrize(
    ("line", "message"),
    [("1 x " * 100, "found 200 words, but a hand has 3"), ("Ah Kh Xh", '"Xh" is not a card')],
    ids=["many words", "a mistyped card"],
)
def test_a_bad_line_is_told_its_fault(line, message):
    with pytest.raises(PokerError, match=message):
        score_line(line, ACE_LOW)


def test_a_table_gets_a_column_of_scores():
    table = answer("three-card", "--columns", "a,b,c", stdin="a,b,c\n1,2,3\n34,2,50\n")
    assert table.splitlines() == ["a,b,c,score,error", "1,2,3,10,", "34,2,50,1,"]
