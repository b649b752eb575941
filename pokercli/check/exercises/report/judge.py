"""The faults in a report: its number of hands, its categories, and those of `card_faults.py`.

A *fault* is one mistake in the output. A *kind* is a named group of decks that test one rule, such
as `flush`. A hand *tries* the kinds whose rules it tests, and `kinds_of` gives their names.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from pokercli.check.exercises.report.answers import HANDS, Answer, categories_in, has_mixed_wording
from pokercli.check.exercises.report.card_faults import OTHER_CARDS, card_faults, in_full
from pokercli.check.exercises.report.categories import named_categories
from pokercli.check.exercises.report.reading import Reading, read_report
from pokercli.check.model import PLAIN, Case, Fault, Kind, Results
from pokercli.core.cards import Card, spell
from pokercli.core.rules import Category
from pokercli.core.wording import counted, has_stray_bytes, listed
from pokercli.exercises.report import ReportHand

TEN_HANDS = "ten-hands"

KindsOfHand = Callable[[Sequence[Card]], frozenset[str]]  # The kinds that a hand tries.

_MOST_LINES_QUOTED = 30
_LINES_AFTER_CARDS = 2  # A misspelt category is likely to be among them.
# What a near miss is made to be mistaken for.
_LURES = {Category.STRAIGHT, Category.FLUSH}
_NO_CATEGORY = 'no category is named for this hand: print its name, such as "Pair" or "High Card"'


def judge_report(case: Case, output: str, kinds_of: KindsOfHand) -> list[Fault]:
    """Return the faults in a program's report on one deck."""
    reading = read_report(case.input, output)
    if not reading.hands:
        return [_unreadable(case, reading)]
    return [
        *_missing_extra_or_misplaced_hands(case, reading),
        *_category_faults(case, reading, kinds_of),
        *card_faults(case, reading),
    ]


def blame_missing_hands(kinds: list[Kind], results: Results, kinds_of: KindsOfHand) -> None:
    """Keep a kind from passing if every hand that tries it is missing from the reports."""
    for name, result in results.items():
        if all(fault.symptom != TEN_HANDS for fault in result.faults):
            continue
        readings = [read_report(deck, output) for deck, output in result.outputs.items()]
        dealt = [hand for reading in readings for hand in reading.report.hands]
        printed = [hand for reading in readings for hand in _finished_hands(reading)]
        own = [hand for hand in dealt if name in kinds_of(hand.ranking.cards)]
        if own and not any(hand in printed for hand in own):
            result.faults = [
                fault._replace(only_for_symptom=False) if fault.symptom == TEN_HANDS else fault
                for fault in result.faults
            ]


def _unreadable(case: Case, reading: Reading) -> Fault:
    """Return the fault of a report in which no hand can be found."""
    lines = reading.lines
    if reading.is_unclear:
        problem = "these lines name categories, and the ten answers cannot be told from the rest"
        shown = [lines[at] for at in dict.fromkeys(one.line for one in named_categories(lines))]
    else:
        problem = 'it printed no hand: no card such as "J of Spades", and no category such as Pair'
        shown = [line for line in lines if line.strip()]
    if any(map(has_stray_bytes, lines)):
        problem += "; it also printed bytes that are not UTF-8"
    got = "\n".join(shown[:_MOST_LINES_QUOTED])
    return Fault(
        case, got, problem, is_garbled=True, is_cut_short=not reading.is_unclear, is_excerpt=True
    )


def _finished_hands(reading: Reading) -> list[ReportHand]:
    """Return the dealt hands that a report prints, without the last if it is cut short."""
    hands = reading.hands
    if hands and hands[-1].is_unfinished:
        hands = hands[:-1]
    return [hand.match.dealt for hand in hands if hand.match]


def _missing_extra_or_misplaced_hands(case: Case, reading: Reading) -> Iterator[Fault]:
    """Yield a fault if a dealt hand is missing or out of order, or if another is printed."""
    finished = _finished_hands(reading)
    missing = [hand.number for hand in reading.report.hands if hand not in finished]
    extra = sum(not hand.match for hand in reading.hands)
    swapped = [(one, other) for one, other in pairwise(finished) if one.number > other.number]
    expected = "ten hands"
    if missing:
        expected += f", with {_with_category(reading.report.hands[missing[0] - 1])}"
        which = f"hand {missing[0]} is" if len(missing) == 1 else f"hands {listed(missing)} are"
        problem = f"it printed {counted(len(finished), 'hand')} of the ten: {which} missing"
        if extra:
            problem += f", and it printed {counted(extra, 'other')}"
    elif extra:
        problem = f"it printed {HANDS + extra} hands, not ten: the last two cards make no hand"
    elif swapped:
        early, late = swapped[0]
        expected += ", in the order of the deck"
        problem = f"the deck's hand {early.number} is printed before its hand {late.number}"
    else:
        return
    places = [(hand.answer or hand.cards)[-1].place for hand in reading.hands]
    yield Fault(
        Case(case.input, expected),
        reading.quote(places[:_MOST_LINES_QUOTED]),
        problem,
        TEN_HANDS,
        is_cut_short=HANDS in missing,
        is_excerpt=True,
        only_for_symptom=True,
    )


def _category_faults(case: Case, reading: Reading, kinds_of: KindsOfHand) -> Iterator[Fault]:
    finished = _finished_hands(reading)
    for at, hand in enumerate(reading.hands):
        if not hand.match or hand.is_named_rightly or hand.match.dealt not in finished:
            continue
        places = [one.place for one in hand.answer]
        got = reading.quote(places or [(line, 0) for line in _lines_around(reading, at)])
        tried = case._replace(involves=kinds_of(hand.match.dealt.ranking.cards))
        fault = _wrong_category(tried, hand.match.dealt, hand.answer, got)
        if hand.match.has_other_card:  # That is then the thing to fix, and not the category.
            fault = fault._replace(
                case=tried._replace(expected=_with_category(hand.match.dealt)),
                got=reading.quote([card.place for card in hand.cards] + places),
                problem=OTHER_CARDS,
            )
        yield fault._replace(is_cut_short=hand is reading.hands[-1] and not hand.answer)


def _with_category(hand: ReportHand) -> str:
    return f"{in_full(hand)}\n{hand.ranking.category}"


def _lines_around(reading: Reading, at: int) -> list[int]:
    """Return the indexes of the lines to quote for the hand at index `at`.

    They run from just above its cards to just below, without those of other hands' cards.
    """
    own = [card.place[0] for card in reading.hands[at].cards]
    others = {card.place[0] for hand in reading.hands for card in hand.cards}.difference(own)
    end = min(own[-1] + _LINES_AFTER_CARDS + 1, len(reading.lines))
    return [line for line in range(max(own[0] - 1, 0), end) if line not in others]


def _wrong_category(case: Case, hand: ReportHand, answer: Answer, got: str) -> Fault:
    """Return the fault for a hand whose category is wrong, missing or one of several.

    `case.involves` must be the kinds that this one hand tries. `got` is the output to quote.
    """
    ranking, said = hand.ranking, categories_in(answer)
    is_worded_alike = not has_mixed_wording(answer)
    if not said:
        problem = _NO_CATEGORY
    elif len(said) == 1:
        numbers = " ".join(map(str, hand.card_numbers))
        problem = f"the numbers {numbers} are {spell(ranking.cards)}: {ranking.description}"
    else:
        problem = "it names a second category for this hand, which has only one"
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
