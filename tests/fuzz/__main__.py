"""Fuzz one parser with atheris, for example: python -m tests.fuzz deck -max_total_time=180

Every input has to give a result or a `PokerError` within two seconds, and a fast path has to
agree with its parser.
"""

import csv
import io
import json
import os
import sys
import tempfile
import zipfile
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["pokercli"]):
    from pokercli import PokerError, normalize_line, parse_cards, study
    from pokercli.check.building.java.outline import file_name
    from pokercli.check.building.java.rules import forbidden_uses
    from pokercli.check.classroom.download import read_class
    from pokercli.check.exercises import EXERCISES, exercise_named
    from pokercli.check.model import Name
    from pokercli.check.output import findings_json, findings_text
    from pokercli.check.submission.files import load
    from pokercli.check.submission.source import code_in, source_text
    from pokercli.check.verdicts import Findings, Verdict
    from pokercli.compare import CompareJob
    from pokercli.core.cards import Style, spell
    from pokercli.core.games import GAMES, HOLDEM
    from pokercli.core.notation import distinct, mentions_in
    from pokercli.core.packing import unpack
    from pokercli.exercises.deck import DeckReader
    from pokercli.exercises.normalize_blocks import Normalizer
    from pokercli.exercises.three_card import ACE_LOW, ThreeCardJob, score_line
    from pokercli.odds.job import EquityJob
    from pokercli.odds.spots.spot import GAMES_WITH_BOARD, parse_spot
    from pokercli.rank import RankJob
    from pokercli.text.comments import without_comment
    from pokercli.text.headings import looks_like_data
    from pokercli.text.lines import line_blocks
    from pokercli.text.seats import split_arguments
    from pokercli.text.table.rows import open_table

PROGRAMS = Path(__file__).parent.parent / "check" / "programs"
SCRATCH = Path(tempfile.mkdtemp())
RANK = RankJob(HOLDEM, ())
PLAIN, AS_JSON = RANK.shortcut("plain"), RANK.shortcut("json")
SCORES = ThreeCardJob(ACE_LOW).shortcut("plain")
# Made here, as making the cases takes longer than one input may.
KINDS = [(one.judge, one.kinds[0]) for one in map(exercise_named, EXERCISES)]


def strict(block, lines):
    output, _ = Normalizer(Style.STANDARD).answer(block)
    assert output.decode("utf-8", "surrogateescape").split("\n")[:-1] == [
        normalize_line(line) for line in lines
    ]


def notation(block, lines):
    for line, quick in zip(lines, SCORES(block), strict=True):
        assert not quick or quick == str(score_line(line, ACE_LOW).points)
    for line, quick, as_json in zip(lines, PLAIN(block), AS_JSON(block), strict=True):
        assert not as_json or as_json == RANK.json(RANK.read(line))
        looks_like_data(without_comment(line))
        assert not quick or quick == RANK.line(RANK.read(line))
        with suppress(PokerError):
            score_line(line, ACE_LOW)
        for game in GAMES.values():
            job = CompareJob(game, (), separate_decks=True, by_column=True)
            with suppress(PokerError):
                job.read(line)
            if shortcut := job.shortcut("plain"):
                (quick,) = shortcut(f"{line}\n".encode("utf-8", "surrogateescape"))
                assert not quick or quick == job.line(job.read(line))
        try:
            cards = parse_cards(line)
        except PokerError:
            continue
        assert parse_cards(spell(cards)) == cards == distinct(mentions_in(line))


def deck(block, lines):
    for partial in (False, True):
        reader = DeckReader(partial=partial)
        with suppress(PokerError):
            for line in lines:
                reader.add_line(line)
            numbers = reader.finish()
            assert len(set(numbers) & set(range(52))) == reader.count == len(numbers)


def ranges(block, lines):
    lines = [line.replace("@", "@no such file ") for line in lines]  # So that none is opened.
    for game in map(GAMES.get, GAMES_WITH_BOARD):
        with suppress(PokerError):
            weights = parse_spot(lines, None, None, game).ranges
            assert all(holes and min(holes.values()) > 0 for holes in weights)
    for line in lines:
        with suppress(PokerError):
            EquityJob(HOLDEM, (), (), lambda spot: spot).read(line.replace("@", ""))


