"""The fast path of `compare`."""

from random import Random

import pytest

from pokercli.compare import CompareJob
from pokercli.core.games import GAMES, parse_board
from tests.support import mutated, rich_sample


@pytest.mark.parametrize("game", ["holdem", "short-deck", "three-card"])
@pytest.mark.parametrize("board", ["", "6c6d9h"])
def test_the_fast_path_agrees_with_the_plain_way(game, board):
    random, played, lines = Random(game), GAMES[game], []
    for _ in range(3000):
        size, shown = random.choice([(2, 0), (2, 3), (2, 5), (3, 0), (5, 0), (6, 0), (2, 2)])
        cards = rich_sample(random, 2 * size + shown)
        ending = [random.choice(["board", "| board"]), *cards[2 * size :]] if shown else []
        divider = random.choice([["|"], ["vs"], []])
        line = " ".join([*cards[:size], *divider, *cards[size : 2 * size], *ending])
        lines.append(mutated(random, line, [*"6AKsc |\t", " board ", " vs ", " 6c"]))
    shared = parse_board(board, played) if played.hole_sizes else ()
    job = CompareJob(played, shared, separate_decks=False, by_column=True)
    for form in ("plain", "json", "summary"):
        answers = job.shortcut(form)("\n".join([*lines, ""]).encode())
        assert sum(map(bool, answers)) > 10
        for line, quick in zip(lines, answers, strict=True):
            assert quick is None or quick == job.renderer(form)(job.read(line))


def test_ten_bare_cards_take_the_fast_path():
    job = CompareJob(GAMES["holdem"], (), separate_decks=False, by_column=True)
    assert job.shortcut("summary")(b"8C TS KC 9H 4S 7D 2S 5D 3S AC\n") == [(2, 2)]
