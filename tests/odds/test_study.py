"""`poker range` and `equity --next`, held to their cases and to a plain listing."""

import json
from collections import Counter, defaultdict
from itertools import combinations
from random import Random

import pytest

from pokercli import PokerError, equity, parse_cards, parse_range, study
from tests.odds.listing import as_text, dead_cards, listing, name_of, parts_of, random_spot, row_of
from tests.support import (
    CARDS,
    RANKS,
    answer,
    cases,
    oracle_category,
    oracle_place,
    refusal,
    rich_sample,
    short,
)


def assert_has(found, expected):
    if isinstance(expected, dict):
        for key in expected:
            assert_has(found[key], expected[key])
    else:
        assert found == pytest.approx(expected, abs=1e-8)


@pytest.mark.parametrize("case", cases("study"), ids=lambda case: case["why"])
def test_cases(case):
    found, expected = json.loads(answer(*case["args"], "--json")), case["json"]
    assert_has(found, expected)
    for key in {"hands", "made", "draws", "details", "next"} & set(expected):
        assert set(found[key]) == set(expected[key])
    assert max(map(len, answer(*case["args"]).splitlines())) <= 80


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(18))
def test_each_hand_agrees_with_a_listing(seed):
    ranges, board, stock = random_spot(Random(seed), 2, [0, 3, 3, 4, 4, 5][seed % 6])
    if not board:
        ranges = [dict(list(weights.items())[::3]) for weights in ranges]
    taken, dealt = Counter(), Counter()
    for hole, _, weight, shares in listing(ranges, board, stock):
        taken[name_of(hole)] += weight * shares[0]
        dealt[name_of(hole)] += weight
    result = study(
        as_text(ranges[0]), board, against=as_text(ranges[1]), dead=dead_cards(board, stock)
    )
    assert result.method == ("exact" if board else "sampled")

    def can_be_dealt(hole):
        return any(set(hole).isdisjoint(other) for other in ranges[1])

    ours = {hole: weight for hole, weight in ranges[0].items() if can_be_dealt(hole)}
    possible = sum(map(can_be_dealt, combinations(stock, 2)))
    assert result.share == pytest.approx(sum(ours.values()) / possible)
    assert result.equity == pytest.approx(
        taken.total() / dealt.total(), abs=1e-9 if board else 0.01
    )
    assert set(result.hands) == set(dealt)
    for name, hand in result.hands.items():
        assert hand.combos == pytest.approx(sum(w for h, w in ours.items() if name_of(h) == name))
        assert hand.margin <= 0.01
        assert hand.equity == pytest.approx(taken[name] / dealt[name], abs=2 * hand.margin + 1e-9)


def test_a_known_hand_blocks_combos_in_every_view():
    spot = ["range", "AK", "--board", "Ks7h2d", "--against", "AhKd"]
    combos = {ace + king for ace in ("As", "Ad", "Ac") for king in ("Kh", "Kc")}
    assert set(answer(*spot, "--print").strip().split(",")) == combos
    assert "6 combos: 0.56% of the 1,081 that" in answer(*spot)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(16))
def test_each_next_card_agrees_with_a_listing(seed):
    ranges, board, stock = random_spot(Random(seed), 3 if seed % 4 == 3 else 2, 3 + seed // 8)
    if len(ranges) == 3:
        ranges = [dict(list(weights.items())[at % 2 :: 2][:6]) for at, weights in enumerate(ranges)]
    taken, dealt = defaultdict(lambda: [0] * len(ranges)), Counter()
    for _, draw, weight, shares in listing(ranges, board, stock):
        for card in draw:
            taken[card] = [old + weight * new for old, new in zip(taken[card], shares, strict=True)]
            dealt[card] += weight
    result = equity(map(as_text, ranges), board, dead=dead_cards(board, stock), next=True)
    assert (set(map(short, result.next)), result.next_margin) == (set(dealt), 0)
    for card, equities in result.next.items():
        assert equities == pytest.approx([part / dealt[short(card)] for part in taken[short(card)]])


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(24))
def test_every_row_and_part_agrees_with_a_listing(seed):
    random = Random(seed)
    size, ranks = 3 + seed % 3, random.sample(RANKS, 2 + seed % 2)
    paired = random.sample([card for card in CARDS if card[0] in ranks], size)
    board = paired if seed < 12 else rich_sample(random, size)
    rows, details, dropped = Counter(), Counter(), 0
    for hole in combinations([card for card in CARDS if card not in board], 2):
        row = row_of(list(hole), board, oracle_category([*hole, *board]))
        rows[row] += 1
        details.update(parts := parts_of(hole, board, row))
        dropped += row == "High card" or not {"Weak pair", "Nut flush draw"}.isdisjoint(parts)
    result = study("random", board)
    assert (result.made, result.details) == (rows, details)
    rest = study("random", board, drop="high-card,weak-pair,nut-flush-draw")
    assert rest.kept == pytest.approx(1 - dropped / rows.total())