def columns(block, lines):
    with suppress(PokerError):
        table = open_table(iter([lines[1:]]), lines[0], RANK, lambda number, note: None)
        for _, _, cells, _ in table.rows(None, print) if table else ():
            table.columns.pick(cells)
            json.dumps(table.record(cells), ensure_ascii=False).encode()
            row = table.extended(cells, ["=1"])
            again = next(csv.reader([row], delimiter=table.separator))
            assert again[: table.width + 1] == [*cells[: table.width], "'=1"]


def arguments(block, lines):
    words = [line.replace("@", "@no such file ") for line in lines]
    with suppress(PokerError):
        players, board = split_arguments(words, HOLDEM)
        assert sum(map(len, players)) <= sum(map(len, words)) + 2 * len(words)
        result = study(players[0], unpack(board))
        assert 0 < result.share <= 1


def sources(block, lines):
    path = SCRATCH / "E1.java"
    path.write_bytes(block)
    text = source_text(path)
    assert len(code_in(text)) == len(text)
    assert "/" not in file_name(Name(path.name), text)
    assert all(line <= len(lines) for line, _ in forbidden_uses(text))


def classes(data):
    with tempfile.TemporaryDirectory() as name, suppress(PokerError):
        (path := Path(name, "class.zip")).write_bytes(data)
        (scratch := Path(name, "scratch")).mkdir()
        for submission in read_class(path, scratch, lambda path: False).submissions:
            assert "/" not in submission.label
            with suppress(PokerError):
                load(submission.parts, scratch)
        assert sorted(os.listdir(name)) == ["class.zip", "scratch"]
        assert "ada" not in os.listdir(scratch)


def zipped_class():
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name in ("ada/E1.java", "../ada", "bo_LATE_1_2_E1-1.java", "cy.zip"):
            archive.writestr(name, "class E1 {}")
    return data.getvalue()


def checked(block, lines):
    for judge, kind in KINDS:
        for fault in judge(kind.cases[0], "\n".join(lines)):
            marks = [Verdict(kind, "failed", 1, fault)]
            assert all(line.isprintable() for line in findings_text(Findings(marks)))
            json.dumps(findings_json("", Findings(marks)), ensure_ascii=False).encode()


TARGETS = {
    "strict": (strict, ["6s/3d/KC/13S/Ad", "9h–2c–jd–4S–12c\r\n10h 2c 3c 4c 1c"]),
    "notation": (
        notation,
        ["[As, 10♦️] 🂡 ace of hearts ♠J", "AhKh vs QsQd | board 2h7hQc", "1 2 3", "As Kd 7c 2h 3h"],
    ),
    "deck": (deck, ["Title\n" + str(list(range(52))), "enter your 52 number : 1 2 03 4.0 5 # x"]),
    "ranges": (
        ranges,
        ["TT+,AQs+,22-55,T9s-65s\nAhKh,KTo+\nrandom", "AA:0.5 [50]A5-A2s[/50] vs Ah Kh: 1e-2"],
    ),
    "columns": (columns, ['hand,Board\nTitle\nid;hand;board\n"a\nb";AsKs;2c3c4c', "2-3\n1,As,Ks"]),
    "arguments": (arguments, ["AK\nvs\nQQ+,\nboard\n2h7hQc", "Ah\nKh", "@a\nQQ: 0,75 | QJo+"]),
    "sources": (sources, [path.read_text() for path in sorted(PROGRAMS.glob("*.*"))]),
    "classes": (classes, [zipped_class()]),
    "checked": (checked, ["Invalid: 2C 3D", "10", "Hand # 1\nJ of Spades\n** Two pair\n" * 10]),
}


def main():
    if len(sys.argv) < 2 or sys.argv[1] not in TARGETS:
        sys.exit(f"choose a target: {', '.join(TARGETS)}")
    check, seeds = TARGETS[sys.argv[1]]

    def run(data):
        if check is classes:
            return check(data)
        for _, block in line_blocks([data]):
            check(block, block.decode("utf-8", "surrogateescape").split("\n")[:-1])
        return None

    corpus = Path(tempfile.mkdtemp())
    for index, seed in enumerate(seeds):
        (corpus / str(index)).write_bytes(seed if check is classes else f"{seed}\n".encode())
    atheris.Setup([sys.argv[0], str(corpus), "-timeout=2", *sys.argv[2:]], run)
    atheris.Fuzz()


main()
