"""Files as people have them, for every command that reads one."""

import csv
import io
import json
import os
import re
from random import Random
from unittest import mock

import pytest

from pokercli.core.games import HOLDEM
from pokercli.rank import RankJob
from pokercli.text.quick.table import quick_rows
from pokercli.text.table.rows import open_table
from tests.support import SAMPLES, answer, mutated, poker, refusal, rich_sample

ROYAL = "As Ks Qs Js Ts"


def records(*arguments, **options):
    run = poker(*arguments, "--json", **options)
    return list(map(json.loads, run.stdout.splitlines()))


def rows(*arguments, separator=",", **options):
    text = poker(*arguments, **options).stdout.decode("utf-8", "surrogateescape")
    return list(csv.reader(io.StringIO(text), delimiter=separator))


@pytest.mark.parametrize("command", ["rank", "normalize"])
def test_files_add_up(command, tmp_path):
    for name, line in [("a", ROYAL), ("b", "2c 3c 4c 5c 7d")]:
        (tmp_path / name).write_text(line)
    one, other = (["--file", tmp_path / name] for name in "ab")
    assert answer(command, *one, *other) == answer(command, *one) + answer(command, *other)


def test_dead_cards_add_up():
    spot = ["equity", "AhKh", "QsQd", "--board", "2h7hQc", "--dead", "3h", "--dead", "4h"]
    assert records(*spot)[0]["deals"] == 43 * 42 // 2


def test_a_report_is_of_one_file():
    deck = SAMPLES / "deck.txt"
    assert answer("report", "--file", deck) == (SAMPLES / "deck.report.txt").read_text()
    assert "2 files" in refusal("report", "--file", deck, "--file", deck)


def test_five_titles_are_skipped_and_a_sixth_is_not():
    run = poker("rank", stdin="one\n\ntwo\n# note\nthree\nfour\nfive\nsix\n" + ROYAL)
    assert run.stdout.decode().splitlines()[0] == "Invalid: six"
    assert run.stderr.count(b"skipped") == 5


@pytest.mark.parametrize(
    ("line", "is_cut"),
    [
        ("AsKsQsJsTs 2c3c4c5c7d", True),
        ("As Ks Qs Js Ts,2c 3c 4c 5c 7d", True),
        ("As,Ks,Qs,Js,Ts 2c,3c,4c,5c,7d", True),
        ("[As Ks Qs Js Ts] [2c 3c 4c 5c 7d]", True),
        ("As-Ks-Qs-Js-Ts-2c-3c-4c-5c-7d", True),
        ("AsKsQsJsTs2c3c4c5c7d", True),
        ("AsKs QsJsTs2c3c4c5c7d", False),
        ("AsKd QhQc 9s9d 2h7h9cTd", False),
        ("As Kd,Qh Qc,9s 9d,2h 7h 9c Td", False),
        ("As Kd\tQh Qc\t9s 9d\t2h 7h 9c Td", False),
        ("[As Kd] [Qh Qc] [9s 9d] [2h 7h 9c Td]", False),
        ("As-Kd Qh-Qc 9s-9d 2h-7h-9c-Td", False),
    ],
)
def test_a_bare_run_is_cut_only_where_its_cards_stand_apart(line, is_cut):
    (record,) = records("compare", stdin=line)
    assert len(record["hands"]) == 2 if is_cut else "--columns" in record["error"]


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


def test_a_table_with_no_header():
    data = "7,1,2,3\n8,1,14,27\n"
    assert answer("three-card", "--columns", "2-4", stdin=data) == "7,1,2,3,10,\n8,1,14,27,8,\n"
    assert list(records("three-card", "--columns", "2-4", stdin=data)[0]["row"]) == list("1234")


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


def test_an_empty_cell_is_no_player_and_the_others_keep_their_columns():
    table = ["compare", "--columns", "a,b,c,board"]
    data = "a,b,c,Board\n,AsKd,QhQc,2h7h9c\n"
    assert rows(*table, stdin=data)[1][4:] == ["3", "Pair beats High card", ""]
    assert records(*table, "--summary", stdin=data)[0]["wins"] == [0, 0, 1]
    assert records(*table, stdin=data)[0]["winners"] == [2]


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


@pytest.mark.parametrize(("row", "is_clear"), [("1,5,6,7,", False), ("5,6,7,x,", True)])
def test_a_row_that_may_start_with_its_name_is_invalid(row, is_clear):
    (record,) = records("three-card", "--columns", "a,b,c", stdin=f"a,b,c,note\n{row}")
    assert record.get("score") == 10 if is_clear else "if rows have names" in record["error"]


@pytest.mark.parametrize("label", ["#1", "Hand #1:", "Hand # 1:", "  #12."])
def test_a_number_sign_hides_no_hand(label):
    assert "error" in records("rank", stdin=f"{label} {ROYAL}")[0]


