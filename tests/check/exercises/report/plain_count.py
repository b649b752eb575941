"""The points of a report, counted without the checker and with the layout known."""

import re
from collections import Counter
from fractions import Fraction
from functools import cache
from math import floor

from tests.support import LAST_PLACES, oracle_category

FACES = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
SUITS = ["Spades", "Hearts", "Clubs", "Diamonds"]
ACE_STRAIGHTS = [(0, 1, 2, 3, 4), (0, 9, 10, 11, 12)]


def printed_hands(lines):
    """Return the cards and the category of each hand. A row of stars ends one."""
    hands, cards = [], []
    for line in lines:
        if card := re.fullmatch(r"Card number (\d+) : (\S+) of (\S+)", line):
            cards.append((int(card[1]), card[2], card[3]))
        elif line.startswith("*"):
            hands.append((cards, line.lstrip("* ").capitalize()))
            cards = []
    return hands + [(cards, None)] * bool(cards)


def reports_of(program, decks):
    return {deck: printed_hands(program.run(stdin=deck).lines) for deck in decks}


def matched(printed, dealt):
    """Return pairs of a printed and a dealt hand, by the rule in docs/grading.md."""

    @cache
    def best(ours, theirs):
        if ours == len(printed) or theirs == len(dealt):
            return 0, []
        shared = {card[0] for card in printed[ours][0]}.intersection(dealt[theirs])
        worth, later = best(ours + 1, theirs + 1)
        both = worth + (2 if len(shared) >= 3 else 1), [(printed[ours], dealt[theirs]), *later]
        return max(both, best(ours + 1, theirs), best(ours, theirs + 1), key=lambda way: way[0])

    return best(0, 0)[1]


def right_parts(cards, numbers):
    by_number = {number: (face, suit) for number, face, suit in cards if number in numbers}
    right = sum(
        1 + (face == FACES[number % 13]) + (suit == SUITS[number // 13])
        for number, (face, suit) in by_number.items()
    )
    return max(right - 3 * len(cards[5:]), 0)


@cache
def category_and_heading(numbers):
    category = oracle_category([FACES[one % 13] + SUITS[one // 13][0] for one in numbers])
    ranks = tuple(sorted(number % 13 for number in numbers))
    return category, ranks if category == "Straight" and ranks in ACE_STRAIGHTS else category


def plain_points(reports):
    """Return the points for cards, categories and straights, or None, from each deck's hands."""
    parts, dealt, right = 0, Counter(), Counter()
    for deck, printed in reports.items():
        numbers = tuple(map(int, deck.split()))
        hands = [numbers[at : at + 5] for at in range(0, 50, 5)]
        dealt.update(category_and_heading(hand)[1] for hand in hands)
        for (cards, said), hand in matched(printed, hands):
            category, heading = category_and_heading(hand)
            parts += right_parts(cards, hand)
            right[heading] += said == category
    cards = 50 * Fraction(parts, 150 * len(reports))
    categories = sum(4 * Fraction(right[one], dealt[one]) for one in LAST_PLACES)
    straights = sum(Fraction(5, 2) * Fraction(right[one], dealt[one]) for one in ACE_STRAIGHTS)
    if cards < 25 and categories < 20:
        return None
    return tuple(Fraction(floor(10 * part), 10) for part in (cards, categories, straights))
