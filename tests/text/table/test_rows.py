"""The rows of a table, as they are read and printed again."""

import csv
import io

import pytest

from pokercli.core.games import HOLDEM
from pokercli.rank import RankJob
from pokercli.text.table.rows import open_table
from tests.support import refusal
from tests.text.runs import ROYAL, records, rows


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("columns", ["HAND", "2", "2-2"])
def test_a_table_comes_out_whole_with_its_answers(separator, columns):
    table = [["id", "Hand", "note"], ["#1", ROYAL, 'a,b;"c"\nd'], ["=2", "As", "caf\udce9"], ["3"]]
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows([["My hands"], [], *table, ["", ""], table[0]])
    data = text.getvalue().encode("utf-8", "surrogateescape")
    assert rows("rank", "--columns", columns, stdin=data, separator=separator) == [
        [*table[0], "category", "best", "description", "place", "error"],
        [*table[1], "Royal flush", "AS KS QS JS 10S", "Ten to Ace", "1", ""],
        [*table[2], "", "", "", "", "found 1 card, but a hand has 5 to 7"],
        ["3", "", "", "", "", "", "", "found 0 cards, but a hand has 5 to 7"],
    ]


def test_json_rows_keep_every_cell():
    good, bad = records("rank", "--columns", "hand", stdin=f",n,n,hand\n0,a,b,{ROYAL}\n1,c,d,x")
    assert good["row"] == {"1": "0", "n": "a", "n 3": "b", "hand": ROYAL}
    assert (bad["input"], bad["row"]["hand"]) == ("1,c,d,x", "x")


def test_a_row_with_too_many_cells_is_invalid_and_kept():
    _, row = rows("three-card", "--columns", "hand", stdin="id,hand\n1,1 2 3,4\n")
    assert row == ["1", "1 2 3", "", "found 3 cells, but the table has 2 columns", "4"]


@pytest.mark.parametrize("start", "=+-@")
def test_no_cell_that_we_add_starts_a_formula(start):
    table = open_table(iter([["hand", f"{start}x"]]), "hand", RankJob(HOLDEM, ()), print)
    assert table.extended([f"{start}x"], [f"{start}1+1"]) == f"{start}x,'{start}1+1"


@pytest.mark.parametrize(("row", "is_clear"), [("1,5,6,7,", False), ("5,6,7,x,", True)])
def test_a_row_that_may_start_with_its_name_is_invalid(row, is_clear):
    (record,) = records("three-card", "--columns", "a,b,c", stdin=f"a,b,c,note\n{row}")
    assert record.get("score") == 10 if is_clear else "if rows have names" in record["error"]


@pytest.mark.parametrize(
    ("columns", "top"),
    [("hand", "id,hand\n"), ("hand", "# id,hand\n"), ("2", "id,hand\n"), ("2", "")],
)
def test_a_line_with_a_card_is_a_row_unless_it_starts_with_a_hash_and_a_space(columns, top):
    data = f'{top}#table one,{ROYAL}\n#so, on\n#Ada,As Ks\n"# 3",{ROYAL}\n# 4,{ROYAL}\n'
    found = records("rank", "--columns", columns, stdin=data)
    assert [next(iter(one["row"].values())) for one in found] == ["#table one", "#Ada", "# 3"]


@pytest.mark.parametrize(
    "data",
    [
        f'note,hand\n"two\n\n""lines""",{ROYAL}',
        'hand\n"As Ks\nQs Js Ts"',
        f'"a\nnote",hand\n"Big" win,{ROYAL}',
        f"# id,hand\n1,{ROYAL}",
        f"# columns: id, hand\nid,hand\n#Ada,{ROYAL}\n# 2,{ROYAL}\n#note, and more",
    ],
)
def test_tables_of_one_row(data):
    (record,) = records("rank", "--columns", "hand", stdin=data)
    assert record["category"] == "Royal flush"


def test_a_table_has_at_most_16384_columns():
    data = "hand" + "," * 16_383 + f"\n{ROYAL}\n"
    assert len(rows("rank", "--columns", "hand", stdin=data)[1]) == 16_384 + 5
    assert "16,384 columns" in refusal("rank", "--columns", "hand", stdin="," + data)
