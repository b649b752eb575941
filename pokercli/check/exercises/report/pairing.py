"""Pairing the hands that a report prints with those that were dealt, and then their cards.

A printed card has three *parts*, each right or wrong: its rank, its suit and its number, 0 to 51.
Categories play no part in pairing.
"""

from collections.abc import Callable, Sequence
from itertools import product
from typing import NamedTuple

from pokercli.check.exercises.report.cards import PrintedCard
from pokercli.check.exercises.report.printed import PrintedHand
from pokercli.core.cards import HAND_SIZE
from pokercli.exercises.deck import CARD_BY_NUMBER
from pokercli.exercises.report import ReportHand

PARTS = RANK, SUIT, NUMBER = "rank", "suit", "number"

_NUMBER_BY_NAME: dict[object, int] = {card: number for number, card in enumerate(CARD_BY_NUMBER)}


class CardPair(NamedTuple):
    """A dealt card, given by its `number`, and the card that was printed for it."""

    number: int
    printed: PrintedCard

    @property
    def right(self) -> set[str]:
        """The parts that were printed rightly.

        If the name and the number both belong to one other card, no part counts as right, even if
        the two cards share a rank or a suit.
        """
        dealt, printed = CARD_BY_NUMBER[self.number], self.printed
        has_number = self.number in printed.numbers
        if not has_number and _number_by_name(printed) in printed.numbers:
            return set()
        is_right = printed.rank == dealt.rank, printed.suit == dealt.suit, has_number
        return {part for part, is_so in zip(PARTS, is_right, strict=True) if is_so}


class HandPair(NamedTuple):
    """A dealt hand, the hand that was printed for it, and their cards in pairs."""

    dealt: ReportHand
    printed: PrintedHand
    cards: list[CardPair]

    @property
    def is_named_rightly(self) -> bool:
        return self.printed.categories == {self.dealt.ranking.category}

    @property
    def has_other_card(self) -> bool:
        """Whether some printed card has a well-spelt rank and suit, but no `right` part."""
        return any(
            not card.right and _number_by_name(card.printed) is not None for card in self.cards
        )


def are_among(cards: list[PrintedCard], numbers: Sequence[int]) -> bool:
    """Whether each printed card has one of these numbers, or the name that goes with one."""
    return all({_number_by_name(card), *card.numbers}.intersection(numbers) for card in cards)


def pair_hands(printed: list[PrintedHand], dealt: list[ReportHand]) -> list[HandPair]:
    """Pair each printed hand with the dealt hand whose cards it has, or else the next in order.

    A printed hand stays unpaired if the next dealt hand is already paired, or if there is no next.
    It also does if it is unfinished and has other cards, like an example in a banner.
    """
    by_number = _recognised(printed, dealt, _numbers)
    recognised = by_number or _recognised(printed, dealt, _numbers_by_name)
    hands: list[tuple[ReportHand, PrintedHand]] = []
    taken, following = set(recognised.values()), 0
    for at, hand in enumerate(printed):
        position = recognised.get(at, following)
        if at not in recognised and (position in taken or position == len(dealt)):
            continue
        if hand.is_unfinished and not are_among(hand.cards, dealt[position].card_numbers):
            continue
        hands.append((dealt[position], hand))
        taken.add(position)
        following = position + 1
    if _is_in_dealt_order(hands):
        return [HandPair(*pair, _cards_in_order(*pair)) for pair in hands]
    surest_first = (NUMBER, RANK, SUIT) if by_number else PARTS
    return [HandPair(*pair, _cards_in_any_order(*pair, surest_first)) for pair in hands]


def _recognised(
    printed: list[PrintedHand],
    dealt: list[ReportHand],
    numbers_of: Callable[[PrintedHand], set[int | None]],
) -> dict[int, int]:
    """Map the index of each printed hand that has all of a dealt hand's cards to that one's index.

    `numbers_of` tells which cards a hand has, by their numbers or by their names. If two whole
    hands fit no dealt hand, the map is empty: those numbers or names are then faulty, and could
    make one hand look like another.
    """
    found: dict[int, int] = {}
    unknown = 0  # Whole hands that fit no dealt hand.
    for at, hand in enumerate(printed):
        numbers = numbers_of(hand)
        fitting = [one.number - 1 for one in dealt if numbers.issuperset(one.card_numbers)]
        if len(fitting) == 1 and fitting[0] not in found.values():
            found[at] = fitting[0]
        elif len(hand.cards) >= HAND_SIZE:
            unknown += 1
    return found if unknown < 2 else {}  # One may be just an eleventh hand.


def _numbers(hand: PrintedHand) -> set[int | None]:
    return {number for card in hand.cards for number in card.numbers}


def _numbers_by_name(hand: PrintedHand) -> set[int | None]:
    return set(map(_number_by_name, hand.cards))


def _number_by_name(card: PrintedCard) -> int | None:
    return _NUMBER_BY_NAME.get((card.rank, card.suit))


def _is_in_dealt_order(hands: list[tuple[ReportHand, PrintedHand]]) -> bool:
    """Whether all the ranks of a report, or else all its suits, are in the order of the deck."""
    right = [card.right for pair in hands for card in _cards_in_order(*pair)]
    return any(all(part in parts for parts in right) for part in (RANK, SUIT))


def _cards_in_order(dealt: ReportHand, printed: PrintedHand) -> list[CardPair]:
    return list(map(CardPair, dealt.card_numbers, printed.cards))


def _cards_in_any_order(
    dealt: ReportHand, printed: PrintedHand, parts: Sequence[str]
) -> list[CardPair]:
    """Pair the cards that agree in the first of these parts, then in the next, and so on."""

    def differences(candidate: tuple[int, int]) -> list[bool]:
        right = CardPair(candidate[0], printed.cards[candidate[1]]).right
        return [part not in right for part in parts]

    candidates = product(dealt.card_numbers, range(len(printed.cards)))
    places: dict[int, int] = {}  # Of the printed card, by the number of the dealt one.
    for number, at in sorted(candidates, key=differences):
        if number not in places and at not in places.values():
            places[number] = at
    paired = [number for number in dealt.card_numbers if number in places]
    return [CardPair(number, printed.cards[places[number]]) for number in paired]
