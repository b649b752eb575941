import json

import pytest

from tests.support import SAMPLES, answer, poker, refusal


@pytest.mark.parametrize(
    ("arguments", "score"),
    [
        ("1 2 3", 10),
        ("34 2 50", 1),
        ("1, 2, 3", 10),
        ("[1 , 14; 27]", 8),
        ("Qh, Kh, Ah", 5),
        ("-1, 2, 3", 0),
        ("-1 2 3", 0),
        ("1 -22 3 --rules casino", 0),
        ("1 2 2", 0),
        pytest.param("1 2 " + "9" * 5000, 0, id="huge"),
        ("Qh Kh Ah", 5),
        ("QhKhAh --rules casino", 10),
    ],
)
def test_scores(arguments, score):
    assert answer("three-card", *arguments.split(), env={}) == f"{score}\n"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("1.5 2 3", '"1.5" is neither'),
        ("1 1_0 3", '"1_0" is neither'),
        ("1 2 ٣", "is neither"),
        ("1,5 2", '"1,5" is neither'),
        ("-1 - 3", 'column 4: "-" is neither'),
        ("1, x, 3", 'column 4: "x" is neither'),
        ("1, , 3", "found 2 numbers"),
        (", ,", "found 0 numbers"),
        ("1 2", "found 2 numbers"),
        ("AhKh", "found 2 cards"),
        ("Ah 2 3", "do not mix"),
        ("Ah -2 3", "do not mix"),
        ("Ah 1h 3h", "same card"),
        ("1 2 3 --explian", "No such option: --explian (did you mean --explain?)"),
        ("-x 1 2 3", "No such option: -x"),
    ],
)
def test_usage_errors(arguments, message):
    assert message in refusal("three-card", *arguments.split())


def test_the_sample():
    expected = (SAMPLES / "three-card.scores.txt").read_bytes().decode()
    assert answer("three-card", "--file", SAMPLES / "three-card.txt") == expected


def test_explain_shows_the_numbering():
    run = poker("three-card", "--explain", stdin="1 14 27\n40 52 0\n")
    assert run.stdout == b"8\n0\n"
    assert run.stderr.decode().splitlines() == [
        "<stdin>:1: AC AD AH: Three of a kind scores 8",
        "<stdin>:2: 0 is no card: cards are numbered 1 to 52, so the score is 0",
    ]


def test_json():
    lines = answer("three-card", "--json", stdin="34 2 50\n0 1 2\n").splitlines()
    assert list(map(json.loads, lines)) == [
        {"cards": ["8H", "2C", "JS"], "category": "High card", "score": 1},
        {"cards": None, "category": None, "score": 0},
    ]
