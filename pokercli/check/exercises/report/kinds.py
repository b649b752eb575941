"""The names of a report's kinds, and which of them a hand tries.

A *kind* is a named group of decks that test one rule, such as `full-house`. A hand *tries* the
kinds whose rules its category depends on.
"""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from pokercli.core.cards import ACE_TO_KING, HAND_SIZE, Card, Rank
from pokercli.core.rules import HIGH, STRAIGHTS, Ranks, judge

TEN_HANDS = "ten-hands"
CARD_KINDS = SUIT_NAMES, RANK_NAMES, CARD_NUMBERS = "suit-names", "rank-names", "card-numbers"

_STRAIGHT_KINDS = {
    (Rank.FIVE, False): "wheel",
    (Rank.FIVE, True): "suited-wheel",
    (Rank.KING, True): "king-high-straight-flush",
    (Rank.ACE, False): "ace-high-straight",
}


def kinds_tried_by(hand: Sequence[Card]) -> frozenset[str]:
    return _kinds_of(tuple(sorted(card.rank for card in hand)), len({card.suit for card in hand}))


@cache
def _kinds_of(rising: Ranks, suits: int) -> frozenset[str]:
    """Return the names of the kinds that a hand tries, given its ranks and its number of suits."""
    category, deciding = judge(rising, suits == 1, HIGH)
    name = category.lower().replace(" ", "-")
    is_straight, ranks = category in STRAIGHTS, len(set(rising))
    ace_low = [ACE_TO_KING.index(rank) for rank in rising]
    span = min(rising[-1] - rising[0], max(ace_low) - min(ace_low))
    neighbours = sum(a in rising and b in rising for a, b in pairwise(HIGH.runs_along))
    signs = {
        _STRAIGHT_KINDS.get((deciding[0], suits == 1), name) if is_straight else name: True,
        "near-flush": suits == 2,  # Even three and two, for a program that compares colours.
        "paired-run": ranks < HAND_SIZE and (span == 4 or (span, ranks) == (3, 4)),
        "wrap-around": not is_straight and ranks == HAND_SIZE and neighbours == 4,
        "near-straight": not is_straight and ranks == HAND_SIZE and neighbours == 3,
    }
    return frozenset(filter(signs.get, signs)) - {"high-card"}
