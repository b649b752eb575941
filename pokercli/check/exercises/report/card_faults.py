"""The faults in the cards that a report prints: their suits, their ranks and their numbers."""

from collections.abc import Iterator

from pokercli.check.exercises.report.kinds import CARD_KINDS, CARD_NUMBERS, RANK_NAMES, SUIT_NAMES
from pokercli.check.exercises.report.pairing import NUMBER, RANK, SUIT, CardPair, HandPair
from pokercli.check.model import Case, Fault
from pokercli.core.cards import RANK_LABELS
from pokercli.core.wording import listed, quoted
from pokercli.exercises.deck import CARD_BY_NUMBER
from pokercli.exercises.report import ReportHand

_KIND_OF_PART = {SUIT: SUIT_NAMES, RANK: RANK_NAMES, NUMBER: CARD_NUMBERS}
_RULES = {
    SUIT: "the suit is the number divided by 13, rounded down: Spades, Hearts, Clubs, Diamonds",
    RANK: "the rank is the remainder of the number divided by 13: 0 is A, 1 is 2, and 12 is K",
    NUMBER: "each card has its number on the same line, just as that was read",
}
_NO_CARDS = 'no card is printed: print each like "Card number 10 : J of Spades"'


def card_faults(case: Case, pair: HandPair) -> Iterator[Fault]:
    """Yield a fault for each kind about cards that one hand fails."""
    hand = pair.printed
    problems = {} if hand.cards else dict.fromkeys(CARD_KINDS, _NO_CARDS)
    for part, kind in _KIND_OF_PART.items():
        if wrong := [card for card in pair.cards if part not in card.right]:
            problems[kind] = f"{_wrong_part(part, wrong)}\n{_RULES[part]}"
    for kind, problem in problems.items():
        got = "\n".join(dict.fromkeys(hand.card_lines or hand.answer_lines))
        shown = Case(case.input, in_full(pair.dealt))
        yield Fault(shown, got, problem, kind, is_excerpt=True, only_for_symptom=True)


def in_full(hand: ReportHand) -> str:
    """Return a title such as "hand 3:", and a line such as "10 : J of Spades" for each card."""
    cards = [f"{number} : {_in_words(number)}" for number in hand.card_numbers]
    return "\n".join([f"hand {hand.number}:", *cards])


def _wrong_part(part: str, wrong: list[CardPair]) -> str:
    if part == NUMBER:
        return f"it lacks {listed(card.number for card in wrong)}"
    number, printed = wrong[0]
    return f"number {number} is the {_in_words(number)}, not {quoted(printed.text)}"


def _in_words(number: int) -> str:
    card = CARD_BY_NUMBER[number]
    return f"{RANK_LABELS[card.rank]} of {card.suit.name.title()}"
