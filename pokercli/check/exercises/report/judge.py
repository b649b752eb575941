"""The faults in a report: in its number of hands, its categories and its cards.

A *fault* is one mistake in the output. A *kind* is a named group of decks that test one rule, such
as `flush`. A fault's *symptom* is the kind that the mistake belongs to, whichever deck showed it.
"""

from collections.abc import Iterator
from itertools import islice, pairwise

from pokercli.check.exercises.report.card_faults import card_faults, in_full
from pokercli.check.exercises.report.categories import misspelling
from pokercli.check.exercises.report.kinds import TEN_HANDS, kinds_tried_by
from pokercli.check.exercises.report.pairing import HandPair
from pokercli.check.exercises.report.printed import HANDS, STARS, UnreadableError
from pokercli.check.exercises.report.reading import Reader, Reading, read_report, right_report
from pokercli.check.model import PLAIN, Case, Fault
from pokercli.core.cards import HAND_SIZE, spell
from pokercli.core.rules import Category
from pokercli.core.wording import counted, listed, quoted
from pokercli.exercises.report import ReportHand, plain_report

MOST_LINES = 10_000  # A longer report is not read.

_MOST_LINES_QUOTED = 20
_LINES_OF_A_HAND = HAND_SIZE + 2
# What a near miss is made to be mistaken for.
_LURES = {Category.STRAIGHT, Category.FLUSH}
_NO_CATEGORY = 'no category is named for this hand: print its name, such as "Pair" or "High Card"'
_HOW_TO_CUT = "hand 1 is the first five numbers as they were read, hand 2 the next five, and so on"


def judge_report(case: Case, output: str, reader: Reader) -> list[Fault]:
    """Return the faults in a program's report on one deck."""
    try:
        reading = read_report(case.input, output, reader)
    except UnreadableError as error:
        return [unread_fault(case, output, str(error))]
    pairs = _finished_pairs(reading)
    if any(hand.cards for hand in reading.hands):
        for pair in pairs:
            if pair.has_other_card or len(pair.printed.cards) != HAND_SIZE:
                return [_not_the_dealt_cards(case, pair)]
    faults = list(_missing_extra_or_misplaced_hands(case, reading))
    for pair in pairs:
        faults += card_faults(case, pair)
        if not pair.is_named_rightly:
            is_cut_short = pair.printed is reading.hands[-1] and not pair.printed.categories
            faults.append(_wrong_category(case, pair)._replace(is_cut_short=is_cut_short))
    return faults


def unread_fault(case: Case, output: str, problem: str) -> Fault:
    """Return the fault of a report that is not judged, with one right hand as what is expected."""
    right = plain_report(right_report(case.input), align=False)
    expected = "\n".join([*islice(right, _LINES_OF_A_HAND), "(and so on, for ten hands)"])
    got = "\n".join(islice(filter(str.strip, output.split("\n")), _MOST_LINES_QUOTED))
    shown = Case(case.input, expected)
    return Fault(shown, got, problem, TEN_HANDS, is_garbled=True, is_excerpt=True)


def missing_hands(reading: Reading) -> list[ReportHand]:
    """Return the dealt hands that a report lacks, or stops within."""
    printed = [pair.dealt for pair in _finished_pairs(reading)]
    return [hand for hand in reading.report.hands if hand not in printed]


def _finished_pairs(reading: Reading) -> list[HandPair]:
    """Return the printed hands that stand for dealt ones, without the last if it is cut short."""
    pairs = reading.pairs
    return pairs[:-1] if pairs and pairs[-1].printed.is_unfinished else pairs


def _missing_extra_or_misplaced_hands(case: Case, reading: Reading) -> Iterator[Fault]:
    """Yield a fault if a dealt hand is missing or out of order, or if another is printed."""
    missing = missing_hands(reading)
    # A few cards with no category, such as the two unused ones, are not a hand.
    hands = [hand for hand in reading.hands if not hand.is_unfinished]
    extra = len(hands) - sum(not pair.printed.is_unfinished for pair in reading.pairs)
    numbers = [pair.dealt.number for pair in reading.pairs]
    swapped = [(one, other) for one, other in pairwise(numbers) if one > other]
    expected = "ten hands"
    if missing:
        expected += f", with {_with_category(missing[0])}"
        which = listed(hand.number for hand in missing)
        which = f"hand {which} is" if len(missing) == 1 else f"hands {which} are"
        problem = f"it printed {counted(HANDS - len(missing), 'hand')} of the ten: {which} missing"
        if extra:
            problem += f", and it printed {counted(extra, 'other')}"
    elif extra:
        problem = f"it printed {HANDS + extra} hands, not ten: the last two cards make no hand"
    elif swapped:
        early, late = swapped[0]
        expected += ", in the order of the deck"
        problem = f"the deck's hand {early} is printed before its hand {late}"
    else:
        return
    last_lines = [(hand.card_lines + hand.answer_lines)[-1] for hand in reading.hands]
    yield Fault(
        Case(case.input, expected),
        "\n".join(last_lines[:_MOST_LINES_QUOTED]),
        problem,
        TEN_HANDS,
        is_cut_short=reading.report.hands[-1] in missing,
        is_excerpt=True,
        only_for_symptom=True,
    )


def _not_the_dealt_cards(case: Case, pair: HandPair) -> Fault:
    """Return the fault of a hand with other cards, which leaves the rest of its deck unjudged."""
    hand = pair.printed
    problem = "it has other cards than were dealt to this hand"
    if len(hand.cards) != HAND_SIZE:
        problem = f"it printed {counted(len(hand.cards), 'card')} for this hand, not 5"
    got = "\n".join(dict.fromkeys(hand.card_lines + hand.answer_lines))
    shown = Case(case.input, _with_category(pair.dealt))
    problem = f"{problem}\n{_HOW_TO_CUT}"
    return Fault(shown, got, problem, TEN_HANDS, is_garbled=True, is_excerpt=True)


def _with_category(hand: ReportHand) -> str:
    return f"{in_full(hand)}\n{hand.ranking.category}"


def _wrong_category(case: Case, pair: HandPair) -> Fault:
    """Return the fault of a hand whose category is wrong, missing or one of several."""
    dealt, hand = pair.dealt, pair.printed
    category, kinds = dealt.ranking.category, kinds_tried_by(dealt.ranking.cards)
    shown = Case(case.input, f"hand {dealt.number}: {category}", kinds)
    got = "\n".join(hand.answer_lines or hand.card_lines)
    fault = Fault(shown, got, _problem_with_category(pair), is_excerpt=True)
    if not kinds:
        return fault._replace(symptom=PLAIN, only_for_symptom=True)
    if category is Category.HIGH_CARD and _LURES.isdisjoint(hand.categories):
        return fault._replace(symptom=PLAIN)
    return fault._replace(symptom=min(kinds)) if len(kinds) == 1 else fault


def _problem_with_category(pair: HandPair) -> str:
    ranking, said = pair.dealt.ranking, pair.printed.categories
    if len(said) > 1:
        advice = "; is there an if where else if is needed?" if ranking.category in said else ""
        return f"it names a second category for this hand, which has only one{advice}"
    for line in pair.printed.answer_lines:
        if line.startswith(STARS) and (close := misspelling(line)):
            return f'{quoted(close[0])} is a misspelling of "{close[1]}"'
    if not said:
        return _NO_CATEGORY
    numbers = " ".join(map(str, pair.dealt.card_numbers))
    return f"the numbers {numbers} are {spell(ranking.cards)}: {ranking.description}"
