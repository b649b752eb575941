"""The games beyond Hold'em and Omaha, held to their cases and to pokerkit."""

import json
import pickle
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from pokercli import PokerError, equity, evaluate, showdown
from pokercli.core import rules
from pokercli.core.games import GAMES
from tests.support import CARDS, answer, cases, poker, refusal, rich_sample

SHOWDOWNS = [case for case in cases("games") if case["command"] == "compare"]
EQUITIES = [case for case in cases("games") if case["command"] == "equity"]

# Each game's hole and board sizes, and pokerkit's hand for each half of the pot.
DEALS = {
    "holdem": (2, 5, ["StandardHighHand"]),
    "omaha": (4, 5, ["OmahaHoldemHand"]),
    "short-deck": (2, 5, ["ShortDeckHoldemHand"]),
    "omaha-hi-lo": (4, 5, ["OmahaHoldemHand", "OmahaEightOrBetterLowHand"]),
    "stud-hi-lo": (7, 0, ["StandardHighHand", "EightOrBetterLowHand"]),
    "ace-to-five": (7, 0, ["RegularLowHand"]),
    "deuce-to-seven": (5, 0, ["StandardLowHand"]),
    "three-card": (3, 0, []),
}


def deal(random, game, players):
    size, shown, _ = DEALS[game]
    count = size * players + shown
    if game == "short-deck":
        cards = random.sample(CARDS[16:], count)
    else:
        cards = rich_sample(random, count) if random.random() < 0.6 else random.sample(CARDS, count)
    return ["".join(cards[at * size :][:size]) for at in range(players)], "".join(
        cards[count - shown :]
    )


@pytest.mark.parametrize("case", SHOWDOWNS, ids=lambda case: case["why"])
def test_showdown_cases(case):
    board = ["--board", case["board"]] if case["board"] else []
    result = json.loads(answer("compare", "--json", "--game", case["game"], *case["hands"], *board))
    assert [hand["category"] for hand in result["hands"]] == case["categories"]
    keys = ["winners", *(["low_winners", "shares"] if case["game"].endswith("hi-lo") else [])]
    assert set(result) == {*keys, "reason", "hands"}
    assert [result[key] for key in keys] == [case[key] for key in keys]


@pytest.mark.parametrize("case", EQUITIES, ids=lambda case: case["why"])
def test_equity_cases(case):
    result = equity(case["players"], case["board"], game=case["game"])
    assert (result.method, result.deals) == ("exact", case["deals"])
    for key in ("wins", "ties", "equity"):
        assert [getattr(player, key) for player in result.players] == pytest.approx(case[key])


@pytest.mark.parametrize("game", [game for game, deal in DEALS.items() if deal[2]])
def test_random_showdowns_agree_with_pokerkit(game):
    pokerkit = pytest.importorskip("pokerkit")
    random = Random(game)
    for _ in range(40 if "omaha" in game else 150):
        hands, board = deal(random, game, random.randint(2, 3))
        result = showdown(hands, board, game=game)
        for kind, winners in zip(
            DEALS[game][2], [result.winners, result.low_winners], strict=False
        ):
            theirs = [getattr(pokerkit, kind).from_game_or_none(hand, board) for hand in hands]
            best = max(filter(None, theirs), default=None)
            assert winners == tuple(n for n, one in enumerate(theirs, 1) if one and one == best)
        assert sum(result.shares) == pytest.approx(1)


@pytest.mark.parametrize("game", GAMES)
def test_files_tables_json_and_summaries_give_what_the_library_does(game):
    random = Random(game)
    deals = [deal(random, game, 2) for _ in range(60)]
    results = [showdown(hands, board, game=game) for hands, board in deals]
    lines = "\n".join(" | ".join(hands) + f" board {board}" * bool(board) for hands, board in deals)
    table = "a,b,board\n" + "\n".join(",".join([*hands, board]) for hands, board in deals)
    compare, rank = (["--game", game, "--columns", names] for names in ("a,b,board", "a,board"))
    as_json = answer("compare", "--game", game, "--json", stdin=lines).splitlines()
    assert as_json == [json.dumps(result.to_dict()) for result in results]
    plain = answer("compare", "--game", game, stdin=lines).splitlines()
    assert [line.split("\t")[1] for line in plain] == [result.reason for result in results]
    for line, result in zip(
        answer("rank", *rank, "--json", stdin=table).splitlines(), results, strict=True
    ):
        assert json.loads(line).items() > result.rankings[0].to_dict().items()
    wins = json.loads(answer("compare", *compare, "--summary", "--json", stdin=table))["wins"]
    assert wins == [sum(result.shares[seat] == 1 for result in results) for seat in (0, 1)]
    counts = json.loads(answer("rank", *rank, "--summary", "--json", stdin=table))["counts"]
    assert +Counter(counts) == Counter(result.rankings[0].category for result in results)
    for command, columns in [("compare", compare), ("rank", rank)]:
        assert len(answer(command, *columns, stdin=table).splitlines()) == 61
    assert pickle.loads(pickle.dumps(results[0])).to_dict() == results[0].to_dict()


