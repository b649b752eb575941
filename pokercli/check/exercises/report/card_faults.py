"""The faults in the cards that a report names: their suits, their ranks and their numbers."""

from collections.abc import Iterator, Sequence

from pokercli.check.exercises.report.cards import NamedCard
from pokercli.check.exercises.report.matching import NUMBER, RANK, SUIT, CardMatch, HandMatch
from pokercli.check.exercises.report.reading import Reading
from pokercli.check.model import Case, Fault
from pokercli.core.cards import HAND_SIZE, RANK_LABELS
from pokercli.core.wording import counted, listed, quoted
from pokercli.exercises.deck import CARD_BY_NUMBER
from pokercli.exercises.report import ReportHand

CARD_KINDS = SUIT_NAMES, RANK_NAMES, CARD_NUMBERS = "suit-names", "rank-names", "card-numbers"
OTHER_CARDS = (
    "it has other cards than were dealt to this hand\n"
    "hand 1 is the first five numbers as they were read, hand 2 the next five, and so on"
)

_KIND_OF_PART = {SUIT: SUIT_NAMES, RANK: RANK_NAMES, NUMBER: CARD_NUMBERS}
_RULES = {
    SUIT: "the suit is the number divided by 13, rounded down: Spades, Hearts, Clubs, Diamonds",
    RANK: "the rank is the remainder of the number divided by 13: 0 is A, 1 is 2, and 12 is K",
    NUMBER: "each card has its number on the same line, just as that was read",
}
_NO_CARDS = 'no card is written like "J of Spades": print each as "Card number 10 : J of Spades"'


def card_faults(case: Case, reading: Reading) -> Iterator[Fault]:
    """Yield the faults in the cards of a report that has at least one hand."""
    if not any(hand.cards for hand in reading.hands):
        got = reading.quote([(line, 0) for line in range(reading.hands[0].answer[-1].line + 1)])
        for kind in CARD_KINDS:
            yield _fault(case, in_full(reading.report.hands[0]), got, _NO_CARDS, kind)
        return
    for hand in reading.hands:
        if not hand.match:
            continue
        is_cut_short = hand is reading.hands[-1] and hand.is_unfinished
        for kind, problem in _problems(hand.match).items():
            got = reading.quote([one.place for one in hand.cards or hand.answer])
            fault = _fault(case, in_full(hand.match.dealt), got, problem, kind)
            yield fault._replace(is_cut_short=is_cut_short)
    for card in reading.strays:
        yield _stray(case, reading, card)


def _fault(case: Case, expected: str, got: str, problem: str, kind: str) -> Fault:
    wrong = Case(case.input, expected)
    return Fault(wrong, got, problem, kind, is_excerpt=True, only_for_symptom=True)


def _problems(hand: HandMatch) -> dict[str, str]:
    """Return a message for each thing that is wrong with one hand's cards.

    The keys name the groups of cases that fail: `suit-names`, `rank-names` or `card-numbers`.
    """
    if len(hand.cards) != HAND_SIZE:
        problem = f"it named {counted(len(hand.cards), 'card')} for this hand, not 5"
        return dict.fromkeys(CARD_KINDS, problem)
    if hand.has_other_card:
        return dict.fromkeys(CARD_KINDS, OTHER_CARDS)
    problems = {}
    for part, kind in _KIND_OF_PART.items():
        if wrong := [match for match in hand.matches if part not in match.right]:
            problems[kind] = f"{_wrong_part(part, wrong)}\n{_RULES[part]}"
    return problems


def _wrong_part(part: str, wrong: list[CardMatch]) -> str:
    if part == NUMBER:
        return f"it lacks {listed(match.number for match in wrong)}"
    number, printed, _ = wrong[0]
    return f"number {number} is the {_in_words([number])}, not {quoted(printed.text)}"


def _stray(case: Case, reading: Reading, card: NamedCard) -> Fault:
    unused = reading.report.unused
    kind = SUIT_NAMES if card.rank in {CARD_BY_NUMBER[one].rank for one in unused} else RANK_NAMES
    expected = f"after the hands: nothing, or {_in_words(unused)}"
    problem = f"{quoted(card.text)} is in no hand: only the two unused cards may follow the hands"
    return _fault(case, expected, reading.quote([card.place]), problem, kind)


def _in_words(numbers: Sequence[int]) -> str:
    cards = [CARD_BY_NUMBER[number] for number in numbers]
    return ", ".join(f"{RANK_LABELS[card.rank]} of {card.suit.name.title()}" for card in cards)


def in_full(hand: ReportHand) -> str:
    """Return a title such as "hand 3:", and a line such as "10 : J of Spades" for each card."""
    cards = [f"{number} : {_in_words([number])}" for number in hand.card_numbers]
    return "\n".join([f"hand {hand.number}:", *cards])
