from random import Random

import pytest

from pokercli import PokerError, parse_cards, showdown
from tests.support import cases, oracle_omaha_place, oracle_place, rich_sample, short


@pytest.mark.parametrize("case", cases("showdowns"), ids=lambda case: case["why"])
def test_cases(case):
    result = showdown(case["hands"], board=case["board"], game=case["game"])
    assert list(result.winners) == case["winners"]
    assert [ranking.category for ranking in result.rankings] == case["categories"]
    ranks = ["".join(short(card)[0] for card in ranking.best) for ranking in result.rankings]
    assert ranks == case["best_ranks"]


def test_omaha_matches_the_oracle():
    random = Random(1)
    for _ in range(1500):
        hole_size, board_size = random.choice([4, 4, 5, 6]), random.choice([3, 4, 5, 5])
        cards = rich_sample(random, hole_size + board_size)
        hole, board = cards[:hole_size], cards[hole_size:]
        (ranking,) = showdown([hole], board, game="omaha").rankings
        assert ranking.place == oracle_omaha_place(hole, board) == oracle_place(ranking.best)
        assert len(set(ranking.best) & set(parse_cards(" ".join(hole)))) == 2


@pytest.mark.parametrize(
    ("hands", "board", "reason"),
    [
        (["2h5h7h9hJh", "AcKdQhJsTc"], None, "Flush beats Straight"),
        (["6c5d4h3s2c", "5c4d3h2sAc"], None, "the top card decides: Six beats Five"),
        (["AcAd9h9s2c", "AhAs8c8dKc"], None, "the second pair decides: Nines beat Eights"),
        (["AcKd9h5s3c", "AhKs9c5d2c"], None, "the fifth card decides: Three beats Two"),
        (["KcKd", "QcQd"], "7c7d7h2s3s", "the pair decides: Kings beat Queens"),
        (["2c3d", "AcQd", "AhJd"], "As9h8c6d4s", "the kicker decides: Queen beats Jack"),
        (["AcKd", "3h2s"], "6c7d8h9sTd", "the board plays: Straight (Six to Ten)"),
        (["AcKd", "AhKs"], "2c7d8h9sQd", "each has High card (Ace-King-Queen-Nine-Eight)"),
    ],
)
def test_the_reason_names_what_decided(hands, board, reason):
    assert showdown(hands, board).reason.endswith(reason)


@pytest.mark.parametrize(
    ("hands", "options", "message"),
    [
        (["AsKs", "AsQd"], {"board": "2c3c4c"}, "AS is used twice: in hand 1 and in hand 2"),
        (["AsKs", "2cQd"], {"board": "2c3c4c", "separate_decks": True}, "2C .* the board"),
        (["AsKsQsJs", "2d3d4d5d"], {"board": "2c3c4c"}, "add game='omaha'$"),
        (["AsKsQsJs", "2d3d4d5d"], {}, "game='omaha' and board="),
        (["AsKs", "QdQh"], {}, "add board="),
        (["AsKs", "QdQh"], {"board": "2c3c"}, "a board has 3 to 5"),
        (["AsKs", "QdQh"], {"board": "2c3c4c", "game": "omaha"}, "4 to 6"),
        (["AsKsQsJs2c"], {"game": "omaha"}, "needs a board"),
        (["AsKs", "QdXh"], {}, "hand 2, column 3"),
        (["AsKs"], {"game": "stud"}, "not a game"),
        ("AsKsQsJsTs", {}, "must be a list"),
        ([], {}, "no hands"),
    ],
)
def test_refusals(hands, options, message):
    with pytest.raises(PokerError, match=message):
        showdown(hands, **options)


def test_separate_decks_let_hands_share_cards():
    assert showdown(["AsKsQsJs9s", "AsKsQsJsTs"], separate_decks=True).winners == (2,)


def test_an_error_carries_its_cause_place_and_hint_as_data():
    with pytest.raises(PokerError) as unreadable:
        showdown(["AsKs", "Qd Xh"], "2c3c4c")
    error = unreadable.value
    assert (error.reason, error.subjects, error.column) == ('"Xh" is not a card', ("hand 2",), 4)
    with pytest.raises(PokerError) as too_many:
        showdown(["AsKsQsJs"], "2c3c4c")
    assert too_many.value.hint.options == {"game": "omaha"}
