"""The packed evaluator, held to the plain rule and to published counts."""

from collections import Counter
from itertools import combinations, combinations_with_replacement, pairwise
from math import comb, prod

import pytest

from pokercli.core.packing import count_ranks
from pokercli.core.rules import (
    ACE_TO_FIVE,
    DEUCE_TO_SEVEN,
    EIGHT_OR_BETTER,
    HIGH,
    SHORT_DECK,
    THREE_CARD,
    judge,
)
from pokercli.core.strength import evaluator_for


def distinct_hands(rules):
    for ranks in combinations_with_replacement(rules.ranks, rules.size):
        if ranks.count(ranks[0]) < 5:
            yield ranks, False
        if len(set(ranks)) == rules.size:
            yield ranks, True


def plain_order(ranks, suited, rules):
    category, deciding = judge(ranks, suited, rules)
    height = [-rules.categories.index(category), *map(rules.ranks.index, deciding)]
    return [-part for part in height] if rules.low_wins else height


@pytest.mark.parametrize(
    ("rules", "distinct"),
    [
        (HIGH, 7462),
        (SHORT_DECK, 1404),
        (THREE_CARD, 741),
        (ACE_TO_FIVE, 6175),
        (DEUCE_TO_SEVEN, 7462),
    ],
)
def test_every_distinct_hand_is_judged_and_ordered_as_the_plain_rule_says(rules, distinct):
    evaluator = evaluator_for(rules)
    rows = []
    for ranks, suited in distinct_hands(rules):
        strength = (evaluator.suited if suited else evaluator.unsuited)(count_ranks(ranks))
        assert evaluator.explain(strength) == judge(ranks, suited, rules)
        assert evaluator.category(strength) is judge(ranks, suited, rules)[0]
        rows.append((plain_order(ranks, suited, rules), strength))
    for (order, strength), (next_order, next_strength) in pairwise(sorted(rows)):
        assert strength < next_strength if order < next_order else strength == next_strength
    assert len(evaluator.places) == len({strength for _, strength in rows}) == distinct


def category_counts(rules, size):
    """Each choice of ranks once, weighted by its suits; a flush's ranks are chosen among them."""
    evaluator = evaluator_for(rules)
    strengths = Counter()
    for ranks in combinations_with_replacement(rules.ranks, size):
        copies = Counter(ranks)
        ways = prod(comb(4, count) for count in copies.values())
        for length in range(5, len(copies) + 1):
            for suited in combinations(copies, length):
                flushes = 4 * prod(comb(3, n - (rank in suited)) for rank, n in copies.items())
                strengths[evaluator.suited(count_ranks(suited))] += flushes
                ways -= flushes
        if ways:
            strengths[evaluator.unsuited(count_ranks(ranks))] += ways
    counts = Counter()
    for strength, ways in strengths.items():
        counts[evaluator.category(strength)] += ways
    return [counts[category] for category in rules.categories]


def test_all_five_card_hands_give_the_published_counts():
    published = [4, 36, 624, 3744, 5108, 10200, 54912, 123552, 1098240, 1302540]
    assert category_counts(HIGH, 5) == published


def test_all_seven_card_hands_give_the_published_counts():
    published = [4324, 37260, 224848, 3473184, 4047644, 6180020, 6461620, 31433400, 58627800]
    assert category_counts(HIGH, 7) == [*published, 133_784_560 - sum(published)]


def test_all_short_deck_hands_give_the_published_counts():
    published = [4, 20, 288, 480, 1728, 6120, 16128, 36288, 193536, 122400]
    assert category_counts(SHORT_DECK, 5) == published


def test_56_lows_qualify():
    assert len(evaluator_for(EIGHT_OR_BETTER).places) == 56
