from collections import Counter

import pytest

from pokercli import PokerError
from pokercli.core.chance import Chance
from pokercli.deal import decks
from pokercli.deal.decks import COVER, deal_deck
from tests.support import CARDS, LAST_PLACES, oracle_category, oracle_place, short

NAMED_PLACES = {"steel-wheel": 10, "broadway": 1600, "wheel": 1609}


def hands_of(deck):
    cards = list(map(short, deck))
    assert sorted(cards) == sorted(CARDS)
    return [cards[start : start + 5] for start in range(0, 50, 5)]


def test_cover_holds_the_ten_categories_for_any_seed():
    for seed in range(300):
        hands = hands_of(deal_deck(COVER, Chance(seed)))
        assert [oracle_category(hand) for hand in hands] == list(LAST_PLACES)


@pytest.mark.parametrize(
    "wishes",
    [
        ["wheel", "steel-wheel", "broadway"],
        ["royal-flush"] * 4 + ["straight-flush"] * 4,
        ["straight-flush"] * 8,
        ["four-of-a-kind"] * 10,
        ["full-house"] * 8,
        ["flush"] * 8 + ["four-of-a-kind"] * 2,
        ["straight"] * 8 + ["pair"],
        ["high-card"] * 10,
        ["broadway", "royal-flush", "straight"] * 2 + ["four-of-a-kind"] * 3 + ["pair"],
    ],
    ids=" ".join,
)
def test_tight_wishes_are_met_in_order(wishes):
    for seed in range(5):
        for wish, hand in zip(wishes, hands_of(deal_deck(wishes, Chance(seed))), strict=False):
            if wish in NAMED_PLACES:
                assert oracle_place(hand) == NAMED_PLACES[wish]
            else:
                assert oracle_category(hand).lower() == wish.replace("-", " ")


@pytest.mark.parametrize(
    ("wishes", "message"),
    [
        (["royal-flush"] * 5, "four royal flushes"),
        (["flush"] * 7 + ["steel-wheel", "royal-flush"], "eight suited hands"),
        (["pair"] * 11, "a deck holds 10"),
        (["boat"], "not a kind of hand"),
        (["wheel"] * 5, "^gave up"),
    ],
)
def test_refusals(wishes, message, monkeypatch):
    monkeypatch.setattr(decks, "_STEPS_IN_ALL", 5000)
    with pytest.raises(PokerError, match=message):
        deal_deck(wishes, Chance(1))


def test_a_shuffle_puts_every_card_first_and_last_about_equally_often():
    chance = Chance(1)
    shuffles = [deal_deck([], chance) for _ in range(2600)]
    for position in (0, -1):
        counts = Counter(short(deck[position]) for deck in shuffles)
        chi_square = sum((counts[card] - 50) ** 2 / 50 for card in CARDS)
        assert chi_square < 88  # The 99.9% point for 51 degrees of freedom.


def test_a_seed_and_its_negative_differ():
    assert deal_deck([], Chance(5)) == deal_deck([], Chance(5)) != deal_deck([], Chance(-5))
