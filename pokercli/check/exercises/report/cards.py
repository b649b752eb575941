"""The cards on one line of a report, with the numbers that are printed beside them."""

import re
from difflib import get_close_matches
from functools import lru_cache
from typing import NamedTuple

from pokercli.core.cards import RANK_LABELS, RANK_LETTERS, SUIT_LETTERS, SUIT_SYMBOLS, Rank, Suit

CARD_NUMBER = r"card[\W_]{0,9}number"
CLOSE = 0.8  # How alike a misspelling is to the right word, from 0 to 1.
LINES_CACHED = 1000  # A program's reports have most of their lines in common.

# The exercise names its aces and faces, so 1 and 11 are no ranks here.
_RANKS = {
    word.lower(): rank
    for rank in Rank
    for word in (rank.name, RANK_LABELS[rank], RANK_LETTERS[rank])
}
_SUITS = {
    word.lower(): suit
    for suit, outline in zip(Suit, "♧♢♡♤", strict=True)
    for word in (suit.name, suit.name[:-1], SUIT_LETTERS[suit], SUIT_SYMBOLS[suit], outline)
}

_RANK_WORD = "[0-9]{1,2}|[tjqka]|" + "|".join(rank.name for rank in Rank)
_SUIT_WORD = r"(?:spade|heart|club|diamond)s?\b"
_NOTATIONS = [
    # In words, one of the two may be misspelt, as in "7 of Dimonds".
    rf"(?i:([^\W_]{{1,9}}?)[\s_-]*of[\s_-]*({_SUIT_WORD}))",
    rf"(?i:({_RANK_WORD})\s+of\s+(?!a\b|kind)([^\W\d]\w*))",
    # "5 ♣" is a card, but in "♠5 ♣4" each symbol belongs to the rank after it.
    r"([0-9]{1,2}|[TJQKA])(?: (?=[♠-♧](?!\w)))?([♠-♧]|[CDHScdhs]\b)",
]
_CARD = re.compile(rf"(?<!\w)(?:{'|'.join(_NOTATIONS)})")
_NUMBER = re.compile(r"(?:(?<!\S)-)?[0-9]{1,9}")  # A dash is a minus only after a space.
_CARD_LINE = re.compile(rf"{CARD_NUMBER}[\W_]*?({_NUMBER.pattern})(.*)", re.IGNORECASE)
_ANY_TWO_WORDS_WITH_OF = re.compile(r"\W*\w+\s+of\s+\w+\W*", re.IGNORECASE)
# A word, a number or a symbol. A rank or a suit of one letter is a word, even in "js" or "jof".
_WORD = re.compile(r"[0-9]+|[♠-♧]|\b[tjqka](?=[cdhs]\b|of)|\b[cdhs](?=[tjqka]\b)|[^\W\d_]+")
# Words that say nothing of a card. "a" is one in "is a J", but is the ace in "a of spades".
_FILLERS = re.compile(rf"\b(?:of|is|the|rank|suit|a(?= +(?!of\b|{_SUIT_WORD})\w))\b")


class PrintedCard(NamedTuple):
    """A card as a report prints it. A rank or suit that is missing or misspelt is None."""

    text: str
    rank: Rank | None
    suit: Suit | None
    numbers: frozenset[int]  # Those on its line.


@lru_cache(LINES_CACHED)
def card_of_card_line(line: str) -> PrintedCard | None:
    """Return the card of a line like "Card number 10 : J of Spades", or None for any other line.

    >>> card_of_card_line("CARD NUMBER 10 - spades, jack")[1:]
    (<Rank.JACK: 11>, <Suit.SPADES: 3>, frozenset({10}))
    >>> card_of_card_line("card number 3 of 52 (0-51):")
    """
    match = _CARD_LINE.match(line)
    if not match:
        return None
    number, rest = int(match[1]), match[2]
    if found := _CARD.search(rest):
        return _printed(found, _numbers_beside_cards(rest) | {number})
    # In any other notation, the rank and the suit are the next two words, in either order.
    words = _WORD.findall(_FILLERS.sub(" ", rest.lower()))[:2]
    rank = next((_RANKS[word] for word in words if word in _RANKS), None)
    suit = next((_SUITS[word] for word in words if word in _SUITS), None)
    # Two numbers, as in "card number 10 36 23", are the deck printed back.
    starts_with_rank = bool(words) and words[0] in _RANKS and not "".join(words[1:]).isdigit()
    has_suit = any(get_close_matches(word, _SUITS, cutoff=CLOSE) for word in words)
    if starts_with_rank or has_suit or _ANY_TWO_WORDS_WITH_OF.fullmatch(rest):
        return PrintedCard(rest.strip(" :"), rank, suit, frozenset({number}))
    return None


def cards_on(line: str) -> list[PrintedCard]:
    """Return the cards on any line, written like "J of Spades", "JS" or "J♠"."""
    if card := card_of_card_line(line):
        return [card]
    found, numbers = list(_CARD.finditer(line)), _numbers_beside_cards(line)
    if 2 * len(numbers) < len(found):  # They are something else, as in "Hand 2: 2C 2D 5H 9S KD".
        numbers = frozenset()
    return [_printed(one, numbers) for one in found]


def _printed(found: re.Match[str], numbers: frozenset[int]) -> PrintedCard:
    rank, suit = (word.lower() for word in found.groups() if word)
    return PrintedCard(found[0], _RANKS.get(rank), _SUITS.get(suit), numbers)


def _numbers_beside_cards(text: str) -> frozenset[int]:
    return frozenset(map(int, _NUMBER.findall(_CARD.sub(" ", text))))
