"""Matching the hands that a report prints to those that were dealt, and then their cards.

A printed card has three *parts*, each right or wrong: its rank, its suit and its number, 0 to 51. A
*group* is cards that are printed together, as those of one hand are. A *row* is a few numbers that
are printed with no card between them, as when a hand's numbers have a line of their own.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from pokercli.check.exercises.report.cards import MOST_OF_A_HAND, NamedCard, Numbers
from pokercli.check.exercises.report.splitting import Group
from pokercli.core.cards import HAND_SIZE
from pokercli.exercises.deck import CARD_BY_NUMBER
from pokercli.exercises.report import ReportHand

PARTS = RANK, SUIT, NUMBER = "rank", "suit", "number"


class CardMatch(NamedTuple):
    """A dealt card, given by its `number`, and the card that the report printed for it.

    `right` says which of "rank", "suit" and "number" the printed card has right.
    """

    number: int
    printed: NamedCard
    right: frozenset[str]


class HandMatch(NamedTuple):
    """A dealt hand, the `cards` that were printed for it, and how the two pair up, card by card.

    If the report lists the hand several times, as dealt and then sorted, `cards` has it only once.
    """

    dealt: ReportHand
    cards: Group
    matches: list[CardMatch]

    @property
    def right_parts(self) -> int:
        """How many ranks, suits and numbers are right, less three for each card too many."""
        too_many = len(self.cards) - len(self.matches)
        return sum(len(match.right) for match in self.matches) - len(PARTS) * too_many

    @property
    def has_other_card(self) -> bool:
        """Whether a dealt card was replaced by a different card, with that card's own number."""
        return any(not one.right and one.printed.has_own_number for one in self.matches)


def match_in_order(is_same: Sequence[Sequence[bool]]) -> dict[int, int]:
    """Match printed hands to dealt ones without changing the order of either, as `diff` does.

    `is_same[printed][dealt]` says whether the two look like one hand. A match scores 2 if they do,
    and 1 if they do not. Return the matches with the highest total, as a map from each printed
    hand's index to the dealt one's.

    >>> match_in_order([[True, False, False], [False, False, True]])
    {0: 0, 1: 2}
    >>> match_in_order([[False, True], [False, False]])  # One likeness may be chance.
    {0: 0, 1: 1}
    """
    # The worth and the matches of the best way on, from each two positions.
    best: dict[tuple[int, int], tuple[int, dict[int, int]]] = defaultdict(lambda: (0, {}))
    for printed, row in reversed(list(enumerate(is_same))):
        for dealt in reversed(range(len(row))):
            worth, later = best[printed + 1, dealt + 1]
            matched = worth + 1 + row[dealt], {printed: dealt, **later}
            ways = matched, best[printed + 1, dealt], best[printed, dealt + 1]
            best[printed, dealt] = max(ways, key=lambda way: way[0])
    return best[0, 0][1]


def match_in_any_order(groups: list[Group], hands: list[ReportHand]) -> dict[int, int]:
    """Map the index of each group that names exactly the cards of a hand to that hand's index.

    Return nothing unless every hand has such a group. Of several for one hand, the first counts.
    """
    named: list[set[object]] = [{card.name for card in group} for group in groups]
    dealt: list[set[object]] = [set(hand.ranking.cards) for hand in hands]
    if not all(cards in named for cards in dealt):
        return {}
    return dict(sorted((named.index(cards), at) for at, cards in enumerate(dealt)))


def looks_like(group: Group, hands: list[ReportHand]) -> list[bool]:
    """Return, for each hand, whether the group has most of its cards, by name or by number."""
    numbers = {card.number_by_name for card in group}.union(*(card.numbers for card in group))
    return [len(numbers.intersection(hand.card_numbers)) >= MOST_OF_A_HAND for hand in hands]


