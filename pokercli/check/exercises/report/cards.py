"""Finding the cards that a report names, and sharing them out among its hands."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from pokercli.core.cards import DECK, HAND_SIZE, Card
from pokercli.core.errors import PokerError
from pokercli.core.notation import parse_cards

Place = tuple[int, int]  # A line and a column.

_IN_WORDS = r"(?i:(?<!\w)\w{1,9} +of +(?:spade|heart|club|diamond)s?\b)"
_IN_SHORT = r"(?<!\w)(?:[0-9]{1,2}|[TJQKA])(?: ?[♠-♧]|[CDHScdhs]\b)"
ANY_CARD = re.compile(f"{_IN_WORDS}|{_IN_SHORT}")

_NOTATIONS = re.compile(_IN_WORDS), re.compile(_IN_SHORT)
_NUMBER_BEFORE = re.compile(r"card +number\W{0,9}?(-?[0-9]{1,9})\W{1,9}$", re.IGNORECASE)
_NUMBER_REACH = 40
_FIRST_HEADING = re.compile(r"\b(hand|player)\W{0,9}(number\W{1,9})?1\b", re.IGNORECASE)
_FEWEST_CARDS = 10  # Fewer are only mentioned in passing.
_MOST_CARDS = 500


class NamedCard(NamedTuple):
    text: str
    card: Card | None  # None if the text is no card, as in "14 of Spades".
    number: int | None  # That in "Card number 10 : J of Spades".
    place: Place


class Sharing(NamedTuple):
    hands: list[list[NamedCard]]
    rest: list[NamedCard]


def named_cards(lines: list[str], categories: Sequence[Place]) -> list[NamedCard]:
    """The cards, in the report's usual notation, but for those that only describe a category."""
    first_category = dict(reversed(categories))
    text = "\n".join(lines)
    notation = max(_NOTATIONS, key=lambda one: len(one.findall(text)))
    cards: list[NamedCard] = []
    for number, line in enumerate(lines):
        found = list(notation.finditer(line))[:_MOST_CARDS]
        before = [one for one in found if one.start() < first_category.get(number, len(line))]
        # After a category, five cards are a hand, as in "Pair: 2C 2D 5H 9S KD".
        kept = found if len(found) - len(before) >= HAND_SIZE else before
        cards += [_named(one, number) for one in kept]
        if len(cards) > _MOST_CARDS:
            break
    return cards if len(cards) >= _FEWEST_CARDS else []


def _named(match: re.Match[str], line: int) -> NamedCard:
    text = match[0]
    lead = match.string[max(match.start() - _NUMBER_REACH, 0) : match.start()]
    number = _NUMBER_BEFORE.search(lead)
    return NamedCard(text, _card(text), int(number[1]) if number else None, (line, match.start()))


@lru_cache(maxsize=_MOST_CARDS)  # Every report names the same cards, and words are slow to read.
def _card(text: str) -> Card | None:
    try:
        (card,) = parse_cards(re.sub(" (?=[♠-♧])", "", text))
    except PokerError:
        return None
    return card


def sharings(cards: list[NamedCard], lines: list[str], answers: list[Place]) -> Iterator[Sharing]:
    """Each way in which a layout may give cards to the hands whose categories are at `answers`."""
    heading = next((at for at, line in enumerate(lines) if _FIRST_HEADING.search(line)), 0)
    after_heading = [card for card in cards if card.place[0] >= heading]
    # Above the hands there may be a banner, or a list of the whole deck.
    for own in (cards, after_heading, cards[len(DECK) :]):
        above = [(-1, 0), *((line + 1, 0) for line, _ in answers)]
        below = [*((line, 0) for line, _ in answers), (len(lines), 0)]
        for borders in (above, below):
            hands = [[one for one in own if a <= one.place < b] for a, b in pairwise(borders)]
            yield Sharing(hands, [one for one in own if one.place >= borders[-1]])
        used = HAND_SIZE * len(answers)
        yield Sharing([own[at : at + HAND_SIZE] for at in range(0, used, HAND_SIZE)], own[used:])