@pytest.mark.slow
@pytest.mark.parametrize("four", "25A")
@pytest.mark.parametrize("kicker", ["", "3s", "9h", "Kd"])
def test_rows_beside_four_of_a_kind_on_the_board_agree_with_a_listing(four, kicker):
    board = [four + suit for suit in "cdhs"] + ([kicker] if kicker else [])
    to_beat = RANKS.index(kicker[0]) if kicker else -1
    holes = list(combinations([card for card in CARDS if card not in board], 2))
    better = {frozenset(h) for h in holes if max(RANKS.index(card[0]) for card in h) > to_beat}
    rows = Counter({"Four of a kind": len(better), "Board plays": len(holes) - len(better)})
    assert rows == Counter(row_of(h, board, oracle_category([*h, *board])) for h in holes)
    assert study("random", board).made == +rows
    for keep in ("top-pair+", "pair+"):
        kept = study("random", board, keep=keep).range
        assert {frozenset(map(short, cards)) for cards in kept} == better


def test_parts_stand_under_their_row_and_the_share_that_is_kept_is_given():
    text = answer("range", "QQ,77,33", "--board", "Ks7h2h", "--drop", "set")
    assert "Kept 12 of 15 combos: 80.00%." in text
    labels = [line[:20].rstrip() for line in text.splitlines()[-5:-2]]
    assert labels == ["Lower pair", "  Middle pocket pair", "  Weak pair"]


def test_what_is_made_and_drawn_agrees_with_the_oracle():
    random = Random(1)
    for _ in range(300):
        cards = random.sample([c for c in CARDS if c[1] in random.choice(["hs", "cdhs"])], 6)
        hole, board = cards[:2], cards[2 : random.choice([5, 6])]
        result, category = study(hole, board), oracle_category(hole + board)
        (made,) = result.made
        assert made == row_of(hole, board, category)
        # One more card of each rank, in a suit that makes no flush, shows the straights.
        plain = [card[0] + "cdhs"[at % 4] for at, card in enumerate(sorted(hole + board))]
        ways = 0
        for rank in set(RANKS) - {card[0] for card in plain}:
            ours = oracle_place([*plain, rank + "s"])
            theirs = [card[0] + "cdhs"[at] for at, card in enumerate(sorted(board))] + [rank + "c"]
            beats_board = (
                len(theirs) < 5 or theirs[-1] in theirs[:-1] or ours < oracle_place(theirs)
            )
            ways += 1600 <= ours <= 1609 and beats_board
        ways *= oracle_place(hole + board) > 1609
        assert ("Open-ended" in result.draws, "Gutshot" in result.draws) == (ways > 1, ways == 1)


@pytest.mark.parametrize(
    ("hole", "board", "game", "draws"),
    [
        ("AcKd", "2h7h9hJh", "holdem", {}),
        ("AhKd", "2h7h9h", "holdem", {"Flush draw": 1}),
        ("9h8h", "7h6hTc", "holdem", {"Flush draw": 1}),
        ("AhKh", "2h7h9cJs3d", "holdem", None),
        ("AhAd", "Kc9h7h6h", "short-deck", {"Flush draw": 1, "Gutshot": 1}),
    ],
)
def test_draws(hole, board, game, draws):
    assert study(hole, board, game=game).draws == draws


def test_what_was_not_asked_for_is_null():
    assert (
        json.loads(answer("range", "AKs", "--json"))
        == study("AKs").to_dict()
        == {
            "combos": 4,
            "share": 4 / 1326,
            "hands": {"AKs": {"combos": 4, "equity": None, "margin": None}},
            **dict.fromkeys(["made", "draws", "equity", "method", "details", "kept"]),
        }
    )


def test_the_chart_has_suited_hands_above_the_diagonal():
    rows = [line.split() for line in answer("range", "AKs,AQo:0.5,22:0.001").splitlines()[1:15]]
    assert rows[0] == list(RANKS[::-1])
    assert (rows[1][:4], rows[3][:3], rows[13][-1]) == (
        ["A", ".", "100", "."],
        ["Q", "50", "."],
        "1",
    )
    assert len(answer("range", "AA", "--game", "short-deck").splitlines()[1].split()) == 9


