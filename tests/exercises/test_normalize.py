from random import Random

import pytest

from pokercli import PokerError, normalize_line
from pokercli.core.cards import Style
from pokercli.exercises.normalize import parse_strict
from pokercli.exercises.normalize_blocks import Normalizer
from tests.support import CARDS, RANK_NUMBERS, cases, mutated


def respelled(random, cards):
    words = [random.choice([rank, RANK_NUMBERS.get(rank, rank)]) + suit for rank, suit in cards]
    line = random.choice("-/ –").join(random.sample(words, len(words)))
    return "".join(random.choice([letter.upper(), letter.lower()]) for letter in line)


def test_the_library_gives_the_cases_that_are_one_line():
    lines = [case for case in cases("normalize") if case.get("input", "").count("\n") == 1]
    assert len(lines) > 30
    for case in lines:
        assert normalize_line(case["input"][:-1]) + "\n" == case["output"]
        assert normalize_line(case["input"]) + "\n" == case["output"]


def test_no_order_or_spelling_changes_the_result_and_neither_does_a_second_pass():
    random = Random(1)
    for _ in range(3000):
        cards = sorted(random.sample(CARDS, 5), key=CARDS.index)
        expected = " ".join(cards).upper().replace("T", "10")
        assert normalize_line(respelled(random, cards)) == expected
        assert normalize_line(expected) == expected


@pytest.mark.parametrize("explain", [False, True])
def test_the_fast_path_agrees_with_the_grammar(explain):
    random = Random(2)
    alphabet = "0123459AaTKcS-/ –—~?@\0\x7fſ\udce2\udc80\udcff"
    lines = [
        mutated(random, respelled(random, random.choices(CARDS, k=5)), alphabet)
        for _ in range(20_000)
    ]
    expected = [normalize_line(line) for line in lines]
    block = "\n".join([*lines, ""]).encode("utf-8", "surrogateescape")
    output, faults = Normalizer(Style.STANDARD, explain=explain).answer(block)
    assert output.decode("utf-8", "surrogateescape").split("\n")[:-1] == expected
    invalid = [index for index, line in enumerate(expected) if line.startswith("Invalid")]
    assert 5000 < len(invalid) < 15_000
    assert [fault.offset for fault in faults] == (invalid if explain else [])


def test_the_stand_in_for_an_en_dash_is_no_separator():
    output, _ = Normalizer(Style.STANDARD).answer(b"2c~3c~4c~5c~6c\n")
    assert output == b"Invalid: 2c~3c~4c~5c~6c\n"


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("6s/3d/KC/13C/Ad", "column 10: 13C is the same card as KC (column 7)"),
        ("", "column 1: the line is empty"),
        ("/9h/2c/jd/4S/Qc", "column 1: the line starts with a separator"),
        ("9h/2c/jd/4S/Qc ", 'column 15: the line ends with the separator " "'),
        ("9h  2c", "column 4: two separators in a row"),
        ("9h/2c jd", 'column 6: " " is a second kind of separator, after "/"'),
        ("9h 14S", 'column 4: "14S" is not a card: its rank'),
        ("9h 4X", 'column 4: "4X" is not a card: it must end with a suit'),
        ("9h 2c", "column 1: found 2 cards"),
    ],
)
def test_each_fault_has_its_reason(line, message):
    with pytest.raises(PokerError) as refused:
        parse_strict(line)
    assert str(refused.value).startswith(message)


def test_a_line_must_be_text():
    with pytest.raises(PokerError, match="expected text, not bytes"):
        normalize_line(b"As Ks Qs Js Ts")
