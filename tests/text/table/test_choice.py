"""Joined columns. `cases/tables.toml` has the examples."""

import csv
import io
from random import Random

import pytest

from tests.support import CARDS, poker

ROWS = 30


def dealt_rows(random, sizes):
    """Rows of a list of cards for each name. In some, the river or one other card is missing."""
    rows = []
    for _ in range(ROWS):
        deck = random.sample(CARDS, len(CARDS))
        row = {name: [deck.pop() for _ in range(size)] for name, size in sizes.items()}
        if "board" in row and random.random() < 0.3:
            row["board"][-1] = ""
        if random.random() < 0.15:
            cards = random.choice(list(row.values()))
            cards[random.randrange(len(cards))] = ""
        rows.append(row)
    return rows


def answers(command, columns, table, separator):
    """The exit status, and the cells that the command adds to the header and to each row."""
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(table)
    run = poker(*command.split(), "--columns", ",".join(columns), stdin=text.getvalue())
    printed = list(csv.reader(io.StringIO(run.stdout.decode()), delimiter=separator))
    width = len(table[0])
    assert [row[:width] for row in printed] == table
    return run.returncode, [row[width:] for row in printed]


@pytest.mark.parametrize(
    ("command", "sizes"),
    [
        ("rank", {"hand": 7}),
        ("rank --game omaha", {"hole": 4, "board": 5}),
        ("compare", {"hero": 5, "villain": 5}),
        ("compare", {"hero": 2, "villain": 2, "third": 2, "board": 5}),
        ("compare --game omaha-hi-lo", {"hero": 4, "villain": 4, "board": 5}),
        ("equity", {"hero": 2, "villain": 2, "board": 5, "dead": 2}),
        ("equity --game omaha", {"hero": 4, "villain": 4, "board": 5}),
    ],
)
@pytest.mark.parametrize("by_number", [False, True])
def test_a_column_for_each_card_gives_the_answers_of_a_cell_for_each_hand(
    command, sizes, by_number
):
    random = Random(f"{command} {sizes} {by_number}")
    rows, separator = dealt_rows(random, sizes), random.choice(",;\t")
    whole = [[*sizes, "note"]]
    whole += [[*(" ".join(filter(None, row[name])) for name in sizes), "x"] for row in rows]

    places = [(name, at) for name, size in sizes.items() for at in range(size)]
    shuffled = random.sample(places, len(places))
    header = [f"{name}_{at + 1}" for name, at in shuffled]
    apart = [header, *([row[name][at] for name, at in shuffled] for row in rows)]
    labels = map(str, range(1, len(header) + 1)) if by_number else header
    label_of = dict(zip(shuffled, labels, strict=True))
    joins = [
        f"{name}=" + "+".join(label_of[name, at] for at in range(size))
        for name, size in sizes.items()
    ]

    status, added = answers(command, joins, apart, separator)
    assert (status, added) == answers(command, sizes, whole, separator)
    assert sum(not error for *_, error in added) > ROWS / 2
