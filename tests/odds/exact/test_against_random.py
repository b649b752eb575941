"""One player against a random hand, held to `Counting` and to known figures."""

from random import Random

import pytest

from pokercli import equity
from pokercli.core.games import GAMES
from pokercli.odds.exact import against_random
from pokercli.odds.exact.against_random import AgainstRandom
from pokercli.odds.exact.counting import Counting
from pokercli.odds.exact.matchups import symmetries
from pokercli.odds.spots.groups import group_ranges
from pokercli.odds.spots.spot import parse_spot
from tests.support import CARDS, answer, rich_sample


def assert_agrees_with_counting(player, dead=(), game="holdem"):
    spot = parse_spot([player], None, list(dead), GAMES[game])
    counting = Counting(spot, group_ranges(spot.ranges), symmetries(spot))
    assert AgainstRandom(spot).tally(lambda steps: None) == +counting.tally(lambda steps: None)


@pytest.mark.slow
@pytest.mark.parametrize("hand", ["5s5h", "JdTd", "Ac2h"])
def test_a_full_deck_agrees_with_counting(hand):
    assert_agrees_with_counting(hand)


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("game", ["holdem", "short-deck"])
def test_a_deck_that_is_rich_in_big_hands_agrees_with_counting(game, seed):
    random, deck = Random(seed), CARDS[16:] if game == "short-deck" else CARDS
    live = []
    while len(live) < 9:
        live = [card for card in rich_sample(random, 9 + seed) if card in deck]
    weighted = f"{live[0]}{live[1]},{live[1]}{live[2]}:0.3"
    assert_agrees_with_counting(weighted, set(deck) - set(live), game)


@pytest.mark.parametrize("game", ["holdem", "short-deck"])
def test_straight_flushes_meet_full_houses_and_fours_of_a_kind(game):
    deck = CARDS[16:] if game == "short-deck" else CARDS
    live = [card for card in deck if card[0] in "9T" or card in "6s 7s 8s Js Qs Ks As Jh Jd"]
    for hand in ("8s7s", "9h9d", "TsJh"):
        assert_agrees_with_counting(hand, set(deck) - set(live), game)


@pytest.mark.parametrize(("hand", "known"), [("AA", 0.8520), ("AhKh", 0.6704), ("32o", 0.3230)])
def test_the_figures_that_players_know_are_the_default(hand, known):
    result = equity([hand])
    assert (result.method, round(result.players[0].equity, 4)) == ("exact", known)
    assert equity(["random", hand]).players == result.players[::-1]


def test_lines_and_rows_are_exact_and_a_starting_hand_is_worked_out_once():
    against_random._losses_and_ties.cache_clear()
    lines = answer("equity", "--file", "-", stdin="AsAh\nAdAc\nAA\n")
    assert lines == "85.20%\t14.80%\texact\n" * 3
    rows = answer("equity", "--columns", "hand", stdin="id,hand\n1,AcAh\n")
    assert rows.splitlines()[1] == "1,AcAh,85.20%,exact,"
    assert against_random._losses_and_ties.cache_info().misses == 1


@pytest.mark.parametrize(
    ("players", "options"),
    [
        (["AsAh"], {"trials": 100}),
        (["AsAh"], {"opponents": 2}),
        (["AsAh", "KsKh", "random"], {}),
        (["22+,A2s+"], {}),
        (["AsAhKsKh"], {"game": "omaha"}),
    ],
)
def test_other_questions_are_still_sampled(players, options):
    assert equity(players, **options).method == "sampled"
