"""Finding the header of a table."""

import pytest

from tests.support import answer, refusal
from tests.text.runs import ROYAL, records


def test_a_table_with_no_header():
    data = "7,1,2,3\n8,1,14,27\n"
    assert answer("three-card", "--columns", "2-4", stdin=data) == "7,1,2,3,10,\n8,1,14,27,8,\n"
    assert list(records("three-card", "--columns", "2-4", stdin=data)[0]["row"]) == list("1234")


@pytest.mark.parametrize(
    ("columns", "data", "message"),
    [
        ("cards", "My hands\nid;hand\n1;x\n", 'no column "cards": the headers are "id" and "hand"'),
        ("3", "id,hand\n1,x\n", 'no column "3"'),
        ("0", "id,hand\n1,x\n", 'no column "0"'),
        ("hand", "hand,Hand\n", "choose by number"),
    ],
)
def test_columns_that_are_not_there(columns, data, message):
    assert message in refusal("rank", "--columns", columns, stdin=data)


@pytest.mark.parametrize("title", ["Hands, week 3", "Hands, week 3, club", "Hands,", "2026-01-05"])
@pytest.mark.parametrize("separator", ",;")
def test_the_header_of_numbered_columns_is_told_from_a_title_and_a_bad_row(title, separator):
    table = f"name,hand\nAda,folded\nBo,{ROYAL}\n".replace(",", separator)
    found = records("rank", "--columns", "2", stdin=f"{title}\n{table}")
    assert [record["row"]["name"] for record in found] == ["Ada", "Bo"]


def test_a_short_first_row_is_no_title():
    data = "1,As,Ks,Qs,Js,Ts\n2,As,Ks,Qs,Js,Ts,2c,3c\n"
    assert 'no column "2-8"' in refusal("rank", "--columns", "2-8", stdin=data)


def test_the_header_is_looked_for_below_five_titles_and_no_more():
    table = f"id,hand\n1,{ROYAL}\n"
    (record,) = records("rank", "--columns", "hand", stdin="Title\n" * 5 + table)
    assert record["category"] == "Royal flush"
    assert 'no column "hand"' in refusal("rank", "--columns", "hand", stdin="Title\n" * 6 + table)
