"""The points of a report, by the exercise's own scheme."""

from collections import Counter
from fractions import Fraction
from math import floor
from statistics import mean

from pokercli.check.exercises.report.pairing import PARTS, HandPair
from pokercli.check.exercises.report.reading import Reading
from pokercli.check.model import FULL_POINTS, Points
from pokercli.core.cards import HAND_SIZE, Rank
from pokercli.core.rules import Category
from pokercli.exercises.report import ReportHand

_WHEEL, _BROADWAY = _ACE_STRAIGHTS = "A-2-3-4-5", "10-J-Q-K-A"

_TOO_FEW = "most of the hands are missing"
_TOO_LITTLE = "most hands are not printed as dealt: it may shuffle the deck, or cut it wrongly"


def points_of(readings: list[Reading]) -> Points | str:
    """Return the points that a program's reports earn, or else the reason why it gets none."""
    pairs = [pair for reading in readings for pair in reading.pairs]
    dealt = Counter(_heading(hand) for reading in readings for hand in reading.report.hands)
    right = Counter(_heading(pair.dealt) for pair in pairs if pair.is_named_rightly)

    def mean_share(headings: list[str]) -> Fraction:
        return mean(Fraction(right[one], dealt[one]) for one in headings)

    cards = Fraction(sum(map(_right_parts, pairs)), dealt.total() * HAND_SIZE * len(PARTS))
    categories = mean_share(list(Category))
    if max(cards, categories) < Fraction(1, 2):
        return _TOO_FEW if 2 * len(pairs) < dealt.total() else _TOO_LITTLE
    return Points(
        cards=_down_to_a_tenth(FULL_POINTS.cards * cards),
        categories=_down_to_a_tenth(FULL_POINTS.categories * categories),
        straights=_down_to_a_tenth(FULL_POINTS.straights * mean_share(list(_ACE_STRAIGHTS))),
    )


def _heading(hand: ReportHand) -> str:
    """Return the name under which a hand is tallied for points.

    That is its category, but a straight with an ace is "A-2-3-4-5" or "10-J-Q-K-A".
    """
    ranks = {card.rank for card in hand.ranking.cards}
    if hand.ranking.category is Category.STRAIGHT and Rank.ACE in ranks:
        return _BROADWAY if Rank.KING in ranks else _WHEEL
    return hand.ranking.category


def _right_parts(pair: HandPair) -> int:
    """Return how many ranks, suits and numbers are right, less three for each card too many."""
    too_many = len(pair.printed.cards) - len(pair.cards)
    return max(sum(len(card.right) for card in pair.cards) - len(PARTS) * too_many, 0)


def _down_to_a_tenth(points: Fraction) -> Fraction:
    return Fraction(floor(10 * points), 10)
