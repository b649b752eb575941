"""The faults in the cards that a report names: their suits, their ranks and their numbers."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

from pokercli.check.exercises.report.cards import (
    ANY_CARD,
    NamedCard,
    Place,
    Sharing,
    named_cards,
    quote,
    sharings,
)
from pokercli.check.model import Case, Fault
from pokercli.core.cards import ACE_TO_KING, HAND_SIZE, RANK_LABELS, Card
from pokercli.core.wording import counted, listed
from pokercli.exercises.deck import CARD_BY_NUMBER
from pokercli.exercises.report import Report, ReportHand

CARD_KINDS = SUIT_NAMES, RANK_NAMES, CARD_NUMBERS = "suit-names", "rank-names", "card-numbers"

_NUMBER = re.compile(r"(?:(?<![\w-])-)?[0-9]{1,9}")
_SUIT_RULE = "the suit is the number divided by 13, rounded down: Spades, Hearts, Clubs, Diamonds"
_RANK_RULE = "the rank is the remainder of the number divided by 13: 0 is A, 1 is 2, and 12 is K"
_NUMBER_RULE = "each card is printed with its number, just as that was read"
_LINES_REMEMBERED = 256  # A program's reports have most of their lines in common.

_Finding = tuple[str, str, list[NamedCard], str]  # A kind, what is expected, the cards, a problem.


def card_faults(
    case: Case, report: Report, lines: list[str], categories: list[Place], answers: list[Place]
) -> list[Fault]:
    """The faults in the cards, under the reading that finds the fewest: the layout is not known.

    `categories` are the places of all that are named, and `answers` those of the ten hands'.
    """
    readings = []
    for misspelt in (True, False):
        cards = named_cards(lines, categories, misspelt=misspelt)
        for sharing in sharings(cards, lines, answers) if cards else ():
            readings.append(list(_findings(report, sharing, lines)))
            if not readings[-1]:
                return []
    if not readings:
        wrong = Case(case.input, _with_numbers(report.hands[0]))
        got = quote(lines, [(line, 0) for line in range(answers[0][0] + 1)])
        problem = 'it names no cards: print each one, as in "Card number 10 : J of Spades"'
        return [_fault(wrong, got, problem, kind) for kind in CARD_KINDS]
    return [
        _fault(
            Case(case.input, expected), quote(lines, [one.place for one in cards]), problem, kind
        )
        for kind, expected, cards, problem in min(readings, key=len)
    ]


def numbers_of(hand: ReportHand) -> str:
    return " ".join(map(str, hand.card_numbers))


def _fault(case: Case, got: str, problem: str, kind: str) -> Fault:
    return Fault(case, got, problem, kind, is_excerpt=True, only_for_symptom=True)


def _findings(report: Report, sharing: Sharing, lines: list[str]) -> Iterator[_Finding]:
    unused = [CARD_BY_NUMBER[number] for number in report.unused]
    for hand, cards in zip(report.hands, sharing.hands, strict=True):
        if hand is report.hands[-1] and not sharing.rest:
            cards = cards[:HAND_SIZE] + [one for one in cards[HAND_SIZE:] if one.card not in unused]
        in_names = list(_in_names(hand, cards))
        yield from in_names
        if not in_names:
            yield from _in_pairing(hand, cards, lines)
        yield from _in_numbers(hand, cards, lines)
    # The unused cards may follow, and so may whole hands, as in a summary.
    after = {one.card for one in sharing.rest}
    again = [hand.ranking.cards for hand in report.hands if after.issuperset(hand.ranking.cards)]
    allowed = set(unused).union(*again)
    ranks = {card.rank for card in unused}
    for one in sharing.rest:
        if one.card not in allowed:
            kind = SUIT_NAMES if one.rank in ranks else RANK_NAMES
            expected = f"after the hands: nothing, or {_in_words(unused)}"
            yield kind, expected, [one], "only the two unused cards may follow the ten hands"


def _in_names(hand: ReportHand, cards: list[NamedCard]) -> Iterator[_Finding]:
    """What is wrong with the names of one hand's cards.

    They may come in any order, and may all be listed twice, as dealt and then sorted.
    """
    right, got = hand.ranking.cards, Counter(one.card for one in cards)
    if set(got) == set(right) and len(set(got.values())) == 1:
        return
    expected, numbers = f"hand {hand.number}: {_in_words(right)}", numbers_of(hand)
    copies = max(len(cards) // HAND_SIZE, 1)
    has_ranks = Counter(one.rank for one in cards) == Counter(card.rank for card in right * copies)
    has_suits = Counter(one.suit for one in cards) == Counter(card.suit for card in right * copies)
    if len(cards) % HAND_SIZE or not cards:
        problem = f"it named {counted(len(cards), 'card')} for this hand, not 5"
        yield RANK_NAMES, expected, cards, problem
        return
    missing = listed([_in_words([card]) for card in right if card not in got] or ["a card"])
    lack = f"the numbers are {numbers}, so it lacks {missing}"
    if not has_ranks:
        yield RANK_NAMES, expected, cards, f"{lack}; {_RANK_RULE}"
    if has_ranks or not has_suits:  # Right ranks and right suits may still be wrongly paired.
        yield SUIT_NAMES, expected, cards, f"{lack}; {_SUIT_RULE}"


def _in_numbers(hand: ReportHand, cards: list[NamedCard], lines: list[str]) -> Iterator[_Finding]:
    """Whether one hand's numbers are missing: each is on its card's line, or all are on another."""
    right = set(hand.card_numbers)
    lacking = right.difference(*(_numbers_in(lines[one.place[0]]) for one in cards))
    if lacking and len(cards) >= HAND_SIZE and not _has_row_of(right, lines):
        problem = f"it lacks {listed(sorted(lacking))}: {_NUMBER_RULE}"
        yield CARD_NUMBERS, _with_numbers(hand), cards, problem


def _in_pairing(hand: ReportHand, cards: list[NamedCard], lines: list[str]) -> Iterator[_Finding]:
    """Whether a hand has the right cards and numbers, but a card stands beside another's number."""
    right = set(hand.card_numbers)
    beside = [right & _numbers_in(lines[one.place[0]]) for one in cards]
    if right != set().union(*beside):
        return
    for one, numbers in zip(cards, beside, strict=True):
        meant = [CARD_BY_NUMBER[number] for number in numbers]
        if meant and one.card not in meant and not _has_row_of(right, lines):
            if one.rank in [card.rank for card in meant]:  # Two suits' names have changed places.
                yield SUIT_NAMES, _with_numbers(hand), cards, _SUIT_RULE
            else:
                yield CARD_NUMBERS, _with_numbers(hand), cards, _NUMBER_RULE
            return


def _has_row_of(numbers: set[int], lines: list[str]) -> bool:
    """Whether one line has all of a hand's numbers, and is not just the deck printed back."""
    rows = map(_numbers_in, lines)
    return any(numbers <= row and len(row) < len(ACE_TO_KING) for row in rows)


@lru_cache(_LINES_REMEMBERED)
def _numbers_in(line: str) -> frozenset[int]:
    return frozenset(map(int, _NUMBER.findall(ANY_CARD.sub(" ", line))))


def _in_words(cards: Sequence[Card]) -> str:
    return ", ".join(f"{RANK_LABELS[card.rank]} of {card.suit.name.title()}" for card in cards)


def _with_numbers(hand: ReportHand) -> str:
    cards = [f"{number} : {_in_words([CARD_BY_NUMBER[number]])}" for number in hand.card_numbers]
    return f"hand {hand.number}: {', '.join(cards)}"
