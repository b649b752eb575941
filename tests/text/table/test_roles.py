"""Columns that hold the board or dead cards."""

import json
from itertools import permutations

import pytest

from tests.support import answer, poker
from tests.text.runs import records


@pytest.mark.parametrize("prefix", ["", "board_", "Community "])
def test_the_board_is_in_the_order_of_its_streets_whatever_the_order_of_its_columns(prefix):
    streets = {"flop": "2c 3c 4c", "turn": "9d", "river": "Jh"}
    for order in permutations(streets):
        header = ",".join(["hole", *(prefix + street for street in order)])
        row = ",".join(["As Ks", *map(streets.get, order)])
        record = json.loads(answer("rank", "--columns", header, "--json", stdin=f"{header}\n{row}"))
        assert record["cards"] == ["AS", "KS", "2C", "3C", "4C", "9D", "JH"]


@pytest.mark.parametrize("form", [[], ["--summary"], ["--json"]])
def test_a_column_that_was_left_out_is_named_once_however_late_its_cards_come(form):
    early, late = "As Ks Qs Js Ts,,2.50\n", "As Ks Qs Js Ts,2c,call\n"
    data = "hand,river,river_bet\n" + early * 4000 + late * 2
    run = poker("rank", "--columns", "hand", *form, stdin=data)
    note = 'poker: <stdin>:1: not in --columns, and so not in the answers: "river"'
    assert (run.returncode, run.stderr.decode().splitlines()) == (0, [note])


def test_a_turn_and_a_river_with_no_flop_are_part_of_the_hand():
    data = "five,turn,river\nAs Ks Qs 2c 3d,Js,Ts"
    for game in ("holdem", "stud-hi-lo"):
        (record,) = records("rank", "--game", game, "--columns", "1-3", stdin=data)
        assert record["category"] == "Royal flush"
