"""Finding the cards that a report names, and the numbers that it prints with them."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from pokercli.core.cards import ACE_TO_KING, DECK, HAND_SIZE, Card, Rank, Suit
from pokercli.core.errors import PokerError
from pokercli.core.notation import parse_cards
from pokercli.exercises.deck import CARD_BY_NUMBER

Place = tuple[int, int]  # A line and a column.
Numbers = frozenset[int]

MOST_OF_A_HAND = 3

_IN_WORDS = r"(?i:(?<!\w)\w{1,9} +of +(?:spade|heart|club|diamond)s?\b)"
# "5 ♣" is a card, but in "♠5 ♣4" each symbol belongs to the rank after it.
_IN_SHORT = r"(?<!\w)(?:[0-9]{1,2}|[TJQKA])(?:[♠-♧]| [♠-♧](?!\w)|[CDHScdhs]\b)"
ANY_CARD = re.compile(f"{_IN_WORDS}|{_IN_SHORT}")

# A rank, and any word for its suit. That could be prose too, as in "2 of them".
_RANK_WORD = "[0-9]{1,2}|[TJQKA]|" + "|".join(rank.name for rank in Rank)
_MISSPELT = rf"{_IN_WORDS}|(?i:(?<!\w)(?:{_RANK_WORD}) +of +(?!a\b|kind)[^\W\d]\w*)"
_NOTATIONS = {
    False: (re.compile(_IN_WORDS), re.compile(_IN_SHORT)),
    True: (re.compile(_MISSPELT), re.compile(_IN_SHORT)),
}
_ANY_SUIT = re.compile("spade|heart|club|diamond|[♠-♧]", re.IGNORECASE)
_NUMBER = re.compile(r"(?:(?<![\w-])-)?[0-9]{1,9}")
_FACE_AS_NUMBER = re.compile(r"(1|11|12|13)(?![0-9])")
_NUMBER_OF_CARD = {card: number for number, card in enumerate(CARD_BY_NUMBER)}
_MOST_CARDS = 500  # No report has more, and a flood of them would be slow to read.


class NamedCard(NamedTuple):
    """A card as a report names it. A rank or suit that does not exist, such as 14, is None."""

    text: str
    rank: Rank | None
    suit: Suit | None
    place: Place
    numbers: Numbers = frozenset()  # Those that are printed beside it.

    @property
    def card(self) -> Card | None:
        return None if self.rank is None or self.suit is None else Card(self.rank, self.suit)

    @property
    def name(self) -> Card | str:
        """A key for comparing two mentions: the `Card` or, if misspelt, its lower-case text."""
        return self.card or self.text.lower()

    @property
    def number_by_name(self) -> int | None:
        """The number that the exercise gives to a card of this name."""
        return _NUMBER_OF_CARD[card] if (card := self.card) else None

    @property
    def has_own_number(self) -> bool:
        """Whether this card's number in the exercise is among the numbers printed beside it."""
        return self.number_by_name in self.numbers


def named_cards(
    lines: list[str], categories: Sequence[Place], *, misspelt: bool
) -> list[NamedCard]:
    """Return the cards that a report names, in whichever notation it uses most.

    The notations are words, as in "J of Spades", and short, as in "JS". `categories` has the line
    and column of each category in the report. A card that only describes a category, as in "Flush
    to the A of Spades", is left out. With `misspelt`, "7 of Dimonds" is a card too.
    """
    first_category = dict(reversed(categories))
    text = "\n".join(lines)
    notation = max(_NOTATIONS[misspelt], key=lambda one: len(one.findall(text)))
    cards: list[NamedCard] = []
    for number, line in enumerate(lines):
        found = list(notation.finditer(line))[:_MOST_CARDS]
        before = [one for one in found if one.start() < first_category.get(number, len(line))]
        # After a category, five cards are a hand, as in "Pair: 2C 2D 5H 9S KD".
        kept = found if len(found) - len(before) >= HAND_SIZE else before
        cards += [NamedCard(one[0], *_rank_and_suit(one[0]), (number, one.start())) for one in kept]
        if len(cards) > _MOST_CARDS:
            break
    return cards


