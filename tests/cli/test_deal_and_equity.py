import json

import pytest

from tests.support import LAST_PLACES, answer, poker, refusal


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
