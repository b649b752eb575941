"""A table that came with a byte-order mark goes back with one."""

import pytest

from tests.support import answer, poker, write

MARK = "\ufeff"
TABLE = "name,a,b,board\nZoë,AhKh,QsQd,2h7hQc\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize(
    ("command", "columns"), [("rank", "a,board"), ("compare", "a,b,board"), ("equity", "a,b,board")]
)
def test_the_mark_is_all_that_is_added(command, columns, encoding):
    run = [command, "--columns", columns]
    unmarked = answer(*run, stdin=TABLE)
    assert unmarked.startswith("name,")
    assert answer(*run, stdin=(MARK + TABLE).encode(encoding)) == MARK + unmarked


def test_a_table_of_scores_keeps_its_mark():
    scored = answer("three-card", "--columns", "hand", stdin=f"{MARK}name,hand\nZoë,1 2 3")
    assert scored == f"{MARK}name,hand,score,error\nZoë,1 2 3,10,\n"


def test_a_table_with_no_header_keeps_its_mark():
    assert answer("rank", "--columns", "2", stdin=f"{MARK}Zoë,AsKsQsJsTs").startswith(f"{MARK}Zoë,")


@pytest.mark.parametrize(
    ("command", "data"),
    [
        ("rank --columns a,board --json", TABLE),
        ("rank --columns a,board --summary", TABLE),
        ("rank --columns hand", ""),
        ("rank", "As Ks Qs Js Ts"),
    ],
)
def test_other_output_gets_no_mark(command, data):
    marked, unmarked = (poker(*command.split(), stdin=start + data) for start in (MARK, ""))
    assert (marked.returncode, marked.stdout) == (unmarked.returncode, unmarked.stdout)


@pytest.mark.parametrize("first", [MARK, ""])
def test_of_several_tables_only_the_first_gives_a_mark(first, tmp_path):
    write(tmp_path, {"a": first + TABLE, "b": MARK + TABLE})
    files = ["--file", tmp_path / "a", "--file", tmp_path / "b"]
    printed = answer("rank", "--columns", "a,board", *files)
    assert printed.startswith(f"{first}name,")
    assert MARK not in printed[1:]
