"""`range --keep`, `--min-equity`, `--list` and `--print`, held to a plain listing."""

import json
from collections import Counter
from fractions import Fraction
from itertools import combinations
from random import Random

import pytest

from pokercli import PokerError, equity, parse_cards, parse_range, study
from tests.odds.listing import as_text, dead_cards, listing, name_of, parts_of, random_spot, row_of
from tests.support import CARDS, answer, oracle_category, oracle_place, poker, rich_sample, short

MADE = [
    "Royal flush", "Straight flush", "Four of a kind", "Full house", "Flush", "Straight",
    "Three of a kind", "Two pair", "Overpair", "Top pair", "Lower pair", "Board pair",
    "Board plays", "High card",
]  # fmt: skip

# The names that take a +, best first. A row with parts is listed as its parts.
LADDER = [*MADE[:6], "Set", "Trips", *MADE[7:10], "Middle pocket pair", "Second pair", "Weak pair"]
LADDER += MADE[11:]
LAST_PART = {"Three of a kind": "Trips", "Lower pair": "Weak pair", "Pair": "Weak pair"}


def cards_of(combo):
    return frozenset(map(short, combo))


def or_better(board):
    """For each name that takes a +, the combos that it selects on a board."""
    steps, places = {}, {}
    for hole in combinations([card for card in CARDS if card not in board], 2):
        row = row_of(list(hole), board, oracle_category([*hole, *board]))
        finest = next(name for name in [*parts_of(hole, board, row), row] if name in LADDER)
        steps[frozenset(hole)] = LADDER.index(finest)
        places[frozenset(hole)] = oracle_place([*hole, *board])
    selected = {}
    for step, name in enumerate(LADDER):
        in_rows = {hole for hole in steps if steps[hole] <= step}
        worst = max(map(places.get, in_rows), default=0)
        selected[name] = in_rows | {hole for hole in places if places[hole] < worst}
    return selected | {row: selected[part] for row, part in LAST_PART.items()}


def assert_plus_agrees_with_a_listing(board, names):
    expected = or_better(board)
    for name in names:
        kept = set(map(cards_of, study("random", board, keep=f"{name}+").range))
        rest = set(map(cards_of, study("random", board, drop=f"{name}+").range))
        assert (kept, rest) == (expected[name], expected["High card"] - kept), name


@pytest.mark.parametrize("board", ["Ks 7h 4d 4c", "Ks 9h 7h 4d 4c", "Qs 8h 2d"])
def test_a_plus_selects_what_beats_the_weakest_hand_of_its_rows(board):
    assert_plus_agrees_with_a_listing(board.split(), ["Two pair", "Overpair", "Flush"])


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(9))
def test_every_plus_agrees_with_a_listing(seed):
    board = rich_sample(Random(seed), 3 + seed % 3)
    assert_plus_agrees_with_a_listing(board, [*LADDER, *LAST_PART])


def test_a_row_with_no_plus_adds_nothing_that_beats_it():
    assert set(study("AA,K7s,QQ", "Ks7h4d4c", keep="two-pair,flush+").hands) == {"K7s"}


def test_dead_cards_do_not_change_what_a_plus_means():
    assert set(study("AA,QQ", "Ks7h4d4c", dead="7c7d7s", keep="two-pair+").hands) == {"AA"}


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(15))
def test_what_is_kept_agrees_with_a_listing(seed):
    random = Random(seed)
    (ours, theirs), board, stock = random_spot(random, 2, 3 + seed % 3)
    taken, dealt = Counter(), Counter()
    for hole, _, weight, shares in listing([ours, theirs], board, stock):
        taken[hole] += Fraction(weight) * Fraction(shares[0])
        dealt[hole] += Fraction(weight)
    shares = {hole: float(taken[hole] / dealt[hole]) for hole in dealt}
    rows = {hole: row_of(list(hole), board, oracle_category([*hole, *board])) for hole in ours}
    row, least = rows[random.choice(list(shares))], random.choice([0, 0.2, 0.41])
    selected = or_better(board)[row]
    kept = [hole for hole in shares if shares[hole] >= least and frozenset(hole) in selected]
    spot = {"against": as_text(theirs), "dead": dead_cards(board, stock)}
    result = study(as_text(ours), board, **spot, keep=f"{row}+", min_equity=least)
    found = {cards_of(one.cards): (one.weight, one.made, one.equity) for one in result.list}
    assert found == {cards_of(h): (ours[h], rows[h], pytest.approx(shares[h])) for h in kept}
    equities = [combo.equity for combo in result.list]
    assert equities == sorted(equities, reverse=True)
    assert set(result.hands) == set(map(name_of, kept))
    if kept:
        whole = sum(taken[hole] for hole in kept) / sum(dealt[hole] for hole in kept)
        assert result.equity == pytest.approx(whole)
        assert study(result.range, board, **spot) == result


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_a_printed_range_reads_back_the_same(seed, tmp_path):
    random = Random(seed)
    cards = random.sample(CARDS, 6)
    spot = ["--board", "".join(cards[: 3 + seed % 3]), "--dead", cards[5] * (seed % 2)]
    weights = ["1", "0.5", "0.125", "1e-07", "0.33333333333333333333", "1.23456789e-19"]
    names = dict.fromkeys(name_of(random.sample(CARDS, 2)) for _ in range(random.choice([8, 200])))
    text = ",".join(f"{name}:{random.choice(weights)}" for name in names)
    keep = random.choice(["high-card+", "lower-pair+,flush-draw,gutshot", "top-pair,board-pair+"])
    printed = answer("range", text, *spot, "--keep", keep, "--print")
    (tmp_path / "kept").write_text(printed)
    kept = json.loads(answer("range", text, *spot, "--keep", keep, "--list", "--json"))
    again = json.loads(answer("range", printed.strip(), *spot, "--list", "--json"))
    assert again == kept | {"kept": None}
    assert answer("range", f"@{tmp_path / 'kept'}", *spot, "--print") == printed


