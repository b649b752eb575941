"""A deck cut into hands, and its plain and JSON reports."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from pokercli.core.cards import HAND_SIZE, RANK_LABELS
from pokercli.core.errors import UsageError
from pokercli.core.ranking import Ranking, evaluate
from pokercli.core.rules import Category
from pokercli.core.showdown import winners_among
from pokercli.core.wording import quoted
from pokercli.exercises.deck import CARD_BY_NUMBER, PROMPT, as_deck

_RULE = "*" * 44


class ReportHand(NamedTuple):
    number: int
    card_numbers: Sequence[int]
    ranking: Ranking


class Report(NamedTuple):
    name: str | None
    deck: Sequence[int]
    hands: list[ReportHand]
    unused: Sequence[int]
    winners: tuple[int, ...]


def report(deck: str | Iterable[int], *, name: str | None = None, align: bool = False) -> str:
    """Return what `poker report` prints for a deck, with a line end after every line.

    The deck is the numbers 0 to 51 in any order, or text in any form that the command reads.

    >>> print(report(range(52), name="Ada", align=True))  # doctest: +ELLIPSIS
    Submitted by : Ada
    enter your 52 number : 0 1 2 3 4 5 ... 50 51
    Hand # 1
    Card number  0 :  A of Spades
    Card number  1 :  2 of Spades
    Card number  2 :  3 of Spades
    Card number  3 :  4 of Spades
    Card number  4 :  5 of Spades
    ******************************************** Straight flush
    Hand # 2
    ...
    """
    if name is not None:
        check_name(name)
    lines = plain_report(build_report(as_deck(deck), name), align=align)
    return "".join(f"{line}\n" for line in lines)


def check_name(name: str) -> None:
    """Raise an error if a name has a line break or another control character in it."""
    if not isinstance(name, str):
        raise UsageError(f"expected a name as text, not {type(name).__name__}")
    if any(unicodedata.category(character) in ("Cc", "Zl", "Zp") for character in name):
        raise UsageError(f"the name {quoted(name)} has a control character in it")


def build_report(deck: Sequence[int], name: str | None = None) -> Report:
    used = len(deck) - len(deck) % HAND_SIZE
    cuts = [deck[start : start + HAND_SIZE] for start in range(0, used, HAND_SIZE)]
    hands = [
        ReportHand(number, cut, evaluate([CARD_BY_NUMBER[card_number] for card_number in cut]))
        for number, cut in enumerate(cuts, 1)
    ]
    return Report(name, deck, hands, deck[used:], winners_among([hand.ranking for hand in hands]))


def plain_report(dealt: Report, *, align: bool) -> Iterator[str]:
    if dealt.name is not None:
        yield f"Submitted by : {dealt.name}"
        yield PROMPT + " ".join(map(str, dealt.deck))
    width = 2 if align else 1
    for hand in dealt.hands:
        yield f"Hand # {hand.number}"
        for number, card in zip(hand.card_numbers, hand.ranking.cards, strict=True):
            rank, suit = RANK_LABELS[card.rank], card.suit.name.title()
            yield f"Card number {number:>{width}} : {rank:>{width}} of {suit}"
        category = hand.ranking.category
        # The required format spells this one category with two capitals.
        yield f"{_RULE} {'High Card' if category is Category.HIGH_CARD else category}"


def report_json(dealt: Report) -> dict[str, object]:
    return {
        "name": dealt.name,
        "hands": [
            {"number": hand.number, "card_numbers": hand.card_numbers, **hand.ranking.to_dict()}
            for hand in dealt.hands
        ],
        "unused": dealt.unused,
        "winners": dealt.winners,
    }
