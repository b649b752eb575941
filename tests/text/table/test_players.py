"""Tables in which each chosen column is one player."""

import pytest

from tests.text.runs import records, rows


def test_an_empty_cell_is_no_player_and_the_others_keep_their_columns():
    table = ["compare", "--columns", "a,b,c,board"]
    data = "a,b,c,Board\n,AsKd,QhQc,2h7h9c\n"
    assert rows(*table, stdin=data)[1][4:] == ["3", "Pair beats High card", ""]
    assert records(*table, "--summary", stdin=data)[0]["wins"] == [0, 0, 1]
    assert records(*table, stdin=data)[0]["winners"] == [2]


@pytest.mark.parametrize(
    ("data", "words"),
    [
        ("a,b,c,d\nAh,Kh,Qs,Qd", "each chosen column is one player"),
        ("a,b,shared\nAhKh,QsQd,2h7hQc", "board="),
        ("a,b,Board,Dead\nAhKh,QsQd,2h7hQc,3h4h", "may be dead cards or a player"),
    ],
)
def test_compare_takes_no_other_column_for_a_player(data, words):
    (record,) = records("compare", "--columns", data.partition("\n")[0], stdin=data)
    assert words in record["error"]