def test_the_chart_of_starting_hands_has_the_published_figures():
    hands = study("AA,AKs,72o,32o,22", against="random").hands
    published = {"AA": 0.852, "AKs": 0.6704, "22": 0.5033, "72o": 0.3458, "32o": 0.323}
    assert all(abs(hands[name].equity - published[name]) < 0.01 for name in published)


def test_the_table_of_next_cards():
    lines = answer("equity", "QsQd", "AhKh", "--board", "2h7hQc3s", "--next").splitlines()
    assert " ".join(lines[-4].split()) == "Hearts . . 100 0 0 0 0 . 0 0 0 100 ."


@pytest.mark.slow
def test_a_cell_is_0_or_100_only_where_that_is_exact():
    def first_cell(*arguments):
        return answer("range", *arguments).splitlines()[2].split()[1]

    assert first_cell("AA", "--against", "random", "--board", "AsKd7c7h") == "99"
    assert first_cell("AA", "--against", "KK", "--board", "AsKd7c7h2d") == "100"
    assert first_cell("AA", "--against", "77,KK:0.001", "--board", "AsKd7c7h2d") == "1"
    lines = answer("equity", "AhAd", "random", "--board", "AsKd7c", "--next").splitlines()
    assert lines[-4].split()[:3] == [
        "Hearts",
        ".",
        "99",
    ]


def test_sampled_next_cards_say_so():
    spot = ["AhKh", "--opponents", "2", "--board", "2h7hQc", "--trials", "100", "--next"]
    assert answer("equity", *spot).splitlines()[-1].startswith("Sampled, with 95% margins")


def test_opponents_are_random_hands():
    spot = {"board": "2h7hQc", "trials": 500}
    assert equity(["AhKh"], opponents=2, **spot) == equity(["AhKh", "random", "random"], **spot)
    assert answer("equity", "AhKh", "QQ", "--opponents", "1", "--trials", "9").count("random") == 1


def test_a_range_as_a_dictionary():
    weights = parse_range("AKs:0.5,22")
    assert (len(weights), weights[parse_cards("AhKh")], weights[parse_cards("2d2c")]) == (
        10,
        0.5,
        1,
    )
    assert len(parse_range("random")) == 1326
    with pytest.raises(PokerError, match="expected text"):
        parse_range(None)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("range AXs", 'range: "AXs"'),
        ("range AA --against KXs", 'the other range: "KXs"'),
        ("range AA --game plo", "Omaha has no ranges"),
        ("range QQ+, AK", "in quotes"),
        ("range AA --against KK --against QQ", "given 2 times"),
        ("range AhKh --board Ah2c3c", "AH is used twice"),
        ("range AA --dead AhAsAd", "leave no hand"),
        ("range AA --against AA --dead As", "cannot be dealt together"),
        ("range AA --keep flush", "needs a board: add --board"),
        ("range AA --list", "needs a board: add --board"),
        ("range AA --min-equity 50", "add --board and --against"),
        ("range AA --board 2c3c4d --against KK --min-equity 101", "from 0 to 100"),
        (
            "range AA --board 2c3c4d --keep pairs",
            "overpair, top-pair, middle-pocket-pair",
        ),
        ("range AA --board 2c3c4d --keep ,", "is not a row"),
        ("range AA --board 2c3c4d --keep gutshot+", "draws have no order"),
        ("range AA --board 2c3c4d --list --print", "cannot be used together"),
        ("equity AhKh QsQd --next", "--next needs a flop or a turn"),
        ("equity AhKh QsQd --next --board 2c3c4c5c7d", "--next needs a flop or a turn"),
        ("equity --file - --next", "add --json"),
        ("equity AhKh --opponents 0", "1 to 9"),
        ("equity AhKh QQ --opponents 9", "found 11 players"),
    ],
)
def test_refusals(arguments, message):
    assert message in refusal(*arguments.split())


def test_a_range_is_looked_up_by_two_cards_in_either_order_or_by_their_text():
    for weights in (parse_range("AA:0.5"), study("AA:0.5").range):
        for cards in (parse_cards("Ah As"), parse_cards("As Ah"), "AhAs", ["as", "ah"]):
            assert (cards in weights, weights[cards], weights.get(cards)) == (True, 0.5, 0.5)
        assert ("KhKs" in weights, weights.get("Ah", 0), 7 in weights) == (False, 0, False)
        with pytest.raises(PokerError, match="several combos"):
            weights.get("AA")
