"""Fuzz one parser with atheris, for example: python -m tests.fuzz deck -max_total_time=180

Every input has to give a result or a `PokerError` within two seconds, and a fast path has to
agree with its parser.
"""

import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["pokercli"]):
    from pokercli import PokerError, normalize_line, parse_cards
    from pokercli.compare import Referee
    from pokercli.core.cards import Style, spell
    from pokercli.core.games import Game
    from pokercli.exercises.deck import DeckReader
    from pokercli.exercises.normalize_blocks import Normalizer
    from pokercli.exercises.three_card import Rules, score_line
    from pokercli.odds.spot import parse_spot
    from pokercli.rank import rank_line
    from pokercli.text.hand_files import is_header
    from pokercli.text.lines import line_blocks
    from pokercli.text.outline import outline_common_lines, outline_line


def strict(block, lines):
    output, _ = Normalizer(Style.STANDARD).answer(block)
    assert output.decode("utf-8", "surrogateescape").split("\n")[:-1] == [
        normalize_line(line) for line in lines
    ]


def notation(block, lines):
    for line, hand in zip(lines, outline_common_lines(block), strict=True):
        is_header(line)
        if hand:
            assert rank_line(hand) == rank_line(outline_line(line))
        with suppress(PokerError):
            score_line(line, Rules.CASINO)
        with suppress(PokerError):
            Referee((), Game.HOLDEM, separate_decks=True).judge_line(line)
        with suppress(PokerError):
            cards = parse_cards(line)
            assert parse_cards(spell(cards)) == cards


def deck(block, lines):
    for partial in (False, True):
        reader = DeckReader(partial=partial)
        with suppress(PokerError):
            for line in lines:
                reader.add_line(line)
            numbers = reader.finish()
            assert len(set(numbers) & set(range(52))) == reader.count == len(numbers)


def ranges(block, lines):
    for game in Game:
        with suppress(PokerError):
            assert all(map(all, parse_spot(lines, None, None, game).ranges))


TARGETS = {
    "strict": (strict, ["6s/3d/KC/13S/Ad", "9h–2c–jd–4S–12c\r\n10h 2c 3c 4c 1c"]),
    "notation": (
        notation,
        ["[As, 10♦️] 🂡 ace of hearts ♠J", "AhKh vs QsQd | board 2h7hQc", "1 2 3", "As Kd 7c 2h 3h"],
    ),
    "deck": (deck, ["Title\n" + str(list(range(52))), "enter your 52 number : 1 2 03 4.0 5 # x"]),
    "ranges": (ranges, ["TT+,AQs+,22-55,T9s-65s\nAhKh,KTo+\nrandom", "AhKhQsJs\nrandom"]),
}


def main():
    if len(sys.argv) < 2 or sys.argv[1] not in TARGETS:
        sys.exit(f"choose a target: {', '.join(TARGETS)}")
    check, seeds = TARGETS[sys.argv[1]]

    def run(data):
        for _, block in line_blocks([data]):
            check(block, block.decode("utf-8", "surrogateescape").split("\n")[:-1])

    corpus = Path(tempfile.mkdtemp())
    for index, seed in enumerate(seeds):
        (corpus / str(index)).write_text(seed + "\n", "utf-8")
    atheris.Setup([sys.argv[0], str(corpus), "-timeout=2", *sys.argv[2:]], run)
    atheris.Fuzz()


main()
