"""Telling a comment from a # that is part of the data."""

import pytest

from pokercli.text.comments import without_comment
from tests.support import answer
from tests.text.runs import ROYAL, records


@pytest.mark.parametrize(
    "cell", ["#N/A", "#SPILL!", "#NAME?", "#DIV/0!", "#GETTING_DATA", "#NV", "#¡VALOR!", "#ЗНАЧ!"]
)
def test_a_failed_cell_is_no_comment(cell):
    for line in (f"As,Kd,7c,2h,3h,{cell}", f'"{cell}";"As";"Kd"', f"1\t2\t3\t{cell}\t4"):
        assert without_comment(line) == line


@pytest.mark.parametrize(
    "comment", ["# note", "#note!", "#As Kd 7c", "#AS,KD,7C", "#ID,HAND", "####", "#", "#TODO"]
)
def test_comments(comment):
    assert without_comment(comment) == ""
    assert without_comment(f"As Kd {comment}") == "As Kd "


@pytest.mark.parametrize("label", ["#1", "Hand #1:", "Hand # 1:", "  #12."])
def test_a_number_sign_hides_no_hand(label):
    assert "error" in records("rank", stdin=f"{label} {ROYAL}")[0]


@pytest.mark.parametrize(
    ("command", "line"), [("rank", ROYAL), ("three-card", "1 2 3"), ("equity", "AA vs KK")]
)
def test_after_a_card_a_number_sign_starts_a_comment(command, line):
    options = ["--file", "-", *(["--board", "2c3c4c"] if command == "equity" else [])]
    assert answer(command, *options, stdin=f"{line} #1") == answer(command, *options, stdin=line)
