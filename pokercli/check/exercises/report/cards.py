"""Finding the cards that a report names, and sharing them out among its hands."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from pokercli.core.cards import DECK, HAND_SIZE, Card, Rank, Suit
from pokercli.core.errors import PokerError
from pokercli.core.notation import parse_cards

Place = tuple[int, int]  # A line and a column.

_IN_WORDS = r"(?i:(?<!\w)\w{1,9} +of +(?:spade|heart|club|diamond)s?\b)"
_IN_SHORT = r"(?<!\w)(?:[0-9]{1,2}|[TJQKA])(?: ?[♠-♧]|[CDHScdhs]\b)"
ANY_CARD = re.compile(f"{_IN_WORDS}|{_IN_SHORT}")

# A rank, and any word for its suit. That could be prose too, as in "2 of them".
_RANK_WORD = "[0-9]{1,2}|[TJQKA]|" + "|".join(rank.name for rank in Rank)
_MISSPELT = rf"{_IN_WORDS}|(?i:(?<!\w)(?:{_RANK_WORD}) +of +(?!a\b|kind)[^\W\d]\w*)"
_NOTATIONS = {
    False: (re.compile(_IN_WORDS), re.compile(_IN_SHORT)),
    True: (re.compile(_MISSPELT), re.compile(_IN_SHORT)),
}
_FACE_AS_NUMBER = re.compile(r"(1|11|12|13)(?![0-9])")
_FACE_AS_LETTER = re.compile("[AJQK]", re.IGNORECASE)
_LONGEST_QUOTE = 100
_FIRST_HEADING = re.compile(r"\b(hand|player)\W{0,9}(number\W{1,9})?1\b", re.IGNORECASE)
_FEWEST_CARDS = 10  # Fewer are only mentioned in passing.
_MOST_CARDS = 500


class NamedCard(NamedTuple):
    """A card as a report names it. A part that is none, as in "14 of Spades", is None."""

    text: str
    rank: Rank | None
    suit: Suit | None
    place: Place

    @property
    def card(self) -> Card | None:
        return None if self.rank is None or self.suit is None else Card(self.rank, self.suit)


class Sharing(NamedTuple):
    hands: list[list[NamedCard]]
    rest: list[NamedCard]


def named_cards(
    lines: list[str], categories: Sequence[Place], *, misspelt: bool
) -> list[NamedCard]:
    """The cards, in the report's usual notation, but for those that only describe a category.

    With `misspelt`, text such as "7 of Dimonds" counts as a card too.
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
    if len(cards) < _FEWEST_CARDS:
        return []
    if not any(_FACE_AS_LETTER.match(one.text) for one in cards):
        return cards
    # Beside J, Q and K, "1 of Spades" is a name that was left out, not a way of writing.
    return [one._replace(rank=None) if _FACE_AS_NUMBER.match(one.text) else one for one in cards]


def quote(lines: list[str], places: list[Place]) -> str:
    """The lines that have these places in them. A long one is cut down to its first place."""
    columns = dict(reversed(places))
    starts = {line: columns[line] if len(lines[line]) > _LONGEST_QUOTE else 0 for line in columns}
    return "\n".join(lines[line][starts[line] :] for line in sorted(starts) if lines[line].strip())


@lru_cache(maxsize=_MOST_CARDS)  # Every report names the same cards, and words are slow to read.
def _rank_and_suit(text: str) -> tuple[Rank | None, Suit | None]:
    if in_words := re.fullmatch(r"(\w+) +of +(\w+)", text, re.IGNORECASE):
        ranked, suited = _card(f"{in_words[1]} of spades"), _card(f"ace of {in_words[2]}")
    else:
        text = text.replace(" ", "")
        ranked, suited = _card(text), _card(f"A{text[-1]}")
    return ranked.rank if ranked else None, suited.suit if suited else None


def _card(text: str) -> Card | None:
    try:
        return parse_cards(text)[0]
    except PokerError:
        return None


def sharings(cards: list[NamedCard], lines: list[str], answers: list[Place]) -> Iterator[Sharing]:
    """Each way in which a layout may give cards to the hands whose categories are at `answers`."""
    heading = next((at for at, line in enumerate(lines) if _FIRST_HEADING.search(line)), 0)
    after_heading = [card for card in cards if card.place[0] >= heading]
    # Above the hands there may be a banner, or a list of the whole deck.
    for own in filter(None, [cards, after_heading, cards[len(DECK) :]]):
        above = [(-1, 0), *((line + 1, 0) for line, _ in answers)]
        below = [*((line, 0) for line, _ in answers), (len(lines), 0)]
        for borders in (above, below):
            hands = [[one for one in own if a <= one.place < b] for a, b in pairwise(borders)]
            yield Sharing(hands, [one for one in own if one.place >= borders[-1]])
        used = HAND_SIZE * len(answers)
        yield Sharing([own[at : at + HAND_SIZE] for at in range(0, used, HAND_SIZE)], own[used:])
