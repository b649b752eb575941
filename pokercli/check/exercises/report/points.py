"""The points of a report, by the exercise's own scheme."""

from collections import Counter
from fractions import Fraction
from math import floor
from statistics import mean

from pokercli.check.exercises.report.answers import HANDS, has_mixed_wording
from pokercli.check.exercises.report.cards import has_traces_of_cards
from pokercli.check.exercises.report.matching import PARTS
from pokercli.check.exercises.report.reading import PrintedHand, Reading, read_report
from pokercli.check.model import FULL_POINTS, Points, Results
from pokercli.core.cards import HAND_SIZE, Rank
from pokercli.core.rules import Category
from pokercli.exercises.report import ReportHand

_WHEEL, _BROADWAY = _ACE_STRAIGHTS = "A-2-3-4-5", "10-J-Q-K-A"

_NOT_ALL_RUN = "some decks were not tried."
_UNCLEAR = "its answers cannot be told from its other lines."
_OTHER_NOTATION = 'its cards are not written like "J of Spades", so a person has to read them.'
_TOO_FEW = "most of the hands are missing."
_TOO_LITTLE = "most of the cards and categories are wrong: is the deck read as it is given?"


def points_of(results: Results) -> Points | str:
    """Return the points that a program's reports earn, or else the reason why it gets none."""
    if any(result.untried for result in results.values()):
        return _NOT_ALL_RUN
    outputs = {deck: text for result in results.values() for deck, text in result.outputs.items()}
    readings = [read_report(deck, text) for deck, text in outputs.items()]
    hands = [hand for reading in readings for hand in reading.hands]
    if any(reading.is_unclear for reading in readings) or _are_mostly_in_doubt(hands):
        return _UNCLEAR
    if all(map(_has_unread_cards, readings)):
        return _OTHER_NOTATION
    dealt = Counter(_heading(hand) for reading in readings for hand in reading.report.hands)
    right = Counter(
        _heading(hand.match.dealt) for hand in hands if hand.match and hand.is_named_rightly
    )

    def mean_share(headings: list[str]) -> Fraction:
        return mean(Fraction(right[one], dealt[one]) for one in headings)

    cards, categories = _share_of_cards(readings), mean_share(list(Category))
    if max(cards, categories) < Fraction(1, 2):
        return _TOO_FEW if 2 * len(hands) < dealt.total() else _TOO_LITTLE
    return Points(
        cards=_down_to_a_tenth(FULL_POINTS.cards * cards),
        categories=_down_to_a_tenth(FULL_POINTS.categories * categories),
        straights=_down_to_a_tenth(FULL_POINTS.straights * mean_share(list(_ACE_STRAIGHTS))),
    )


def _are_mostly_in_doubt(hands: list[PrintedHand]) -> bool:
    """Whether most hands seem wrong, but have a second category on a line that may be no answer."""
    in_doubt = [one for one in hands if has_mixed_wording(one.answer) and not one.is_named_rightly]
    return 2 * len(in_doubt) > len(hands)


def _has_unread_cards(reading: Reading) -> bool:
    """Whether a report seems to print cards, but in a notation that we cannot read."""
    return not any(hand.cards for hand in reading.hands) and has_traces_of_cards(reading.lines)


def _heading(hand: ReportHand) -> str:
    """Return the name under which a hand is tallied for points.

    That is its category, but a straight with an ace is "A-2-3-4-5" or "10-J-Q-K-A".
    """
    ranks = {card.rank for card in hand.ranking.cards}
    if hand.ranking.category is Category.STRAIGHT and Rank.ACE in ranks:
        return _BROADWAY if Rank.KING in ranks else _WHEEL
    return hand.ranking.category


def _share_of_cards(readings: list[Reading]) -> Fraction:
    matches = [hand.match for reading in readings for hand in reading.hands if hand.match]
    right = sum(max(match.right_parts, 0) for match in matches)
    return Fraction(right, len(readings) * HANDS * HAND_SIZE * len(PARTS))


def _down_to_a_tenth(points: Fraction) -> Fraction:
    return Fraction(floor(10 * points), 10)
