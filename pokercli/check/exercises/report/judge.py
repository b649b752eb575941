"""The faults in a report: in its categories, its cards and their numbers."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from pokercli.check.exercises.report.answers import Answer, categories_in, find_answers
from pokercli.check.exercises.report.cards import NamedCard, Sharing, named_cards, sharings
from pokercli.check.exercises.report.categories import named_categories
from pokercli.check.model import PLAIN, Case, Fault
from pokercli.core.cards import HAND_SIZE, RANK_LABELS, Card, spell
from pokercli.core.rules import Category
from pokercli.core.wording import counted, has_stray_bytes, listed
from pokercli.exercises.deck import CARD_BY_NUMBER
from pokercli.exercises.report import Report, ReportHand, build_report

SUIT_NAMES, RANK_NAMES = "suit-names", "rank-names"

_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
_FACE_AS_NUMBER = re.compile(r"(1|11|12|13)(?![0-9])")
_FACE_AS_LETTER = re.compile("[AJQK]", re.IGNORECASE)
_SUIT_RULE = "the suit is the number divided by 13, rounded down: Spades, Hearts, Clubs, Diamonds"
_RANK_RULE = "the rank is the remainder of the number divided by 13: 0 is A, 1 is 2, and 12 is K"
_MOST_LINES_QUOTED = 30
# What a near miss is made to be mistaken for.
_LURES = {Category.STRAIGHT, Category.FLUSH}


def judge_report(
    case: Case, output: str, involves: Callable[[Sequence[Card]], frozenset[str]]
) -> list[Fault]:
    """The faults in a program's report on one deck. `involves` gives the kinds a hand tries."""
    report = build_report([int(number) for number in case.input.split()])
    lines = _lines(output)
    answers = find_answers(lines, [hand.ranking.category for hand in report.hands])
    if answers is None:
        return [_unreadable(case, lines)]
    faults = [
        _wrong_category(case._replace(involves=involves(hand.ranking.cards)), hand, answer)
        for hand, answer in zip(report.hands, answers, strict=True)
        if categories_in(answer) != [hand.ranking.category]
    ]
    if cards := _cards(lines):
        places = [(answer[-1].line, answer[-1].column) for answer in answers]
        faults += _fewest_card_faults(case, report, sharings(cards, lines, places))
    return faults


def doubt_about_cards(output: str) -> str:
    return "" if _cards(_lines(output)) else "not judged, as the report names no cards"


def _lines(output: str) -> list[str]:
    return _COLOUR.sub("", output).split("\n")


def _cards(lines: list[str]) -> list[NamedCard]:
    cards = named_cards(lines, [(one.line, one.column) for one in named_categories(lines)])
    if not any(_FACE_AS_LETTER.match(one.text) for one in cards):
        return cards
    # Beside J, Q and K, "1 of Spades" is a name that was left out, not a way of writing.
    return [one._replace(card=None) if _FACE_AS_NUMBER.match(one.text) else one for one in cards]


def _unreadable(case: Case, lines: list[str]) -> Fault:
    named = named_categories(lines)
    in_doubt = [lines[number] for number in dict.fromkeys(one.line for one in named)]
    if len(named) < 10:
        problem = f"it named {counted(len(named), 'hand')} by category, not ten"
    else:
        problem = "these lines name categories, and the ten answers cannot be told from the rest"
    if any(map(has_stray_bytes, lines)):
        problem += "; it also printed bytes that are not UTF-8"
    got = "\n".join((in_doubt or lines)[:_MOST_LINES_QUOTED])
    return Fault(case, got, problem, is_garbled=True, is_excerpt=bool(in_doubt))


def _wrong_category(case: Case, hand: ReportHand, answer: Answer) -> Fault:
    """The fault in one hand, whose own kind is its symptom. The case `involves` what it tries."""
    ranking, title = hand.ranking, f"hand {hand.number}"
    if len(answer) > 1:
        problem = "a hand gets only its best category: is there an if where else if is needed?"
    else:
        problem = f"the numbers {_numbers(hand)} are {spell(ranking.cards)}: {ranking.description}"
    wrong = case._replace(expected=f"{title}: {ranking.category}")
    said = categories_in(answer)
    fault = Fault(wrong, f"{title}: {', '.join(said)}", problem)
    if not case.involves:
        return fault._replace(symptom=PLAIN, is_in_filler=True)
    if ranking.category is Category.HIGH_CARD and _LURES.isdisjoint(said):
        return fault._replace(symptom=PLAIN)
    if len(case.involves) == 1:
        return fault._replace(symptom=min(case.involves))
    return fault