def test_whole_starting_hands_are_printed_where_they_can_be():
    spot = ["--board", "Qh8h7c", "--keep", "top-pair+", "--keep", "Flush draw", "--print"]
    assert answer("range", "QQ+,99,AQs:0.5,KJs,T9o", *spot) == "AA,KK,QQ,AQs:0.5,KhJh\n"
    assert answer("range", "AhKh", "--print") == "AhKh\n"


def test_without_an_opponent_the_best_hand_is_listed_first():
    result = json.loads(answer("range", "random", "--board", "Kh7d4c4s2d", "--list", "--json"))
    board = ["Kh", "7d", "4c", "4s", "2d"]
    places = [oracle_place(combo["cards"] + board) for combo in result["list"]]
    assert (len(places), places) == (1081, sorted(places))
    assert result["list"][0] == {
        "cards": ["4H", "4D"], "weight": 1, "made": "Four of a kind", "draws": [], "equity": None
    }  # fmt: skip


def test_the_list_shows_what_a_cell_hides():
    lines = answer("range", "Q9s", "--board", "Ks7h2h", "--against", "AKo", "--list").splitlines()
    alone = equity(["Qh9h", "AKo"], "Ks7h2h").players[0].equity
    assert lines[-4].split() == ["QH", "9H", "1", "High", "card", "Flush", "draw", f"{alone:.2%}"]


def test_a_combo_with_just_the_least_equity_is_kept():
    spot = ["range", "AhKh", "--board", "2c2d2s9s9d", "--against", "AsKs", "--print"]
    assert answer(*spot, "--min-equity", "50%") == "AhKh\n"
    assert poker(*spot, "--min-equity", "50.01").returncode == 1
    assert b"write 50 for that share" in poker(*spot, "--min-equity", "0.5").stderr
    assert poker(*spot, "--min-equity", "0.5%").returncode == 0
    with pytest.raises(PokerError, match="from 0 to 1"):
        study("AA", "2c2d2s", against="KK", min_equity=50)


@pytest.mark.parametrize("form", [[], ["--print"], ["--list"], ["--against", "KK"]])
def test_it_is_said_when_nothing_is_kept(form):
    run = poker("range", "AA", "--board", "Qh8h7c", "--keep", "flush", *form)
    assert (run.returncode, run.stdout) == (1, b"")
    assert b"no combo" in run.stderr


def test_a_mapping_is_a_range_wherever_text_is():
    text = "QQ+,AKs:0.3,JhTh"
    weights = parse_range(text)
    assert parse_range(weights) == weights
    assert study(weights, "Kh7h2c", against=weights) == study(text, "Kh7h2c", against=text)
    by_text, by_mapping = (equity([one, "9s9d"], "Kh7h2c").players[0] for one in (text, weights))
    assert (by_mapping.hand, by_mapping.equity) == ("AA,KK,QQ,AKs:0.3,JhTh", by_text.equity)


@pytest.mark.parametrize(
    ("weights", "game", "message"),
    [
        ({}, "holdem", "has no hand"),
        ({parse_cards("AhKh"): 2}, "holdem", "a weight from 0 to 1"),
        ({parse_cards("AhKh"): 10**400}, "holdem", "a weight from 0 to 1"),
        ({parse_cards("AhKh"): float("nan")}, "holdem", "a weight from 0 to 1"),
        ({parse_cards("AhKh"): "1"}, "holdem", "is str, not a number"),
        ({parse_cards("AhKhQh"): 1}, "holdem", "found 3 cards"),
        ({parse_cards("AhKh"): 1, parse_cards("KhAh"): 0.5}, "holdem", "two weights"),
        ({parse_cards("Ah2h"): 1}, "short-deck", "not in the deck"),
        ({parse_cards("AhKh"): 1}, "omaha", "no range"),
    ],
)
def test_a_faulty_mapping_is_refused(weights, game, message):
    with pytest.raises(PokerError, match=message):
        equity([weights], "9c9d9s", game=game)
