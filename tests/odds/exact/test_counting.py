from fractions import Fraction
from itertools import combinations, product
from random import Random

import pytest

from pokercli import PokerError, equity
from tests.support import CARDS, cases, oracle_omaha_place, oracle_place, rich_sample


def figures(result):
    return result.deals, [(player.wins, player.ties, player.equity) for player in result.players]


def by_listing(ranges, board, dead, place=lambda hole, board: oracle_place([*hole, *board])):
    """The same figures, from every deal in turn and the independent evaluator."""
    deals = 0
    rows = [[0, 0, Fraction()] for _ in ranges]
    for holes in product(*ranges):
        used = [*board, *dead, *(card for hole in holes for card in hole)]
        if len(set(used)) < len(used):
            continue
        for draw in combinations([card for card in CARDS if card not in used], 5 - len(board)):
            deals += 1
            places = [place(hole, (*board, *draw)) for hole in holes]
            ways = places.count(min(places))
            for row, own in zip(rows, places, strict=True):
                if own == min(places):
                    row[ways > 1] += 1
                    row[2] += Fraction(1, ways)
    return deals, [(wins, ties, float(pots / deals)) for wins, ties, pots in rows]


def random_spot(random, players, hole_size, board_size, stock_size):
    """Known hands and a board, with all cards dead but for a stock of the given size."""
    held = players * hole_size
    live = rich_sample(random, held + board_size + stock_size)
    holes = [live[start : start + hole_size] for start in range(0, held, hole_size)]
    return holes, live[held : held + board_size], [card for card in CARDS if card not in live]


@pytest.mark.parametrize("case", cases("equity"), ids=lambda case: " ".join(case["players"]))
def test_cases(case):
    result = equity(case["players"], board=case["board"])
    assert (result.method, result.deals) == ("exact", case["deals"])
    assert [player.wins for player in result.players] == case["wins"]
    assert [player.ties for player in result.players] == case["ties"]
    assert {player.margin for player in result.players} == {0}


@pytest.mark.parametrize("players", range(2, 7))
@pytest.mark.parametrize(("board_size", "stock_size"), [(0, 12), (3, 20), (4, 20), (5, 0)])
def test_counting_agrees_with_listing(players, board_size, stock_size):
    random = Random(players)
    for _ in range(8):
        holes, board, dead = random_spot(random, players, 2, board_size, stock_size)
        result = equity(holes, board, dead=dead)
        assert figures(result) == by_listing([[hole] for hole in holes], board, dead)
        assert sum(player.equity for player in result.players) == pytest.approx(1)


@pytest.mark.parametrize(("board_size", "stock_size"), [(0, 8), (3, 10), (4, 12), (5, 0)])
def test_omaha_counting_agrees_with_listing(board_size, stock_size):
    random = Random(board_size)
    for players, hole_size in [(2, 4), (2, 4), (3, 4), (2, 5), (2, 6)]:
        holes, board, dead = random_spot(random, players, hole_size, board_size, stock_size)
        expected = by_listing([[hole] for hole in holes], board, dead, oracle_omaha_place)
        assert figures(equity(holes, board, dead=dead, game="omaha")) == expected


def pairs_of(ranks):
    return [hole for hole in combinations(CARDS, 2) if hole[1][0] + hole[0][0] in ranks]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("board", "dead"),
    [
        ("2h 7h Qh 9h", ""),
        ("2h 2d 7h 7d", ""),
        ("2h 2d 2c 2s", ""),
        ("2h 7h Qh 9h", "Ks"),
        ("3h 3d 4h 4d Ac", ""),
    ],
)
def test_ranges_agree_with_listing_where_suits_can_be_renamed(board, dead):
    ranges = [pairs_of(["AA", "KK"]), pairs_of(["AK"]), pairs_of(["KK", "QQ"])]
    expected = by_listing(ranges, board.split(), dead.split())
    assert figures(equity(["KK+", "AK", "QQ-KK"], board, dead=dead)) == expected


def test_random_hands_agree_with_listing():
    live = [card for card in CARDS if card[0] in "JQKA"][2:]
    board, dead = ["Jh", "Js", "Ah", "As"], [card for card in CARDS if card not in live]
    anything = list(combinations(live, 2))
    result = equity(["random", "KK", "random"], board, dead=dead)
    assert figures(result) == by_listing([anything, pairs_of(["KK"]), anything], board, dead)


def test_renaming_suits_or_reordering_players_changes_nothing():
    random = Random(1)
    for players in range(2, 7):
        cards = random.sample(CARDS, 2 * players)
        holes = ["".join(cards[start : start + 2]) for start in range(0, len(cards), 2)]
        renaming = str.maketrans("cdhs", "".join(random.sample("cdhs", 4)))
        deals, rows = figures(equity(holes))
        changed = equity([hole.translate(renaming) for hole in reversed(holes)])
        assert figures(changed) == (deals, rows[::-1])


def test_ranges_that_use_up_their_ranks_are_still_counted():
    result = equity(["AA", "AA", "KK", "KK", "QQ", "QQ"])
    assert (result.method, result.deals) == ("exact", 6**3 * 658_008)  # Boards from 40 cards.


@pytest.mark.parametrize(
    ("players", "options", "message"),
    [
        (["AA", "AA", "AA"], {}, "cannot be dealt together"),
        (["A2+"] * 5, {}, "cannot be dealt together"),
        pytest.param(["TT+"] * 10, {}, "same cards|dealt together", marks=pytest.mark.slow),
        (["AhKh", "AhQd"], {}, "AH is used twice: in player 1 and in player 2"),
        (["AhKh", "QQ"], {"dead": "Kh"}, "KH is used twice"),
        (["AhAh", "QQ"], {}, "same card"),
        (["Ah,Ah", "QQ"], {}, "same card"),
        (["AhAd", "AA"], {"board": "Ac2c3c"}, 'player 2: the known cards leave no hand in "AA"'),
        (["AhKh", "QX"], {}, 'player 2: "QX"'),
        (["AhKhQhJh", "random"], {}, "game='omaha'"),
        (["AhKhQhJh", "QQ"], {"game": "omaha"}, "known hands or random"),
        (["random"] * 11, {}, "1 to 10"),
        ([], {}, "1 to 10"),
        ("AhKh", {}, "must be a list"),
        (["random"], {"dead": CARDS[:44]}, "1 card short"),
        (["random"] * 3, {"exact": True}, "limit"),
        (["AhKh"], {"trials": 10**12}, "limit"),
        (["AhKh"], {"trials": 0}, "1 or more"),
        (["AhKh"], {"trials": 5, "exact": True}, "one or the other"),
    ],
)
def test_refusals(players, options, message):
    with pytest.raises(PokerError, match=message):
        equity(players, **options)


def test_ranges_that_clash_only_across_groups_are_refused(monkeypatch):
    monkeypatch.setattr("pokercli.odds.spots.groups._LARGEST_STEP", 4)
    players = ["AsKh,AsKd", "QhQd,QhQc,QdQc", "AsJh,AsJd,AsJc,AsJs"]
    with pytest.raises(PokerError, match="need the same cards"):
        equity(players, "2h7h9c3d4s", exact=True)
