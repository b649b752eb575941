import json
from collections import Counter
from itertools import combinations
from pathlib import Path
from random import Random

import pytest

from pokercli import PokerError, outs, parse_range
from tests.support import CARDS, answer, cases, oracle_category, oracle_place, rich_sample


@pytest.mark.parametrize("case", cases("outs"), ids=lambda case: case["why"])
def test_cases(case):
    spot = [*case["hands"], "--board", case["board"], "--game", case["game"]]
    record = json.loads(answer("outs", *spot, "--json"))
    assert " ".join(record) == "category unseen outs ties boards final standing hit equity"
    assert [out["card"] for out in record["outs"]] == case["outs"]
    assert (record["ties"], record["boards"]) == (case["ties"], case["boards"])
    assert (len(record["final"]), +Counter(record["final"])) == (10, case["final"])
    assert record == outs(case["hands"], case["board"], game=case["game"]).to_dict()


def test_with_no_board_the_endings_agree_with_a_listing():
    random = Random(1)
    for _ in range(10):
        live = rich_sample(random, 14)
        result = outs([live[:2]], dead=[card for card in CARDS if card not in live])
        endings = Counter(
            oracle_category([*live[:2], *board]) for board in combinations(live[2:], 5)
        )
        assert (result.category, result.outs, +Counter(result.final)) == (None, (), endings)


def test_a_river_on_which_the_board_plays_is_no_out():
    assert [str(out.card) for out in outs(["2c2d"], "9hTsJcQd").outs] == ["2H", "2S"]


def test_a_hand_that_is_ahead_is_told_so():
    assert "ahead" in answer("outs", "AsAd", "KsKd", "--board", "2c7h9d").splitlines()[0]


def test_a_short_deck_has_its_own_order_and_cards():
    result = outs(["AhKh"], "6h7hQc", game="short-deck")
    assert (result.unseen, result.boards) == (31, 31 * 30 // 2)
    assert list(result.final)[3:5] == ["Flush", "Full house"]


@pytest.mark.parametrize(
    ("hands", "options", "message"),
    [
        (["AhKh"], {"board": "2c3c4c5c6c"}, "3 or 4"),
        (["AhKh", "AhQd"], {}, "AH is used twice"),
        (["AhKh", "QQ"], {}, "hand 2"),
        (["AhKhQh"], {}, "found 3 cards"),
        ([], {}, "no hand"),
        (["AhKhQhJh"], {"game": "omaha-hi-lo"}, "does not play"),
        (["AhAs"], {"dead": CARDS[:48]}, "3 cards short"),
    ],
)
def test_refusals(hands, options, message):
    with pytest.raises(PokerError, match=message):
        outs(hands, **options)


def test_a_tied_hand_has_outs():
    lines = answer("outs", "AhKh", "AsKd", "--board", "2h7hQc3c").splitlines()
    assert lines[0] == "High card, and tied: 9 outs in 44 cards, or 20.45%."


@pytest.mark.parametrize("board", ["9h9s9d", "9h9s9dKc"])
def test_the_boards_fourth_card_helps_everyone(board):
    assert "9C" not in [str(out.card) for out in outs(["2c3d"], board).outs]
    assert "9C" in [str(out.card) for out in outs(["9d3d"], board.replace("9d", "4d")).outs]


@pytest.mark.parametrize("board", ["9h 7c 2d", "9h 7c 2d 2s"])
def test_the_chance_to_hit_and_the_equity_agree_with_a_listing(board):
    hole, other, shown = ["As", "Kd"], ["Qh", "Qc"], board.split()
    stock = [card for card in CARDS if card not in hole + shown]
    draws = list(combinations(stock, 5 - len(shown)))
    hits = sum(any(card[0] in "AK" for card in draw) for draw in draws)
    alone = outs([hole], board)
    assert (alone.hit, alone.equity) == (pytest.approx(hits / len(draws)), None)
    assert f"by the river: {hits / len(draws):.2%}." in answer("outs", "AsKd", "--board", board)
    live = [[*shown, *draw] for draw in draws if not set(draw) & set(other)]
    wins = sum(oracle_place(hole + cards) < oracle_place(other + cards) for cards in live)
    against = outs([hole, other], board)
    assert (against.hit, against.equity) == (None, pytest.approx(wins / len(live)))


@pytest.mark.parametrize("player", ["QQ+", parse_range("QQ+"), Path("btn.txt")], ids=range(3))
def test_a_range_is_sent_to_equity(player):
    with pytest.raises(PokerError, match=r"hand 2: .* use equity with next=True"):
        outs(["AhKh", player], "2h7hQc")


def test_with_no_board_only_the_final_categories_are_printed():
    lines = answer("outs", "AhKh").splitlines()
    assert lines[0].startswith("By the river")
    assert lines[-1].split() == ["Total", "2,118,760"]  # Five of the other 50 cards.
