"""Every line of a file is answered, refused, or skipped with a note."""

import json
import re
from random import Random

import pytest

from tests.support import CARDS, SAMPLES, poker

NOT_HANDS = [
    *("Hands of week 3", "1st,2nd,3rd", "A vs B", "c1,c2,c3", "0,1,2", "sep=;", "id,a,b", "-----"),
    *("nan,nan,14", "As Kd", "#N/A", "Ann,folded,x", 'Ann,"nice', '5" tall,x', '"Big" win', "é"),
]
NOTHING = ["", "  ", ",,", "# a comment", "# checked once, on Monday", '# say "when']


def good_cells(command, random):
    cards = random.sample(CARDS[12:], 10)
    return {
        "rank": [" ".join(cards[:2]), " ".join(cards[2:5])],
        "compare": ["".join(cards[:5]), "".join(cards[5:])],
        "three-card": [
            str(random.randint(20, 52)),
            " ".join(map(str, random.sample(range(20), 2))),
        ],
        "equity": [random.choice(["aa", "QQ+", "".join(cards[:2])]), "".join(cards[2:4])],
    }[command]


@pytest.mark.parametrize("columns", [None, "2,3", "a,b"])
@pytest.mark.parametrize("command", ["rank", "compare", "three-card", "equity"])
def test_every_line_is_accounted_for(command, columns):
    random = Random(f"{command} {columns}")
    options = ["--columns", columns] if columns else ["--file", "-"]
    options += ["--board", "2c2d3h4s4c"] if command == "equity" else []
    for _ in range(25):
        good = []
        for number in range(random.randrange(1, 4)):
            cells = good_cells(command, random)
            name = random.choice([f"#{number}", "Ann", '"Al', 'Bo"', '"Big" win'])
            divider = " vs " if command in ("compare", "equity") else " "
            good.append(",".join([name, *cells]) if columns else divider.join(cells))
        lines = random.choices(good * 4 + NOT_HANDS + NOTHING, k=random.randrange(9))
        if columns == "a,b":
            lines = [*random.sample(NOT_HANDS[:4], random.randrange(3)), "id,a,b", *lines]
        run = poker(command, *options, "--json", stdin="\n".join(lines))
        errors = run.stderr.decode()
        if run.returncode == 2:
            assert (run.stdout, "there is no column" in errors) == (b"", True), lines
            continue
        records = list(map(json.loads, run.stdout.splitlines()))
        skipped = dict(re.findall(r':(\d+): (?:skipped|took) [^"]*"(.*)"', errors))
        assert all(
            quote.split("\\n")[0][:30] in lines[int(at) - 1] for at, quote in skipped.items()
        )
        rest = [
            line
            for number, line in enumerate(lines, 1)
            if line not in NOTHING and str(number) not in skipped
        ]
        if columns == "a,b":
            rest.remove("id,a,b")
        # A quoted cell may hold more lines, but never a second good hand in silence.
        in_cells = "".join(cell for record in records for cell in record.get("row", {}).values())
        if "\n" not in in_cells and "\\n" not in errors:
            assert len(records) == len(rest), lines
            pairs = zip(rest, records, strict=True)
            assert all("error" not in record for line, record in pairs if line in good), lines
        has_lost_none = len(records) >= sum(line in good for line in lines)
        assert has_lost_none or "quotes make one row" in errors, lines


def test_every_line_of_normalize_gives_one():
    lines = Random(1).choices([*NOT_HANDS, *NOTHING], k=200)
    run = poker("normalize", stdin="\n".join(lines) + "\n")
    assert run.stdout.decode().splitlines() == [f"Invalid: {line}" for line in lines]


def test_every_line_above_a_deck_is_noted_or_refused():
    random, deck = Random(1), (SAMPLES / "deck.txt").read_text()
    for _ in range(100):
        lines = random.choices([*NOT_HANDS, *NOTHING], k=random.randrange(4))
        run = poker("report", stdin="\n".join([*lines, deck]))
        noted = [line for line in lines if line not in NOTHING]
        if run.returncode == 0:
            assert re.findall('skipped the title "(.*)"', run.stderr.decode()) == noted
        else:
            assert (run.stdout, bool(noted)) == (b"", True)