def match_cards(pairs: list[tuple[ReportHand, Group]], rows: list[Numbers]) -> list[HandMatch]:
    """Pair each dealt hand's cards with the cards of its group, which may be printed in any order.

    Cards are paired first by the part that the whole report has right most often. So if a program
    calls queens kings and kings queens, a hand that has both is paired by its numbers, and its
    ranks are found to be wrong.
    """
    listings = [(hand, _listed_once(group, hand), _row_of(hand, rows)) for hand, group in pairs]
    present: Counter[str] = Counter()
    for listing in listings:
        present.update(_parts_present(*listing))
    # If every part is there, a few cards beside a wrong number are misnamed. If most are, the
    # numbers are out of order.
    is_in_step = [card.has_own_number for _, cards, _ in listings for card in cards]
    on_a_tie = (NUMBER, RANK, SUIT) if 2 * sum(is_in_step) > len(is_in_step) else PARTS
    order = sorted(on_a_tie, key=lambda part: -present[part])
    return [HandMatch(hand, own, _matches(hand, own, row, order)) for hand, own, row in listings]


def _listed_once(group: Group, hand: ReportHand) -> Group:
    """Return one listing of a hand that is listed several times, as when dealt and then sorted."""
    times, over = divmod(len(group), HAND_SIZE)
    if times < 2 or over or any(count % times for count in Counter(c.name for c in group).values()):
        return group
    copies = defaultdict(list)
    for card in group:
        copies[card.name].append(card)
    once = []
    for same in copies.values():
        size = len(same) // times
        for at in range(size):
            # A listing may leave the numbers out, but those that have them must agree.
            numbered = [c.numbers for c in same[at::size] if c.numbers & set(hand.card_numbers)]
            numbers = frozenset.intersection(*numbered or [same[at].numbers])
            once.append(same[at]._replace(numbers=numbers))
    return once


def _row_of(hand: ReportHand, rows: list[Numbers]) -> Numbers:
    """Return the hand's card numbers that are in the row which has the most of them.

    The result is empty unless that row has at least three of the five.
    """
    shared = max((row.intersection(hand.card_numbers) for row in rows), key=len, default=None)
    return shared if shared and len(shared) >= MOST_OF_A_HAND else frozenset()


def _parts_present(hand: ReportHand, cards: Group, row: Numbers) -> dict[str, int]:
    """Count the hand's ranks, suits and numbers that are printed at all, on whichever card."""
    dealt = hand.ranking.cards
    ranks = Counter(card.rank for card in cards) & Counter(card.rank for card in dealt)
    suits = Counter(card.suit for card in cards) & Counter(card.suit for card in dealt)
    numbers = row.union(*(card.numbers for card in cards)).intersection(hand.card_numbers)
    return {RANK: ranks.total(), SUIT: suits.total(), NUMBER: len(numbers)}


def _matches(hand: ReportHand, cards: Group, row: Numbers, order: list[str]) -> list[CardMatch]:
    """Match one hand's cards, the most alike first. `order` says which part counts for most."""
    possible = [
        CardMatch(number, card, _right_parts(number, card, row))
        for number, card in product(hand.card_numbers, cards)
    ]
    possible.sort(key=lambda match: [part not in match.right for part in order])
    matches: dict[int, CardMatch] = {}
    taken = set()
    for match in possible:
        if match.number not in matches and match.printed.place not in taken:
            matches[match.number] = match
            taken.add(match.printed.place)
    return [matches[number] for number in hand.card_numbers if number in matches]


def _right_parts(number: int, printed: NamedCard, row: Numbers) -> frozenset[str]:
    dealt, has_number = CARD_BY_NUMBER[number], number in printed.numbers or number in row
    if not has_number and printed.has_own_number:
        return frozenset()  # It is simply another card, whatever the two share by chance.
    is_right = {RANK: printed.rank == dealt.rank, SUIT: printed.suit == dealt.suit}
    return frozenset(filter((is_right | {NUMBER: has_number}).get, PARTS))
