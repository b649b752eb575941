import json

import pytest

from tests.support import answer, cases, poker, refusal


@pytest.mark.parametrize("case", cases("showdowns"), ids=lambda case: case["why"])
def test_cases(case):
    board = ["--board", case["board"]] if case["board"] else []
    result = json.loads(answer("compare", "--json", "--game", case["game"], *case["hands"], *board))
    assert result["winners"] == case["winners"]
    assert [hand["category"] for hand in result["hands"]] == case["categories"]


LINES = {
    "8C TS KC 9H 4S 7D 2S 5D 3S AC": "Hand 2 wins",
    "2c3c4c5c7d 2d3d4d5d7h 2h3h4h5h6s": "Hand 3 wins",
    "AhKh vs QsQd |\u00a0board 2h 7h Jh": "Hand 1 wins",
    "AhKh VS. QsQd, Board: 2c 7h Jh": "Hand 2 wins",
    '"AcKd | 3h2s | board 6c7d8h9sTd"': "Hands 1 and 2 tie",
    "2c3c4c5c7d8d9s | AsKsQsJsTs": "Hand 2 wins",
}


def test_each_line_of_a_file_gives_one_line():
    lines = answer("compare", stdin="\n".join(LINES)).splitlines()
    assert [line.split("\t")[0] for line in lines] == list(LINES.values())


@pytest.mark.parametrize("line", list(LINES)[:1] + list(LINES)[2:4])
def test_a_line_may_be_given_as_loose_arguments(line):
    assert answer("compare", *line.split()).startswith(LINES[line])


def test_summary():
    summary = json.loads(answer("compare", "--summary", "--json", stdin="\n".join(LINES)))
    assert summary == {"showdowns": 6, "invalid": 0, "wins": [1, 3, 1], "splits": 1}


def test_the_board_option_serves_lines_without_their_own():
    output = answer("compare", "--board", "2h7hJh", stdin="AhKh|QsQd\nAhKh|QsQd|board 2c7hJh")
    assert [line[:6] for line in output.splitlines()] == ["Hand 1", "Hand 2"]


def test_separate_decks_in_a_bare_run():
    line = "As Ks Qs Js 9s As Ks Qs Js Ts"
    assert poker("compare", stdin=line).returncode == 1
    assert answer("compare", "--separate-decks", stdin=line).startswith("Hand 2 wins")


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("As Ks Qs Js Ts", "found one hand of 5 cards"),
        ("8C TS KC 9H 4S 7D 2S 5D 3S", "found one hand of 9 cards"),
        ("AhKh | QsXd | board 2c3c4c", ':1:10: "QsXd"'),
        ("AhKh | | QsQd | board 2c3c4c", "hand 2: found 0 cards"),
        ("board 2c3c4c | AhKh | QsQd", "must be the last part"),
        ("AhKh | QsQd | board", "no cards follow"),
        pytest.param("As Ks " * 9000, "limit of 1,000 hands", id="long run"),
        pytest.param("As | " * 9000, "limit of 1,000 hands", id="many dividers"),
    ],
)
def test_bad_lines(line, reason):
    run = poker("compare", stdin=line)
    assert (run.returncode, run.stdout.decode()) == (1, f"Invalid: {line}\n")
    assert reason in run.stderr.decode()


def test_a_card_in_two_places_is_named():
    assert "AH is used twice" in refusal("compare", "AhKh", "QsQd", "--board", "Ah2c3c")
