from collections import Counter
from itertools import combinations_with_replacement, pairwise, permutations
from random import Random

import pytest

from pokercli import Category, PokerError, evaluate, parse_cards
from tests.support import RANKS, oracle_category, oracle_place, rich_sample


def one_hand_of_each_class():
    for ranks in combinations_with_replacement(RANKS, 5):
        if len(set(ranks)) > 1:
            yield [rank + suit for rank, suit in zip(ranks, "cdhsc", strict=True)]
        if len(set(ranks)) == 5:
            yield [rank + "h" for rank in ranks]


def test_every_class_has_the_oracles_place_and_its_own_words():
    words = set()
    for hand in one_hand_of_each_class():
        ranking = evaluate(hand)
        assert (ranking.place, ranking.category) == (oracle_place(hand), oracle_category(hand))
        words.add((ranking.category, ranking.description))
    assert len(words) == 7462


@pytest.mark.parametrize("size", [6, 7])
def test_the_best_five_of_more_cards_match_the_oracle(size):
    random = Random(size)
    seen = Counter()
    for _ in range(10_000):
        hand = rich_sample(random, size)
        ranking = evaluate(hand)
        assert ranking.place == oracle_place(hand) == oracle_place(ranking.best)
        assert set(ranking.best) < set(ranking.cards)
        seen[ranking.category] += 1
    assert min(seen["Straight"], seen["Flush"], seen["Full house"]) > 50


@pytest.mark.parametrize(
    ("hand", "best", "description"),
    [
        ("2c Kd 9h 2d 9s", "9S 9H 2D 2C KD", "Nines and Twos, King kicker"),
        ("Ah 2c 3d 4s 5h", "5H 4S 3D 2C AH", "Ace to Five"),
        ("6c 6d 6h Kc Kd Ks 2c", "KS KD KC 6H 6D", "Kings full of Sixes"),
        ("5c 6d 7h 7s 8c 9c 9d", "9D 8C 7S 6D 5C", "Five to Nine"),
        ("2c 7c 9c Jc Kc Ks Kh", "KC JC 9C 7C 2C", "King-Jack-Nine-Seven-Two"),
    ],
)
def test_the_deciding_cards_come_first(hand, best, description):
    ranking = evaluate(hand)
    assert (ranking.best, ranking.description) == (parse_cards(best), description)


def test_rankings_compare_by_strength_in_any_order_of_the_cards():
    falling = ["AsKsQsJsTs", "5h4h3h2hAh", "2c2d2h2s3c", "6c5d4h3s2c", "5c4d3h2sAc", "QcKdAh2s3c"]
    for better, worse in pairwise(falling):
        for cards in permutations(parse_cards(better)):
            assert evaluate(cards) > evaluate(worse)
    assert len({evaluate("AsKsQsJs9s"), evaluate("AhKhQhJh9h")}) == 1


def test_categories_compare_by_strength_not_by_name():
    assert sorted(Category, reverse=True) == list(Category)
    assert Category.FLUSH >= Category.FLUSH >= Category.STRAIGHT > Category.TWO_PAIR
    assert not Category.FLUSH <= Category.STRAIGHT


FOUR = parse_cards("As Kd 7c 2h")


@pytest.mark.parametrize(
    "cards",
    [
        FOUR,
        (*FOUR, FOUR[0]),
        [*FOUR, "as"],
        [*FOUR, (3, 1)],
        [*FOUR, []],
        [1, 2, 3, 4, 5],
        "2c 3c 4c 5c 6c 7c 8c 9c",
        "",
        b"As Kd 7c 2h 3h",
        None,
    ],
)
def test_what_is_no_hand_is_refused(cards):
    with pytest.raises(PokerError):
        evaluate(cards)


def test_a_ranking_compares_only_with_another():
    ranking = evaluate("As Ks Qs Js Ts")
    assert ranking != 1
    with pytest.raises(TypeError, match="not supported"):
        sorted([ranking, 1])
