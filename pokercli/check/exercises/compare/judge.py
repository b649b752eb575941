"""Reading an evaluator's answer, and saying why it is wrong."""

import re

from pokercli.check.exercises.difference import difference, is_garbled
from pokercli.check.model import Case, Fault
from pokercli.core.games import FULL_BOARD, HOLDEM
from pokercli.core.notation import parse_text
from pokercli.core.showdown import settle

_ANSWERS = {
    answer: re.compile(rf"\s*({answer}\s*$|({beginnings})(?![\w-]))", re.IGNORECASE)
    for answer, beginnings in {
        "1": "(black|hand 1|player 1) wins",
        "2": "(white|hand 2|player 2) wins",
        "tie": "tie|hands 1 and 2 tie",
    }.items()
}


def judge_answer(case: Case, got: str) -> list[Fault]:
    if is_garbled(got):
        return [Fault(case, got, difference(case.expected, got), is_garbled=True)]
    if _ANSWERS[case.expected].match(got):
        return []
    if answer_in(got):
        return [Fault(case, got, _reason(case.input))]
    problem = 'the answer is 1, 2 or tie, or begins like "Black wins" or "Player 1 wins"'
    return [Fault(case, got, difference(case.expected, got) or problem)]


def answer_in(line: str) -> str:
    """Return the answer that a line gives: 1, 2, tie, or nothing."""
    return next((answer for answer, wording in _ANSWERS.items() if wording.match(line)), "")


def _reason(line: str) -> str:
    """Return the reason that `poker compare` gives for the result of a case."""
    cards = parse_text(line)
    board = cards[-FULL_BOARD:] if len(cards) == 2 * HOLDEM.dealt + FULL_BOARD else ()
    size = (len(cards) - len(board)) // 2
    hands = [cards[:size], cards[size : 2 * size]]
    return settle(hands, board, HOLDEM, separate_decks=False).reason
