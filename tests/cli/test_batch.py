"""Files as people have them, for every command that reads one."""

import os
from unittest import mock

import pytest

from tests.support import answer, poker, refusal
from tests.text.runs import ROYAL, records


@pytest.mark.parametrize("command", ["rank", "normalize"])
def test_files_add_up(command, tmp_path):
    for name, line in [("a", ROYAL), ("b", "2c 3c 4c 5c 7d")]:
        (tmp_path / name).write_text(line)
    one, other = (["--file", tmp_path / name] for name in "ab")
    assert answer(command, *one, *other) == answer(command, *one) + answer(command, *other)


def test_dead_cards_add_up():
    spot = ["equity", "AhKh", "QsQd", "--board", "2h7hQc", "--dead", "3h", "--dead", "4h"]
    assert records(*spot)[0]["deals"] == 43 * 42 // 2


def test_five_titles_are_skipped_and_a_sixth_is_not():
    run = poker("rank", stdin="one\n\ntwo\n# note\nthree\nfour\nfive\nsix\n" + ROYAL)
    assert run.stdout.decode().splitlines()[0] == "Invalid: six"
    assert run.stderr.count(b"skipped") == 5


@pytest.mark.parametrize("command", ["rank", "compare", "three-card", "report"])
def test_a_workbook_is_refused(command):
    assert "as CSV" in refusal(command, stdin=b"PK\x03\x04" + bytes(2_000_000))


def test_columns_are_suggested_once():
    assert poker("rank", stdin="id,hand\n" + f"1,{ROYAL}\n" * 3).stderr.count(b"--columns") == 1


def test_files_with_the_inode_0_are_not_taken_for_one():
    real = os.fstat
    system = mock.Mock(
        path=os.path, fstat=lambda fd: os.stat_result((real(fd)[0], 0, *real(fd)[2:]))
    )
    with mock.patch("pokercli.cli.source.os", system):
        assert answer("rank", stdin=ROYAL).startswith("Royal flush")


@pytest.mark.parametrize(
    ("arguments", "data", "message"),
    [
        (["compare"], "\nAsKs | QdQh", "<stdin>:2: hand 1: 2 hole cards"),
        (["rank", "--columns", "hand"], "hand\nAs Xx", '<stdin>:2: "Xx"'),
    ],
)
def test_an_error_has_its_place(arguments, data, message):
    assert message in poker(*arguments, stdin=data).stderr.decode()


def test_short_rows_of_a_wide_table_are_written_before_they_fill_the_memory():
    data = "hand" + "," * 9999 + "\n" + f"{ROYAL}\n" * 100
    with mock.patch("pokercli.cli.output.write") as write:
        answer("rank", "--columns", "hand", stdin=data)
    rows_per_write = [call.args[0].count(b"Royal flush") for call in write.call_args_list]
    assert (sum(rows_per_write), max(rows_per_write) < 20) == (100, True)
