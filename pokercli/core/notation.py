"""Free notation: cards however people write them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from operator import itemgetter
from typing import Any, NamedTuple

from pokercli.core.cards import (
    ACE_TO_KING,
    RANK_SPELLINGS,
    SUIT_SPELLINGS,
    SUIT_SYMBOLS,
    Card,
    Rank,
    Suit,
)
from pokercli.core.errors import HandError, NotationError, blame
from pokercli.core.packing import NAME, PACKED, Hand, Packed, card_count, unpack
from pokercli.core.wording import excerpt, look_alike_note, quoted

CardsLike = str | Iterable[Card | str]

QUOTES = "\"'`‘’“”„«»"
BRACKETS = "[](){}"
PUNCTUATION = ",;/-‐‑‒–—―−" + BRACKETS + QUOTES

_HOLLOW_SYMBOLS = dict(zip(Suit, "♧♢♡♤", strict=True))
_VARIATION_SELECTORS = ("", "\ufe0e", "\ufe0f")
_SUITS = SUIT_SPELLINGS | {
    symbols[suit] + selector: suit
    for symbols in (SUIT_SYMBOLS, _HOLLOW_SYMBOLS)
    for suit in Suit
    for selector in _VARIATION_SELECTORS
}

# Unicode has a row of 16 for each suit: a back or joker, ace to jack, a knight, queen, king.
_ROWS = {Suit.SPADES: 0x1F0A0, Suit.HEARTS: 0x1F0B0, Suit.DIAMONDS: 0x1F0C0, Suit.CLUBS: 0x1F0D0}
_PICTURES = {
    chr(row + offset) + selector: Card(rank, suit)
    for suit, row in _ROWS.items()
    for offset, rank in zip((*range(1, 12), 13, 14), ACE_TO_KING, strict=True)
    for selector in _VARIATION_SELECTORS
}

_PARTS = [
    (rank_text, suit_text, Card(rank, suit))
    for rank_text, rank in RANK_SPELLINGS.items()
    for suit_text, suit in _SUITS.items()
]
_RANK_FIRST = _PICTURES | {rank + suit: card for rank, suit, card in _PARTS}
# With 1, 11, 12 and 13 allowed here, the header c1,c2,c3,c4,c5 would be a straight flush.
_SUIT_FIRST = {
    suit + rank: card for rank, suit, card in _PARTS if rank not in ("1", "11", "12", "13")
}
_SPELLINGS = _RANK_FIRST | _SUIT_FIRST
_LONGEST_SPELLING = max(map(len, _SPELLINGS))
PACKED_WORDS = {text: PACKED[card] for text, card in _SPELLINGS.items()}
_PACKED_RANK_FIRST = {text: PACKED[card] for text, card in _RANK_FIRST.items()}
PACKED_ITEMS = PACKED_WORDS | PACKED

_RANK_NAMES = RANK_SPELLINGS | {rank.name.lower(): rank for rank in Rank} | {"deuce": Rank.TWO}
_SUIT_NAMES = {name: suit for suit in Suit for name in (suit.name.lower(), suit.name.lower()[:-1])}

_IN_WORD = rf"[^\s{re.escape(PUNCTUATION)}]"
_LONGEST_PLAIN = 256  # Longer text is no plain hand, and would be slow to split.
_CARD_SIZED = re.compile(r"[^\s,;]0?[^\s,;]?")
_BETWEEN_WORDS = rf"[\s{re.escape(PUNCTUATION)}]+"
_BEFORE_SUIT = rf"[\s-]+of[\s-]+|{_BETWEEN_WORDS}(?=(?:{'|'.join(_SUIT_NAMES)})(?!{_IN_WORD}))"
# A word, with the next one if that is its suit, as in "ace of spades" and "9-hearts".
_WORD = re.compile(rf"({_IN_WORD}+)(?:(?i:{_BEFORE_SUIT})({_IN_WORD}+))?")


class Mention(NamedTuple):
    """A card, with the text that named it and the column of that text."""

    card: Card
    text: str
    column: int


def parse_cards(text: CardsLike) -> tuple[Card, ...]:
    """Read different cards in the order given: text in free notation, or a list of cards and text.

    >>> parse_cards("AhKh, 10♠ [queen of clubs]")
    (<Card AH>, <Card KH>, <Card 10S>, <Card QC>)
    >>> parse_cards("Kd 13D")
    Traceback (most recent call last):
    pokercli.core.errors.HandError: column 4: 13D is the same card as Kd (column 1)
    """
    return unpack(as_hand(text))


def parse_text(text: str, offset: int = 0) -> Hand:
    """Read cards that are all different. `offset` is added to the column in any error."""
    # Most text is plain cards, apart or run together, which need no record of positions.
    if len(text) <= _LONGEST_PLAIN:
        if hand := one_card_each(text.split()):
            return hand
        if hand := one_card_each(_CARD_SIZED.findall(text), _PACKED_RANK_FIRST):
            return hand
    return tuple(PACKED[card] for card in distinct(mentions_in(text, offset)))


def one_card_each(words: Sequence[object], packed: dict[Any, Packed] = PACKED_WORDS) -> Hand:
    """Look up words that are one card each, such as ["Ah", "Kd"], without the full parser.

    `packed` maps each word to its card. The result is () if a word is not in it, if a card is
    repeated, or if there are fewer than two words. The caller then uses the full parser.
    """
    if len(words) < 2:
        return ()
    try:
        hand: Hand = itemgetter(*words)(packed)
    except (KeyError, TypeError):
        return ()
    return hand if card_count(sum(hand)) == len(hand) else ()


def mentions_in(text: str, offset: int = 0) -> Iterator[Mention]:
    for word in _WORD.finditer(text):
        yield from _mentions(word, offset)


def as_hand(cards: CardsLike) -> Hand:
    """Read cards as the library's functions take them: text, or a collection of cards and text."""
    if isinstance(cards, str):
        return parse_text(cards)
    try:
        items = tuple(cards)
    except TypeError:
        raise NotationError(f"expected cards or text, not {type(cards).__name__}") from None
    # A plain tuple of two numbers equals a `Card`, and must not be taken for one.
    if tuple not in map(type, items) and (hand := one_card_each(items, PACKED_ITEMS)):
        return hand
    found: Hand = ()
    for position, item in enumerate(items, 1):
        with blame(f"item {position}"):
            for card in _item_cards(item):
                if card in found:
                    raise HandError(f"{NAME[card]} is repeated")
                found += (card,)
    return found


