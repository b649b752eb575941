import json
import os

import pytest

from pokercli import equity
from tests.support import CARDS, answer, poker, posix_only, refusal, write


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
        ("equity AA AA AA", "cannot be dealt together"),
        ("equity AA KK --exact --trials 5", "cannot be used together"),
        ("equity", "Missing argument"),
    ],
)
def test_refusals(arguments, message):
    assert message in refusal(*arguments.split())


def test_a_file_of_spots_gives_what_each_gives_alone(tmp_path):
    (tmp_path / "btn-vs-board.txt").write_text("TT+,AQs+")
    lines = "Spots\nAhKh vs @btn-vs-board.txt | board 2h7hQc # draw\n\nAhKh,QsQd\nAhKh | QsQd"
    run = poker("equity", "--file", "-", "--json", stdin=lines, cwd=tmp_path)
    first, bad, last = run.stdout.decode().splitlines(keepends=True)
    spot = ["AhKh", "@btn-vs-board.txt", "--board", "2h7hQc"]
    assert first == answer("equity", *spot, "--json", cwd=tmp_path)
    assert (run.returncode, "--columns" in bad) == (1, True)
    assert last == answer("equity", "AhKh", "QsQd", "--json")


def test_spots_as_lines_and_as_rows():
    line = answer("equity", "--file", "-", stdin="AhKh vs QsQd board 2h7hQc")
    assert line == "25.56%\t74.44%\texact\n"
    table = answer("equity", "--columns", "a,b,c,board", stdin="a;b;c;board\nAhKh;;QsQd;2h7hQc")
    assert table.splitlines() == [
        "a;b;c;board;equity_a;equity_b;equity_c;method;error",
        "AhKh;;QsQd;2h7hQc;25.56%;;74.44%;exact;",
    ]


def test_the_table_shortens_a_long_range_to_80_columns():
    wide = "AA:0.5," + ",".join(f"A{low}s" for low in "23456789TJQK")
    lines = answer("equity", wide, "7c2d", "--board", "AhKd9s", "--trials", "100").splitlines()
    assert max(map(len, lines)) == 80


@pytest.mark.parametrize("line", ["@missing.txt vs KK", "AK vs random | board xx"])
def test_a_bad_first_spot_is_no_title(line):
    assert poker("equity", "--file", "-", stdin=line).stdout.decode() == f"Invalid: {line}\n"


@pytest.mark.parametrize(
    ("source", "data"),
    [(["--file", "-"], "AhKh vs QsQd"), (["--columns", "a,b"], "a,b\nAhKh,QsQd")],
)
def test_a_file_of_spots_takes_every_option(source, data):
    dead = "".join(card for card in CARDS if card[0] in "45689T")
    spot = ["--board", "2h7hQc3s", "--dead", dead, "--opponents", "1", "--next", "--json"]
    result = json.loads(answer("equity", *source, *spot, stdin=data))
    assert (len(result["players"]), len(result["next"])) == (3, 20)
    assert result["deals"] == 20 * 19 // 2 * 18


def test_the_table_has_wins_and_ties_apart():
    # Of the 44 rivers, 9 hearts win, and the rest tie.
    row = answer("equity", "AhKh", "AsKd", "--board", "2h7hQc3c").splitlines()[1].split()
    assert row[2:5] == ["60.23%", "20.45%", "79.55%"]


def test_a_random_omaha_hand_is_as_large_as_the_known_one():
    dead = [card for card in CARDS if card[0] not in "AKQJ"]
    result = equity(["AhAsKhKsQh"], "AcKcQcJcJd", dead=dead, game="omaha")
    assert result.deals == 6  # Five of the six cards that are left.


@posix_only
@pytest.mark.parametrize("name", ["../outside.txt", "link.txt", "{}/outside.txt", "pipe", "a\0b"])
def test_a_row_opens_only_a_regular_file_below_the_current_folder(name, tmp_path, monkeypatch):
    write(tmp_path, {"outside.txt": "KK", "here/inside.txt": "KK"})
    monkeypatch.chdir(tmp_path / "here")
    os.symlink("../outside.txt", "link.txt")
    os.mkfifo("pipe")
    rows = f"AA vs @{tmp_path}/here/inside.txt\nAA vs @{name.format(tmp_path)}"
    run = poker("equity", "--file", "-", "--board", "2h7hQc", stdin=rows)
    assert [line[:7] for line in run.stdout.splitlines()] == [b"90.71%\t", b"Invalid"]
    assert "90.71%" in answer("equity", "AA", "@link.txt", "--board", "2h7hQc")
