"""The faults in a report's categories. Its cards are judged apart, in `card_faults.py`."""

import re
from collections import Counter
from collections.abc import Callable, Sequence

from pokercli.check.exercises.report.answers import Answer, categories_in, find_answers
from pokercli.check.exercises.report.card_faults import card_faults, numbers_of
from pokercli.check.exercises.report.cards import NamedCard, Place, named_cards, quote
from pokercli.check.exercises.report.categories import NamedCategory, named_categories
from pokercli.check.model import PLAIN, Case, Fault
from pokercli.core.cards import HAND_SIZE, Card, spell
from pokercli.core.rules import Category
from pokercli.core.wording import counted, has_stray_bytes, listed
from pokercli.exercises.report import ReportHand, build_report

_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
_HANDS, _UNUSED_CARDS = 10, 2
_MOST_LINES_QUOTED = 30
# What a near miss is made to be mistaken for.
_LURES = {Category.STRAIGHT, Category.FLUSH}


def judge_report(
    case: Case, output: str, involves: Callable[[Sequence[Card]], frozenset[str]]
) -> list[Fault]:
    """The faults in a program's report on one deck. `involves` gives the kinds a hand tries."""
    report = build_report([int(number) for number in case.input.split()])
    lines = _COLOUR.sub("", output).split("\n")
    named = named_categories(lines)
    categories = list(map(_place, named))
    answers = find_answers(lines, [hand.ranking.category for hand in report.hands])
    spans: list[range] = []
    if answers is None:
        cards = named_cards(lines, categories, misspelt=True)
        spans = _lines_of_hands(cards, named, len(lines))
        if len(named) >= _HANDS or not spans:
            return [_unreadable(case, lines, named, cards)]
        # Some hands have a word that is no category, but their cards show where each hand is.
        answers = [[one for one in named if one.line in span] for span in spans]
    faults, places = [], []
    for at, (hand, answer) in enumerate(zip(report.hands, answers, strict=True)):
        own = list(map(_place, answer)) or [(line, 0) for line in spans[at]]
        places.append(own[-1])
        if categories_in(answer) != [hand.ranking.category]:
            tried = case._replace(involves=involves(hand.ranking.cards))
            faults.append(_wrong_category(tried, hand, answer, quote(lines, own)))
    return faults + card_faults(case, report, lines, categories, places)


def _place(named: NamedCategory) -> Place:
    return named.line, named.column


def _lines_of_hands(cards: list[NamedCard], named: list[NamedCategory], end: int) -> list[range]:
    """The lines of each hand, to judge by its cards. There are none unless ten hands are named."""
    if not 0 <= len(cards) - _HANDS * HAND_SIZE <= _UNUSED_CARDS:
        return []
    numbers = [card.place[0] for card in cards[: _HANDS * HAND_SIZE]]
    firsts, lasts = numbers[::HAND_SIZE], numbers[HAND_SIZE - 1 :: HAND_SIZE]
    if len(set(firsts)) < _HANDS:
        return []
    if named and named[0].line < firsts[0]:  # Each category comes before its cards.
        return list(map(range, [0, *(last + 1 for last in lasts)], [last + 1 for last in lasts]))
    return list(map(range, firsts, [*firsts[1:], end]))


def _unreadable(
    case: Case, lines: list[str], named: list[NamedCategory], cards: list[NamedCard]
) -> Fault:
    """The fault of a report in which no ten answers can be found."""
    with_category = dict.fromkeys(one.line for one in named)
    alike = max(Counter(one.wording for one in named).values(), default=0)
    shown = [lines[number] for number in with_category]
    if alike > _HANDS and alike == len(with_category):
        problem = f"it printed {alike} hands, not ten: the last two cards of the deck are not used"
    elif len(named) >= _HANDS:
        problem = "these lines name categories, and the ten answers cannot be told from the rest"
    elif named and len(cards) // HAND_SIZE == len(named):
        problem = f"it printed {counted(len(named), 'hand')}, not ten"
    else:
        problem = f"it named a category, such as Pair, for {counted(len(named), 'hand')}, not ten"
        shown = [line for line in lines if line.strip()]
    if any(map(has_stray_bytes, lines)):
        problem += "; it also printed bytes that are not UTF-8"
    got = "\n".join(shown[:_MOST_LINES_QUOTED])
    return Fault(case, got, problem, is_garbled=True, is_excerpt=True)


def _wrong_category(case: Case, hand: ReportHand, answer: Answer, got: str) -> Fault:
    """The fault in one hand, whose own kind is its symptom. The case `involves` what it tries."""
    ranking, said = hand.ranking, categories_in(answer)
    is_worded_alike = len({one.lead for one in answer if one.lead}) < 2
    if not said:
        problem = f'no category is named for this hand: its name is "{ranking.category}"'
    elif len(said) == 1:
        problem = (
            f"the numbers {numbers_of(hand)} are {spell(ranking.cards)}: {ranking.description}"
        )
    else:
        problem = f"it names a second category for this hand, which has only one: {listed(said)}"
        if is_worded_alike and ranking.category in said:
            problem += "; is there an if where else if is needed?"
    wrong = case._replace(expected=f"hand {hand.number}: {ranking.category}")
    fault = Fault(wrong, got, problem, is_excerpt=True)
    # A line of another sort, such as one for debugging, has nothing to do with this hand.
    if not case.involves or not is_worded_alike:
        return fault._replace(symptom=PLAIN, only_for_symptom=True)
    if ranking.category is Category.HIGH_CARD and _LURES.isdisjoint(said):
        return fault._replace(symptom=PLAIN)
    if len(case.involves) == 1:
        return fault._replace(symptom=min(case.involves))
    return fault