def _item_cards(item: object) -> Hand:
    if isinstance(item, str):
        return as_hand(item)
    if not isinstance(item, Card):
        raise NotationError(f"expected a card or text, not {type(item).__name__}")
    return (PACKED[item],)


def is_one_card(word: str) -> bool:
    return word in _SPELLINGS


def distinct(mentions: Iterable[Mention]) -> tuple[Card, ...]:
    """Return the cards that were mentioned. Raise an error at the first one that is repeated."""
    seen: dict[Card, Mention] = {}
    for mention in mentions:
        first = seen.setdefault(mention.card, mention)
        if first is not mention:
            raise HandError(
                f"{excerpt(mention.text)} is the same card as {excerpt(first.text)}"
                f" (column {first.column})",
                column=mention.column,
            )
    return tuple(seen)


class Word(NamedTuple):
    """A word of some text, and how much of it can be read as cards.

    `cards` is the number of cards at its start, and `is_all_cards` says that nothing follows them.
    """

    text: str
    cards: int
    is_all_cards: bool


def leading_cards(text: str) -> Iterator[Word]:
    """Yield each word of a text, with the number of cards that it starts with.

    >>> list(leading_cards("AsKdoops"))
    [Word(text='AsKdoops', cards=2, is_all_cards=False)]
    """
    for word in _WORD.finditer(text):
        count = 0
        try:
            for _ in _mentions(word):
                count += 1
        except NotationError:
            yield Word(word[0], count, is_all_cards=False)
        else:
            yield Word(word[0], count, is_all_cards=True)


def cards_spelled(text: str) -> int:
    """Return how many cards a text names, or 0 if it has anything else in it."""
    words = list(leading_cards(text))
    return sum(word.cards for word in words) if all(word.is_all_cards for word in words) else 0


def _mentions(word: re.Match[str], offset: int = 0) -> Iterable[Mention]:
    text, column = word[0], offset + word.start() + 1
    if card := _SPELLINGS.get(text):
        return [Mention(card, text, column)]
    if not word[2]:
        return _run_together(text, column)
    rank, suit = _RANK_NAMES.get(word[1].lower()), _SUIT_NAMES.get(word[2].lower())
    if rank is None or suit is None or not (word[1] + word[2]).isascii():
        raise NotationError(f"{quoted(text)} is not a card{look_alike_note(text)}", column=column)
    return [Mention(Card(rank, suit), text, column)]


def _run_together(word: str, column: int) -> Iterator[Mention]:
    """Yield the cards of a word such as AhKh."""
    # One order for the whole word, or "cats" would be the ace of clubs and the ten of spades.
    spellings = _SUIT_FIRST if word[0] in _SUITS else _RANK_FIRST
    start = 0
    while start < len(word):
        for length in range(_LONGEST_SPELLING, 0, -1):
            if card := spellings.get(text := word[start : start + length]):
                break
        else:
            raise NotationError(
                _refusal(word, start) + look_alike_note(word), column=column + start
            )
        yield Mention(card, text, column + start)
        start += len(text)


def _refusal(word: str, start: int) -> str:
    """Return the reason why a word cannot be read as cards from `start` on."""
    if start:
        return (
            f"{quoted(word)} is not a card or a run of cards: {quoted(word[start:])} is left over"
        )
    if word.isascii() and word.isdigit():
        return f"{quoted(word)} is a bare number, not a card: give a rank and a suit, as in 10h"
    if "\U0001f0a0" <= word[0] <= "\U0001f0ff":
        return f"{quoted(word[0])} is not one of the 52 cards"
    return f"{quoted(word)} is not a card"
