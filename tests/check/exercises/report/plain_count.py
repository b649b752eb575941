"""The points of a report, counted without the checker and with the layout known."""

import re
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import compress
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
    once = {}
    for at, (cards, said) in enumerate(printed):
        once.setdefault(tuple(sorted(cards)) or at, (cards, said))
    printed = list(once.values())
    numbers = [{card[0] for card in cards} for cards, _ in printed]
    own = [next((hand for hand in dealt if some >= set(hand)), None) for some in numbers]
    if sum(not hand and len(cards) >= 5 for hand, (cards, _) in zip(own, printed, strict=True)) > 1:
        return list(zip(printed, dealt, strict=False))
    pairs, following = [], dealt
    for one, hand in zip(printed, own, strict=True):
        if not hand and following and following[0] not in own:
            hand = following[0]
        if hand:
            pairs.append((one, hand))
            following = dealt[dealt.index(hand) + 1 :]
    return pairs


def right_parts(cards, numbers, worth):
    """`worth` has 1 for each of the number, the rank and the suit, or 0 if it is not printed."""
    by_number = {number: (face, suit) for number, face, suit in cards if number in numbers}
    right = sum(
        sum(compress(worth, [True, face == FACES[number % 13], suit == SUITS[number // 13]]))
        for number, (face, suit) in by_number.items()
    )
    return max(right - 3 * len(cards[5:]), 0)


@cache
def category_and_heading(numbers):
    category = oracle_category([FACES[one % 13] + SUITS[one // 13][0] for one in numbers])
    ranks = tuple(sorted(number % 13 for number in numbers))
    return category, ranks if category == "Straight" and ranks in ACE_STRAIGHTS else category


def plain_points(reports, worth=(1, 1, 1)):
    """Return the points for cards, categories and straights, or None, from each deck's hands."""
    parts, dealt, right = 0, Counter(), Counter()
    for deck, printed in reports.items():
        numbers = tuple(map(int, deck.split()))
        hands = [numbers[at : at + 5] for at in range(0, 50, 5)]
        dealt.update(category_and_heading(hand)[1] for hand in hands)
        for (cards, said), hand in matched(printed, hands):
            category, heading = category_and_heading(hand)
            parts += right_parts(cards, hand, worth)
            right[heading] += said == category
    cards = 50 * Fraction(parts, 150 * len(reports))
    categories = sum(4 * Fraction(right[one], dealt[one]) for one in LAST_PLACES)
    straights = sum(Fraction(5, 2) * Fraction(right[one], dealt[one]) for one in ACE_STRAIGHTS)
    if cards < 25 and categories < 20:
        return None
    return tuple(Fraction(floor(10 * part), 10) for part in (cards, categories, straights))
