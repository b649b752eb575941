import json

import pytest

from pokercli import deal_showdowns
from pokercli.core.games import GAMES
from tests.support import LAST_PLACES, answer, refusal


def test_a_cover_deck_feeds_the_report():
    report = answer("report", stdin=answer("deal", "--cover"))
    named = [line.lstrip("* ").capitalize() for line in report.splitlines() if line[0] == "*"]
    assert named == list(LAST_PLACES)


@pytest.mark.slow
@pytest.mark.parametrize("options", [[], ["--cover"], ["--hands", "1001", "--messy"]])
def test_a_seed_fixes_the_output_whatever_the_hash_seed(options):
    first, again, other = (
        answer("deal", "--seed", seed, *options, env={"PYTHONHASHSEED": str(index)})
        for index, seed in enumerate([7, 7, 8])
    )
    assert first == again != other
    assert first.count("\n") == (1001 if "--hands" in options else 1)


@pytest.mark.parametrize("options", [[], ["--players", 3], ["--players", 3, "--json"]])
def test_a_style_changes_only_how_the_cards_are_spelled(options):
    deal = ["deal", "--seed", 1, "--hands", 30, *options]
    short = answer(*deal).replace("10", "T").translate(str.maketrans("CDHS", "cdhs"))
    assert answer(*deal, "--style", "short") == short


@pytest.mark.parametrize("game", GAMES)
def test_dealt_showdowns_are_read_by_compare_and_rank(game):
    for players, command in [(1, "rank"), (3, "compare")]:
        deal = ["deal", "--hands", 20, "--players", players, "--game", game, "--seed", 1]
        lines = answer(*deal)
        assert len(set(answer(command, "--game", game, stdin=lines).splitlines())) > 15
        deals = list(deal_showdowns(20, players, game=game, seed=1))
        assert lines.splitlines() == list(map(str, deals))
        assert json.loads(answer(*deal, "--json").splitlines()[0]) == deals[0].to_dict()
        assert {len(deal.hands) for deal in deals} == {players}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--messy", "--hands"),
        ("--style short", "--style needs --hands"),
        ("--hands 1 --messy --style short", "cannot be used together"),
        ("--hands -1", "0 or more"),
        ("--seed 1_0", "not a whole number"),
        ("--cover --with pair", "cannot be used together"),
        ("--cover --hands 0", "cannot be used together"),
        ("--hands 1 --players 24", "1 to 23 players"),
        ("--hands 1 --players 0", "1 to 23 players"),
        ("--hands 1 --players 8 --game razz", "1 to 7 players"),
        ("--players 2", "needs --hands"),
        ("--hands 1 --game plo", "needs --players"),
        ("--hands 1 --players 2 --messy", "cannot be used together"),
    ],
)
def test_refusals(arguments, message):
    assert message in refusal("deal", *arguments.split())