def has_traces_of_cards(lines: list[str]) -> bool:
    """Whether a report has so many suits or card numbers that it must be printing cards somehow."""
    suits = sum(len(_ANY_SUIT.findall(line)) for line in lines)
    numbers: set[int] = set()
    for on_line in map(_numbers_in, lines):
        if not _is_deck_printed_back(on_line):
            numbers |= on_line
    return max(suits, len(numbers)) > len(DECK) / 2


def _is_deck_printed_back(numbers: Numbers) -> bool:
    """Whether numbers that stand together are so many that they repeat the program's input."""
    return len(numbers) >= len(ACE_TO_KING)


def with_numbers(
    cards: list[NamedCard], lines: list[str], dealt: Numbers
) -> tuple[list[NamedCard], list[Numbers]]:
    """Return the cards with the numbers beside each, and the report's rows of numbers.

    A *row* is a few numbers with no card between them, and may hold those of a whole hand.
    """
    on_line = defaultdict(list)
    for card in cards:
        on_line[card.place[0]].append(card)
    gaps = [_numbers_in_gaps(line, on_line.get(at, [])) for at, line in enumerate(lines)]
    rows = [
        gap
        for line in gaps
        for gap in line
        if len(gap) >= MOST_OF_A_HAND and not _is_deck_printed_back(gap)
    ]
    # Where cards and numbers take turns on a line, either may come first.
    before, after = (
        [numbers for at in on_line for numbers in _beside_each_card(gaps[at], is_before)]
        for is_before in (True, False)
    )
    beside = max(before, after, key=lambda side: len(dealt & frozenset().union(*side)))
    return [card._replace(numbers=own) for card, own in zip(cards, beside, strict=True)], rows


def _numbers_in_gaps(line: str, cards: list[NamedCard]) -> list[Numbers]:
    """Return the numbers before a line's first card, between each two, and after the last."""
    starts = [0, *(card.place[1] + len(card.text) for card in cards)]
    ends = [*(card.place[1] for card in cards), len(line)]
    return [_numbers_in(line[start:end]) for start, end in zip(starts, ends, strict=True)]


def _beside_each_card(gaps: list[Numbers], is_before: bool) -> list[Numbers]:
    """Return, for each card on a line, the printed numbers that may belong to it.

    `gaps` has the numbers before the first card, between each two cards, and after the last. If
    there are numbers between every two cards, each card gets those just before it (with
    `is_before`) or just after it. Otherwise each gets all of the line's numbers, or none if they
    are too few.
    """
    cards, between = len(gaps) - 1, gaps[1:-1]
    if between and all(between):
        return gaps[:-1] if is_before else gaps[1:]
    numbers = frozenset().union(*gaps)
    # Too few numbers are something else, as in "Hand 2: 2C 2D 5H 9S KD".
    return [numbers if 2 * len(numbers) > cards else frozenset()] * cards


@lru_cache(_MOST_CARDS)  # A program's reports have most of their text in common.
def _numbers_in(text: str) -> Numbers:
    return frozenset(map(int, _NUMBER.findall(ANY_CARD.sub(" ", text))))


@lru_cache(_MOST_CARDS)
def _rank_and_suit(text: str) -> tuple[Rank | None, Suit | None]:
    if in_words := re.fullmatch(r"(\w+) +of +(\w+)", text, re.IGNORECASE):
        ranked, suited = _card(f"{in_words[1]} of spades"), _card(f"ace of {in_words[2]}")
    else:
        text = text.replace(" ", "")
        ranked, suited = _card(text), _card(f"A{text[-1]}")
    # Our own notation takes 11 for the jack, but the exercise asks for its name.
    rank = ranked.rank if ranked and not _FACE_AS_NUMBER.match(text) else None
    return rank, suited.suit if suited else None


def _card(text: str) -> Card | None:
    try:
        return parse_cards(text)[0]
    except PokerError:
        return None
