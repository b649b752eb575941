import json

import pytest

from tests.support import LAST_PLACES, answer, refusal


def test_a_cover_deck_feeds_the_report():
    report = answer("report", stdin=answer("deal", "--cover"))
    named = [line.lstrip("* ").capitalize() for line in report.splitlines() if line[0] == "*"]
    assert named == list(LAST_PLACES)


@pytest.mark.parametrize("options", [[], ["--cover"], ["--hands", "1001", "--messy"]])
def test_a_seed_fixes_the_output_whatever_the_hash_seed(options):
    first, again, other = (
        answer("deal", "--seed", seed, *options, env={"PYTHONHASHSEED": str(index)})
        for index, seed in enumerate([7, 7, 8])
    )
    assert first == again != other
    assert first.count("\n") == (1001 if "--hands" in options else 1)


def test_equity_json():
    assert json.loads(answer("equity", "AhKh", "QsQd", "--board", "2h7hQc", "--json")) == {
        "method": "exact",
        "deals": 990,
        "players": [
            {"hand": "AH KH", "wins": 253, "ties": 0, "equity": 253 / 990, "margin": 0},
            {"hand": "QS QD", "wins": 737, "ties": 0, "equity": 737 / 990, "margin": 0},
        ],
    }


def test_a_sample_says_so_and_repeats():
    table = answer("equity", "AhKh", "--trials", "1000")
    assert "Margin" in table
    assert "Sampled, from 1,000 deals" in table
    assert table == answer("equity", "AhKh", "random", "--trials", "1000")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("deal --messy", "--hands"),
        ("deal --hands -1", "0 or more"),
        ("deal --seed 1_0", "not a whole number"),
        ("deal --cover --with pair", "cannot be used together"),
        ("deal --cover --hands 0", "cannot be used together"),
        ("equity AA AA AA", "cannot be dealt together"),
        ("equity AA KK --exact --trials 5", "cannot be used together"),
        ("equity", "Missing argument"),
    ],
)
def test_refusals(arguments, message):
    assert message in refusal(*arguments.split())
