"""Quotes in a table, whether they are right or stray."""

import csv
import io
import re
from random import Random
from unittest import mock

import pytest

from tests.support import poker
from tests.text.runs import ROYAL, records, rows


@pytest.mark.parametrize("closing", ["c", '5" tall', '"c"'])
def test_a_stray_quote_swallows_no_row(closing):
    data = f'hand,note\n{ROYAL},"a\nAs Kd,b\n{ROYAL},{closing}\n'
    found = rows("rank", "--columns", "hand", stdin=data)
    assert [row[0] for row in found] == ["hand", ROYAL, "As Kd", ROYAL]
    assert found[1][1] == '"a'
    assert b":2: a quote" in poker("rank", "--columns", "hand", stdin=data).stderr


@pytest.mark.parametrize(
    ("start", "status"), [(f"hand,note\n{ROYAL},", 1), ("hand,note\n#so,", 1), ("hand,", 2)]
)
def test_quotes_that_join_rows_are_refused(start, status):
    run = poker("rank", "--columns", "hand", stdin=f'{start}"a\nAs Kd,b\n{ROYAL},5"\n')
    assert (run.returncode, b"quotes make one row of lines" in run.stderr) == (status, True)


def test_a_quote_in_a_comment_joins_no_lines():
    data = f'hand,note\n# so,"a\n{ROYAL},5"\n'
    assert len(records("rank", "--columns", "hand", stdin=data)) == 1


def test_quotes_that_never_close_are_searched_once():
    data = "a,hand,b\n" + f'a",{ROYAL},"x\n' * 300
    with mock.patch("csv.reader", side_effect=csv.reader) as reader:
        assert len(records("rank", "--columns", "hand", stdin=data)) == 300
    assert reader.call_count < 5


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("quoting", [csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
def test_valid_csv_has_the_cells_that_the_csv_module_finds(separator, quoting):
    random = Random(f"{separator} {quoting}")
    pieces = [*'"",;|\t \n\n', "a", "10, 20, 40", "# pot", "#N/A", ROYAL, f"{separator}{ROYAL}"]
    for _ in range(60):
        header = random.sample(["hand", "a", "b"], 3)
        table = [header]
        for _ in range(random.randint(1, 4)):
            notes = ["".join(random.choices(pieces, k=random.randrange(5))) for _ in header]
            notes[header.index("hand")] = ROYAL
            table.append(notes)
        file = io.StringIO()
        csv.writer(file, delimiter=separator, quoting=quoting).writerows(table)
        if re.search(r"\r\n[\s,;|]*#", file.getvalue()):
            continue  # An unquoted # starts a comment.
        found = records("rank", "--columns", "hand", stdin=file.getvalue())
        assert [list(record["row"].values()) for record in found] == table[1:], file.getvalue()


def test_a_cell_keeps_its_text():
    run = poker("three-card", "--columns", "hand", stdin='hand,note\n1 2 3,"Big" win\n')
    assert list(csv.reader(run.stdout.decode().splitlines()))[1][1] == '"Big" win'