def _fewest_card_faults(case: Case, report: Report, readings: Iterator[Sharing]) -> list[Fault]:
    """The faults in the cards under the kindest reading, as the report's layout is not known."""
    faults_by_reading = []
    for reading in readings:
        faults = list(_card_faults(case, report, reading))
        if not faults:
            return []  # No reading can be kinder, so the rest need not be worked out.
        faults_by_reading.append(faults)
    return min(faults_by_reading, key=len)


def _card_faults(case: Case, report: Report, sharing: Sharing) -> Iterator[Fault]:
    unused = [CARD_BY_NUMBER[number] for number in report.unused]
    for hand, cards in zip(report.hands, sharing.hands, strict=True):
        if hand is report.hands[-1] and not sharing.rest:
            cards = cards[:HAND_SIZE] + [one for one in cards[HAND_SIZE:] if one.card not in unused]
        if fault := _fault_in_hand(case, hand, cards):
            yield fault
    # The unused cards may follow, and so may whole hands, as in a summary.
    after = {one.card for one in sharing.rest}
    again = [hand.ranking.cards for hand in report.hands if after.issuperset(hand.ranking.cards)]
    allowed = set(unused).union(*again)
    if extra := [one.text for one in sharing.rest if one.card not in allowed]:
        wrong = Case(case.input, f"after the hands: nothing, or {_in_words(unused)}")
        problem = "only the two unused cards may follow the ten hands"
        yield Fault(wrong, f"after the hands: {', '.join(extra)}", problem, RANK_NAMES)


def _fault_in_hand(case: Case, hand: ReportHand, cards: list[NamedCard]) -> Fault | None:
    """The fault in the cards that a report names for one hand, if there is one.

    The cards may come in any order, and may all be listed twice, as dealt and then sorted.
    """
    right, title = hand.ranking.cards, f"hand {hand.number}"
    got = Counter(one.card for one in cards)
    if set(got) == set(right) and len(set(got.values())) == 1:
        return _wrong_number(case, hand, cards)
    symptom = RANK_NAMES
    if len(cards) != len(right):
        problem = f"it named {counted(len(cards), 'card')} for this hand, not 5"
    elif Counter(card and card.rank for card in got.elements()) == Counter(c.rank for c in right):
        problem, symptom = f"the numbers are {_numbers(hand)}; {_SUIT_RULE}", SUIT_NAMES
    else:
        missing = [_in_words([card]) for card in right if card not in got]
        problem = f"the numbers are {_numbers(hand)}, so it lacks {listed(missing)}; {_RANK_RULE}"
    wrong = Case(case.input, f"{title}: {_in_words(right)}")
    return Fault(wrong, f"{title}: {', '.join(one.text for one in cards)}", problem, symptom)


def _wrong_number(case: Case, hand: ReportHand, cards: list[NamedCard]) -> Fault | None:
    title = f"hand {hand.number}"
    for text, card, number, _ in cards:
        if card and number is not None and number != CARD_BY_NUMBER.index(card):
            got = f"{title}: number {number} : {text}"
            if number in hand.card_numbers and CARD_BY_NUMBER[number].rank == card.rank:
                # Two suits' names have changed places.
                right = f"{title}: number {number} : {_in_words([CARD_BY_NUMBER[number]])}"
                return Fault(Case(case.input, right), got, _SUIT_RULE, SUIT_NAMES)
            right = f"{title}: number {CARD_BY_NUMBER.index(card)} : {text}"
            problem = "a card's number is the one that was read, from 0 to 51"
            return Fault(Case(case.input, right), got, problem, RANK_NAMES)
    return None


def _numbers(hand: ReportHand) -> str:
    return " ".join(map(str, hand.card_numbers))


def _in_words(cards: Sequence[Card]) -> str:
    return ", ".join(f"{RANK_LABELS[card.rank]} of {card.suit.name.title()}" for card in cards)
