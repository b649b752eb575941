"""Finding the ten hands in a report, whatever its layout."""

import re
from collections.abc import Callable, Sequence

from pokercli.check.kinds import Case, Fault
from pokercli.core.cards import HAND_SIZE, RANK_LABELS, Card, spell
from pokercli.core.errors import PokerError
from pokercli.core.notation import parse_cards
from pokercli.core.rules import Category
from pokercli.core.wording import counted, has_stray_bytes
from pokercli.exercises.report import Hand, build_report

SUIT_NAMES, RANK_NAMES = "suit-names", "rank-names"

_SPELLINGS = {category: category.lower() for category in Category} | {
    Category.ROYAL_FLUSH: "royal (?:straight )?flush",
    Category.FOUR_OF_A_KIND: "(?:four|4) of (?:a )?kind|quads",
    Category.THREE_OF_A_KIND: "(?:three|3) of (?:a )?kind|trips",
    Category.TWO_PAIR: r"two pairs?|2 pairs|(?<=[:*]\s)2 pair",  # But not "Hand 2 Pair".
    Category.PAIR: "(?:one )?pair",
    Category.HIGH_CARD: "high(?:est)? card|no pair",
}
_GROUPS = "|".join(f"({text.replace(' ', '[ _-]*')})" for text in _SPELLINGS.values())
_CATEGORY = re.compile(f"(?<![a-z])(?:{_GROUPS})(?![a-z])", re.IGNORECASE)
_CARD = re.compile(r"\b\w{1,9} +of +(?:spade|heart|club|diamond)s?\b", re.IGNORECASE)
_COLOUR = re.compile(r"\x1b\[[0-9;]*m")


def judge_report(
    case: Case, output: str, involves: Callable[[Sequence[Card]], frozenset[str]]
) -> list[Fault]:
    hands = build_report([int(number) for number in case.input.split()]).hands
    text = _COLOUR.sub("", output)
    named = _categories(text, len(hands))
    if len(named) != len(hands):
        problem = f"it named {counted(len(named), 'hand')} by category, not ten"
        problem += "; it also printed bytes that are not UTF-8" * has_stray_bytes(text)
        whole = Case(case.input, ", ".join(hand.ranking.category for hand in hands))
        return [Fault(whole, ", ".join(named) or output, problem, is_garbled=True)]
    faults = []
    for hand, category in zip(hands, named, strict=True):
        ranking, title = hand.ranking, f"hand {hand.number}"
        if category is not ranking.category:
            wrong = Case(case.input, f"{title}: {ranking.category}", involves(ranking.cards))
            problem = f"{_numbered(hand)} {spell(ranking.cards)}: {ranking.description}"
            faults.append(Fault(wrong, f"{title}: {category}", problem))
    if len(cards := _CARD.findall(text)) == len(hands) * HAND_SIZE:
        for hand in hands:
            faults += _misnamed(case, hand, cards[(hand.number - 1) * HAND_SIZE :][:HAND_SIZE])
    return faults


def _categories(text: str, wanted: int) -> list[Category]:
    """All that are named or, if that is too many, the first of each line: it may be explained."""
    lines = [list(_CATEGORY.finditer(line)) for line in text.split("\n") if line]
    found = [match for line in lines for match in line]
    if len(firsts := [line[0] for line in lines if line]) == wanted:
        found = firsts
    return [list(Category)[(match.lastindex or 1) - 1] for match in found]


def _numbered(hand: Hand) -> str:
    return f"the numbers {' '.join(map(str, hand.card_numbers))} are"


def _misnamed(case: Case, hand: Hand, names: list[str]) -> list[Fault]:
    """The cards may come in any order."""
    cards = hand.ranking.cards
    read = sorted(card for name in names for card in _card_named(name))
    if read == sorted(cards):
        return []
    is_suit = [card.rank for card in read] == sorted(card.rank for card in cards)
    rule = "// 13 gives the suit" if is_suit else "% 13 gives the rank, with 0 for the ace"
    right = ", ".join(f"{RANK_LABELS[card.rank]} of {card.suit.name.title()}" for card in cards)
    wrong = Case(case.input, f"hand {hand.number}: {right}")
    got, problem = (
        f"hand {hand.number}: {', '.join(names)}",
        f"{_numbered(hand)} those cards: n {rule}",
    )
    return [Fault(wrong, got, problem, SUIT_NAMES if is_suit else RANK_NAMES)]


def _card_named(name: str) -> tuple[Card, ...]:
    try:
        return parse_cards(name)
    except PokerError:
        return ()
