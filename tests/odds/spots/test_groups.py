from collections import Counter
from itertools import product
from math import prod, sqrt
from random import Random

from pokercli.core.notation import as_hand
from pokercli.core.packing import CARDS_FIELD
from pokercli.odds.spots.groups import group_ranges

DRAWS = 20_000
# They want the same cards, and some sets of cards can be shared out in several ways.
RANGES = [
    {"AsKs": 8, "AhKh": 1, "QsQh": 3},
    {"AsKs": 1, "AhKh": 2, "AsKh": 5, "JsJh": 1},
    {"QsQh": 1, "JsJh": 6, "AhKs": 2},
]


def bits_of(hand):
    return sum(as_hand(hand)) & CARDS_FIELD


def test_a_deal_is_drawn_by_the_product_of_its_weights():
    weights = {
        tuple(map(bits_of, deal)): prod(map(dict.get, RANGES, deal))
        for deal in product(*RANGES)
        if len({hand[at : at + 2] for hand in deal for at in (0, 2)}) == 6
    }
    (group,) = group_ranges(
        [{sum(as_hand(hand)): weight for hand, weight in one.items()} for one in RANGES]
    )
    random = Random(1)
    last_first = list(group.share_out(random, group.draw_cards(random, DRAWS)))
    drawn = Counter(zip(*reversed(last_first), strict=True))
    assert (set(drawn), group.matchups) == (set(weights), len(weights))
    for deal, weight in weights.items():
        mean = DRAWS * weight / sum(weights.values())
        assert abs(drawn[deal] - mean) < 4 * sqrt(mean)
