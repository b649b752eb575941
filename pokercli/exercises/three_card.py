"""Three Card Poker: the numbering, 1 to 52, and the scores."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from pokercli.core.cards import ACE_TO_KING, Card, Suit, spell
from pokercli.core.errors import HandError, NotationError
from pokercli.core.fields import Field, cells_of, headers_of, record_of
from pokercli.core.notation import BRACKETS, leading_cards, parse_cards
from pokercli.core.rules import THREE_CARD, Category, Rules, judge
from pokercli.core.wording import counted, excerpt, look_alike_note, quoted
from pokercli.exercises.numbering import WORD, as_integer, card_number, cards_in_order
from pokercli.exercises.three_card_blocks import quick_scores
from pokercli.text.job import Form, Job, Shortcut

# The exercise plays the ace low, where casinos also take Q-K-A for a straight.
ACE_LOW = replace(THREE_CARD, runs_along=ACE_TO_KING)
RULES = {"ace-low": ACE_LOW, "casino": THREE_CARD}

_CARD_BY_NUMBER = dict(
    enumerate(cards_in_order(Suit.CLUBS, Suit.DIAMONDS, Suit.HEARTS, Suit.SPADES), start=1)
)
POINTS = {
    Category.STRAIGHT_FLUSH: 10,
    Category.THREE_OF_A_KIND: 8,
    Category.STRAIGHT: 7,
    Category.FLUSH: 5,
    Category.PAIR: 3,
    Category.HIGH_CARD: 1,
}
_DIGITS = re.compile("-?[0-9]+")
_USUAL_NUMBERS = {str(number): number for number in _CARD_BY_NUMBER}
_MOST_WORDS = 100
_judge = cache(judge)


class Score(NamedTuple):
    """A hand's cards and category, or else the reason why its numbers are not a hand."""

    cards: tuple[Card, ...] = ()
    category: Category | None = None
    fault: str = ""

    @property
    def points(self) -> int:
        return POINTS[self.category] if self.category else 0

    def explanation(self) -> str:
        if self.category:
            return f"{spell(self.cards)}: {self.category} scores {self.points}"
        return f"{self.fault}, so the score is 0"

    def to_dict(self) -> dict[str, object]:
        return record_of(self, _FIELDS)


_FIELDS: list[Field[Score]] = [
    Field("cards", lambda score: [str(card) for card in score.cards] or None, cell=None),
    Field("category", lambda score: score.category, cell=None),
    Field("score", lambda score: score.points),
]


def calculate(card1: int, card2: int, card3: int) -> int:
    """Score three card numbers with the ace low; 0 if one is repeated or is not 1 to 52.

    >>> calculate(1, 2, 3), calculate(34, 2, 50), calculate(-1, 2, 3)
    (10, 1, 0)
    """
    given = {"card1": card1, "card2": card2, "card3": card3}
    numbers = [(name, as_integer(number)) for name, number in given.items()]
    return _score_numbers(numbers, ACE_LOW).points


def score_line(line: str, rules: Rules) -> Score:
    """Score a line of three numbers, or of three cards in free notation."""
    words = WORD.findall(line)
    if len(words) > _MOST_WORDS:
        _check_count(len(words), "word")
    return _score(
        [(word, _USUAL_NUMBERS.get(word) or card_number(word)) for word in words], line, rules
    )


class ThreeCardJob(Job[Score]):
    def __init__(self, rules: Rules) -> None:
        self._rules = rules

    def read_arguments(self, arguments: Sequence[str]) -> Score:
        if len(arguments) == 1:
            return self.read(arguments[0])
        # A comma within an argument splits nothing, as it may be a decimal comma.
        bare = filter(None, (argument.strip(",;" + BRACKETS) for argument in arguments))
        words = [(word, card_number(word) if _DIGITS.fullmatch(word) else None) for word in bare]
        return _score(words, " ".join(arguments), self._rules)

    def read(self, line: str) -> Score:
        return score_line(line, self._rules)

    def line(self, result: Score) -> str:
        return str(result.points)

    def headers(self, chosen: list[str]) -> list[str]:
        return headers_of(_FIELDS)

    def cells(self, result: Score, chosen: list[str]) -> list[str]:
        return cells_of(result, _FIELDS)

    def remark(self, result: Score) -> str:
        return result.explanation()

    def shortcut(self, form: Form) -> Shortcut | None:
        # JSON lists the cards in their order, which the fast path does not keep.
        return self.shortcut_for_cells(self.line) if form == "plain" else None

    def shortcut_for_cells(self, render: Callable[[Score], str] | None) -> Shortcut | None:
        return quick_scores(lambda line: render(self.read(line))) if render else None


def _score(words: Sequence[tuple[str, int | None]], text: str, rules: Rules) -> Score:
    """Score the words if all are numbers, or else read the text as cards and score those.

    Each word comes with its value as a number, or None.
    """
    numbers = [(word, number) for word, number in words if number is not None]
    if len(numbers) == len(words):
        _check_count(len(words), "number")
        return _score_numbers(numbers, rules)
    try:
        cards = parse_cards(text)
    except NotationError:
        read = list(leading_cards(text))
        if not any(whole for _, _, whole in read):
            raise _first_non_number(text, words) from None
        if numbers and all(whole or _DIGITS.fullmatch(word) for word, _, whole in read):
            raise NotationError("names and numbers do not mix: give three of either") from None
        raise
    _check_count(len(cards), "card")
    return _score_cards(cards, rules)


def _first_non_number(text: str, words: Sequence[tuple[str, int | None]]) -> NotationError:
    """Return the error for the first word that is not a number, with its column."""
    start = 0
    for word, number in words:
        start = text.index(word, start)
        if number is None:
            break
        start += len(word)
    reason = f"{quoted(word)} is neither a whole number nor a card{look_alike_note(word)}"
    return NotationError(reason, column=start + 1)


def _check_count(count: int, noun: str) -> None:
    if count != THREE_CARD.size:
        raise HandError(f"found {counted(count, noun)}, but a hand has 3")


def _score_numbers(numbers: Iterable[tuple[str, int]], rules: Rules) -> Score:
    """Score three card numbers, each given as (text, value).

    If one is repeated or is no card, the score is 0, and its `fault` quotes that number's text.
    """
    cards: list[Card] = []
    for word, number in numbers:
        card = _CARD_BY_NUMBER.get(number)
        if card is None:
            return Score(fault=f"{excerpt(word)} is no card: cards are numbered 1 to 52")
        if card in cards:
            return Score(fault=f"{excerpt(word)} ({card}) is repeated")
        cards.append(card)
    return _score_cards(tuple(cards), rules)


def _score_cards(cards: tuple[Card, ...], rules: Rules) -> Score:
    one, two, three = cards
    suited = one.suit == two.suit == three.suit
    return Score(cards, _judge((one.rank, two.rank, three.rank), suited, rules)[0])
