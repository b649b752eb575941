import json

import pytest

from tests.support import LAST_PLACES, SAMPLES, answer, poker, refusal

TWO_PAIR = "Two pair\t9S 9H 2D 2C KD\tNines and Twos, King kicker\t3085\n"
ROYAL = "Royal flush\tAS KS QS JS 10S\tTen to Ace\t1\n"
CLEAN = "9h 2c Kd 9s 2d\nAs Ks Qs Js 10s 2c 2d\n"


def test_arguments():
    assert answer("rank", "9h2c", "K♦", "9s,2d") == TWO_PAIR
    assert json.loads(answer("rank", "--json", "9h2cKd9s2d3c")) == {
        "cards": ["9H", "2C", "KD", "9S", "2D", "3C"],
        "category": "Two pair",
        "best": ["9S", "9H", "2D", "2C", "KD"],
        "description": "Nines and Twos, King kicker",
        "place": 3085,
    }


def test_refusals():
    assert "column 4: As is the same card" in refusal("rank", "As", "As", "Kd", "7c", "2h")
    assert "use --file hands.txt" in refusal("rank", "hands.txt", cwd=SAMPLES)
    assert "use --file -" in refusal("rank", "-")
    assert "same card" in refusal("rank", "As", "-", "As", "-", "Kd", "-", "7c", "-", "2h")
    assert "cannot be used together" in refusal("rank", "AsKsQsJsTs", "--file", "-")


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace(" ", ";").replace("\n", ";;\n;;;;;;\n"),
        '"' + CLEAN.replace(" ", '","').replace("\n", '"\n\n"') + '"',
        "# my hands\n\nc1,c2,c3,c4,c5\n" + CLEAN.replace("\n", " # dealt\n"),
        "sep=,\nc5,c4,c3,c2,c1\n" + CLEAN,
        "Hand\n" + CLEAN.replace(" ", ""),
    ],
)
def test_a_file_saved_another_way_gives_the_same_result(data):
    run = poker("rank", stdin=data)
    assert (run.returncode, run.stdout.decode()) == (0, TWO_PAIR + ROYAL)


def test_a_bad_line_stops_nothing():
    run = poker("rank", stdin=b"Hand\n" + CLEAN.encode() + b"caf\xe9\n" + CLEAN.encode())
    answers = (TWO_PAIR + ROYAL).encode()
    assert (run.returncode, run.stdout) == (1, answers + b"Invalid: caf\xe9\n" + answers)
    assert run.stderr.decode().splitlines() == [
        'poker: <stdin>:1: skipped the header "Hand"',
        "poker: <stdin>:4: the line is not UTF-8: save the file as UTF-8",
    ]


def test_line_numbers_and_the_header_rule_hold_across_blocks():
    run = poker("rank", stdin=CLEAN * 5000 + "Hand\n")
    assert run.stdout.decode() == (TWO_PAIR + ROYAL) * 5000 + "Invalid: Hand\n"
    assert run.stderr.startswith(b"poker: <stdin>:10001:")


@pytest.mark.parametrize("line", ["#N/A,2c,3c,4c,5c", "2c,3c,4c,5c,6c,#DIV/0!,7c"])
def test_a_failed_spreadsheet_cell_is_no_comment(line):
    run = poker("rank", stdin=line)
    assert (run.returncode, run.stdout.decode()) == (1, f"Invalid: {line}\n")


def test_a_bad_line_in_json():
    run = poker("rank", "--json", stdin="As Kd\n")
    error = "found 2 cards, but a hand has 5 to 7"
    assert (run.returncode, json.loads(run.stdout)) == (1, {"input": "As Kd", "error": error})


def test_summary():
    run = poker("rank", "--summary", "--json", stdin=CLEAN * 2 + "As\n")
    counts = dict.fromkeys(LAST_PLACES, 0) | {"Royal flush": 2, "Two pair": 2}
    assert json.loads(run.stdout) == {"hands": 4, "invalid": 1, "counts": counts}
    assert run.returncode == 1
    rows = [line.split() for line in answer("rank", "--summary", stdin=CLEAN).splitlines()]
    assert rows[1] == ["Royal", "flush", "1", "50.00%", "#" * 15]


@pytest.mark.parametrize("command", ["rank", "compare", "three-card"])
def test_input_with_no_hand_says_so(command):
    run = poker(command, stdin="# nothing\n\n")
    assert (run.returncode, run.stdout) == (1, b"")
    assert b"found no hands" in run.stderr