@pytest.mark.parametrize(
    ("command", "line"), [("rank", ROYAL), ("three-card", "1 2 3"), ("equity", "AA vs KK")]
)
def test_after_a_card_a_number_sign_starts_a_comment(command, line):
    options = ["--file", "-", *(["--board", "2c3c4c"] if command == "equity" else [])]
    assert answer(command, *options, stdin=f"{line} #1") == answer(command, *options, stdin=line)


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


def test_a_turn_and_a_river_with_no_flop_are_part_of_the_hand():
    data = "five,turn,river\nAs Ks Qs 2c 3d,Js,Ts"
    for game in ("holdem", "stud-hi-lo"):
        (record,) = records("rank", "--game", game, "--columns", "1-3", stdin=data)
        assert record["category"] == "Royal flush"


def test_a_table_has_at_most_16384_columns():
    data = "hand" + "," * 16_383 + f"\n{ROYAL}\n"
    assert len(rows("rank", "--columns", "hand", stdin=data)[1]) == 16_384 + 5
    assert "16,384 columns" in refusal("rank", "--columns", "hand", stdin="," + data)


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
    ("arguments", "fix"),
    [
        ("normalize 6s/3d/8h/4c/2s", "echo 6s/3d/8h/4c/2s| poker normalize"),
        ("normalize 6s 3d 8h 4c 2s", "echo 6s/3d/8h/4c/2s| poker normalize"),
        ("report 10 36 23 49 6", "echo 10 36 23 49 6| poker report --partial"),
        ("report 10 36 23", "would not do there either: found 3 numbers"),
        ("equity AhKh QsQd 2h7hQc", "--board 2H7HQC"),
    ],
)
def test_what_people_type_is_shown_its_fix(arguments, fix):
    assert fix in refusal(*arguments.split())


@pytest.mark.parametrize("title", ["Hands, week 3", "Hands, week 3, club", "Hands,", "2026-01-05"])
@pytest.mark.parametrize("separator", ",;")
def test_the_header_of_numbered_columns_is_told_from_a_title_and_a_bad_row(title, separator):
    table = f"name,hand\nAda,folded\nBo,{ROYAL}\n".replace(",", separator)
    found = records("rank", "--columns", "2", stdin=f"{title}\n{table}")
    assert [record["row"]["name"] for record in found] == ["Ada", "Bo"]


def test_a_short_first_row_is_no_title():
    data = "1,As,Ks,Qs,Js,Ts\n2,As,Ks,Qs,Js,Ts,2c,3c\n"
    assert 'no column "2-8"' in refusal("rank", "--columns", "2-8", stdin=data)


@pytest.mark.parametrize(
    ("arguments", "data", "message"),
    [
        (["compare"], "\nAsKs | QdQh", "<stdin>:2: hand 1: 2 hole cards"),
        (["rank", "--columns", "hand"], "hand\nAs Xx", '<stdin>:2: "Xx"'),
    ],
)
def test_an_error_has_its_place(arguments, data, message):
    assert message in poker(*arguments, stdin=data).stderr.decode()


def test_the_smallest_share_still_has_a_bar():
    lines = answer("rank", "--summary", stdin=f"{ROYAL}\n" + "2c 3c 4c 5c 7d\n" * 999).splitlines()
    assert (lines[1][-3:], lines[2][-1]) == ("  #", "%")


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


@pytest.mark.parametrize("summary", [[], ["--summary"]])
@pytest.mark.parametrize("separator", ",;\t")
def test_the_quick_way_through_a_table_is_the_plain_one(separator, summary):
    random = Random(separator)
    lines = [separator.join(["id", "a", "note", "b"])]
    for number in range(400):
        cards = rich_sample(random, random.choice([4, 5, 5, 6, 7]))
        note = random.choice(["", "é", "50%", "a b", "=1", "{cards}"])
        line = separator.join([str(number), " ".join(cards[:2]), note, " ".join(cards[2:])])
        lines.append(mutated(random, line, ',;\t"# \n1Ts♠') if number % 3 else line)
    arguments, data = ["rank", "--columns", "b,a", *summary], "\n".join(lines)
    answered = []

    def counting(*table_and_job, **options):
        quick = quick_rows(*table_and_job, **options)
        return lambda lines: answered.extend(found := quick(lines)) or found

    with mock.patch("pokercli.text.quick.table.quick_rows", counting):
        quick = poker(*arguments, stdin=data)
    with mock.patch("pokercli.text.quick.table.quick_rows", return_value=None):
        plain = poker(*arguments, stdin=data)
    assert (quick.stdout, quick.stderr, len(answered) > 100) == (plain.stdout, plain.stderr, True)