@pytest.mark.parametrize(
    ("game", "cards", "line"),
    [
        (
            "deuce-to-seven",
            "7h5c4d3s2h",
            "High card|7H 5C 4D 3S 2H|Seven-Five-Four-Three-Two low|1",
        ),
        ("deuce-to-seven", "AsKsQsJsTs", "Royal flush|AS KS QS JS 10S|Ten to Ace|7462"),
        ("ace-to-five", "Ah2h3h4h5hAs", "High card|5H 4H 3H 2H AS|Five-Four-Three-Two-Ace low|1"),
        ("ace-to-five", "KsKhKdKcQs", "Four of a kind|KS KH KD KC QS|Kings, Queen kicker|6175"),
        ("short-deck", "Ah6h7h8h9h", "Straight flush|9H 8H 7H 6H AH|Ace to Nine|6"),
        ("three-card", "QhKhAh", "Straight flush|AH KH QH|Queen to Ace|1"),
        ("three-card", "5h3c2d", "High card|5H 3C 2D|Five-Three-Two|741"),
        ("stud-hi-lo", "8h7c6d5s4h", "8H 7C 6D 5S 4H|Eight-Seven-Six-Five-Four low|56"),
        ("stud-hi-lo", "9h7c6d5s4h", "||No low|"),
    ],
)
def test_the_best_and_worst_hands(game, cards, line):
    assert answer("rank", "--game", game, cards).replace("\t", "|").endswith(line + "\n")


@pytest.mark.parametrize(
    ("game", "hands", "reason"),
    [
        ("deuce-to-seven", "7h5c4d3s2h 7c6d4h3c2d", "Seven-Five low beats Seven-Six low"),
        ("ace-to-five", "Kh5c4d3s2h AcAd4h3c2d", "King low beats Pair"),
        ("ace-to-five", "AcAd4h3c5d 2h2c4d3s5h", "the pair decides: Aces beat Twos"),
        ("short-deck", "6h7h8h9hJh AsAcAdKsKc", "Flush beats Full house"),
        ("stud-hi-lo", "KhKc4d3s2h QcQd4h3c2d", "Hand 1 takes the whole pot, as nobody has a low"),
        ("stud-hi-lo", "KhKc4d3s2h 8c7d4h3c2d", "Hand 2 takes the low half"),
    ],
)
def test_reasons(game, hands, reason):
    assert reason in showdown(hands.split(), game=game).reason


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("rank AhKhQhJh5h --game short-deck", "5H is not in the deck"),
        ("rank AhKh --board QhJh5h --game short-deck", "5H is not in the deck"),
        ("compare AhKh Qs2d --board QhJh6h --game short-deck", "hand 2: 2D is not in the deck"),
        ("equity AhKh QsQd --dead 2c --game short-deck", "2C is not in the deck"),
        ("equity AhKh A2s+ --game short-deck", '"A2s+"'),
        ("rank AhKh --board QhJh5h --game ace-to-five", "ace-to-five lowball has no board"),
        ("rank AhKhQhJh --game three-card", "found 4 cards, but a hand has 3"),
        ("rank AhKhQhJh --game omaha-hi-lo", "Omaha hi-lo needs a board"),
        ("rank AhKh --board Ah2c3c", "AH is used twice"),
        ("equity AhKhQh 2c3c4c --game three-card", "has no board"),
        ("rank AhKhQh --game badugi", "ace-to-five"),
    ],
)
def test_refusals(arguments, message):
    assert message in refusal(*arguments.split())


def test_a_summary_lists_the_games_own_categories_in_its_order():
    run = poker("rank", "--game", "ace-to-five", "--summary", "--json", stdin="Ah2h3h4h5h")
    order = ["High card", "Pair", "Two pair", "Three of a kind", "Full house", "Four of a kind"]
    assert list(json.loads(run.stdout)["counts"]) == order


@pytest.mark.parametrize("game", ["short-deck", "stud-hi-lo", "deuce-to-seven"])
def test_rankings_of_different_games_refuse_to_be_ordered(game):
    one, other = evaluate("AhKhQh9s7c"), evaluate("AhKhQh9s7c", game=game)
    assert one != other
    with pytest.raises(PokerError, match="different games"):
        max(one, other)


@pytest.mark.parametrize(
    ("like", "changes"),
    [
        ("holdem", {"low": rules.EIGHT_OR_BETTER}),
        ("holdem", {"rules": rules.ACE_TO_FIVE}),
        ("holdem", {"hole_sizes": range(3, 4), "dealt": 3}),
        ("holdem", {"hand_sizes": range(5, 9)}),
        ("holdem", {"from_hole": 2}),
        ("omaha", {"from_hole": 3}),
        ("omaha", {"low": rules.DEUCE_TO_SEVEN}),
        ("three-card", {"hand_sizes": range(3, 7)}),
    ],
)
def test_a_game_that_would_be_played_wrongly_is_refused(like, changes):
    with pytest.raises(ValueError, match="cannot be played"):
        replace(GAMES[like], **changes)


def test_a_split_pot_in_every_form():
    """Hand 1 has the high and shares the low, so it takes three quarters."""
    game, hands, board = ["--game", "plo8"], ["As2dKhKc", "Ac2hQdJd"], "3c6d8hKsQs"
    verdict, _, *best = answer("compare", *game, stdin=f"{'|'.join(hands)} board {board}").split(
        "\t"
    )
    assert (verdict, best[0]) == ("Hands 1 and 2 split the pot", "KS KH KC QS 8H / 8H 6D 3C 2D AS")
    table = f"a,b,c,board\n{hands[0]},,{hands[1]},{board}"
    header, row = answer("compare", *game, "--columns", "a,b,c,board", stdin=table).splitlines()
    assert header.endswith(",winners,reason,low_winners,shares,error")
    assert row.endswith(",1 3,75.00% 0.00% 25.00%,")
    header, row = answer("rank", *game, "--columns", "a,board", stdin=table).splitlines()
    assert header.endswith(",place,low_best,low_description,low_place,error")
    assert ",8H 6D 3C 2D AS," in row
