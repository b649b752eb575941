"""The library's `evaluate` and `place`, with a cache for Hold'em in front of the plain code.

Without a flush, a hand's value depends only on how many cards of each rank it has. So each card is
given an integer *code*, such that the sum of a hand's codes holds three fields of counters. From
the low end, they count:

- the cards of each rank, as a digit in base 5;
- the cards of each suit, in four bits. These start at 3, so a fifth card makes 8 and sets the top
  bit, which therefore shows a flush;
- the copies of each card, in three bits. Two or more copies set one of the top two bits, which
  therefore show a repeated card.

A hand's *key* in the cache is its rank counts. With a flush, the key is the cards of that suit
instead, as seven cards cannot also make a full house or four of a kind. The cache holds only
results of the plain `ranking.evaluate`. Invalid hands are never stored, so every error comes from
the plain code. A property test checks that both functions agree with the plain code.
"""

from operator import itemgetter
from typing import Any

from pokercli.core import ranking as plain
from pokercli.core.cards import DECK, HAND_SIZE, Card, Rank, Suit
from pokercli.core.notation import PACKED_ITEMS, CardsLike
from pokercli.core.packing import UNPACKED
from pokercli.core.ranking import Ranking, value_of
from pokercli.core.values import Value

_MOST_CARDS = 7  # More could overflow a field.
_SUITS_AT: int = (_MOST_CARDS * 5 ** (len(Rank) - 1)).bit_length()
_CARDS_AT = _SUITS_AT + 4 * len(Suit)
_ONE_OF_SUIT = {suit: 1 << (_SUITS_AT + 4 * suit) for suit in Suit}
_ONE_OF_CARD = {card: 1 << (_CARDS_AT + 3 * at) for at, card in enumerate(DECK)}

_RANKS_FIELD = (1 << _SUITS_AT) - 1
_FLUSH_BITS = 0b1000 * sum(_ONE_OF_SUIT.values())
_REPEAT_BITS = 0b110 * sum(_ONE_OF_CARD.values())
_KEY_BITS = _RANKS_FIELD + _FLUSH_BITS + _REPEAT_BITS
_CARDS_OF_FLUSH = {  # For each suit's flush bit, the bits that show which of its cards are held.
    0b1000 * _ONE_OF_SUIT[suit]: sum(_ONE_OF_CARD[Card(rank, suit)] for rank in Rank)
    for suit in Suit
}
_NO_KEY = _REPEAT_BITS  # Nothing is ever cached under this.

# Every sum starts from here, so that a suit's fifth card sets the top bit of its count.
_START = (0b1000 - HAND_SIZE) * sum(_ONE_OF_SUIT.values())
_CODE: dict[Card, int] = {
    card: 5 ** (card.rank - Rank.TWO) + _ONE_OF_SUIT[card.suit] + _ONE_OF_CARD[card]
    for card in DECK
}
_FIRST_CODE: dict[Card, int] = {card: _START + code for card, code in _CODE.items()}
_CODE_OF_ITEM = {item: _CODE[UNPACKED[packed]] for item, packed in PACKED_ITEMS.items()}

_SEQUENCES = (list, tuple)

_VALUES: dict[int, Value] = {}
_PLACES: dict[int, int] = {}


def evaluate(cards: CardsLike, board: CardsLike | None = None, *, game: str = "holdem") -> Ranking:
    """Rank the best hand among five to seven cards, or that of hole cards on a board.

    >>> ranking = evaluate("9h 2c Kd 9s 2d 4h 3c")
    >>> ranking, ranking.place
    (<Ranking Two pair: 9S 9H 2D 2C KD>, 3085)
    >>> ranking > evaluate("Ah Ad", board="Kd Qs Jc")
    True
    """
    key = _key(cards, board, game)
    if value := _VALUES.get(key):
        hand = (itemgetter(*cards, *board) if board else itemgetter(*cards))(PACKED_ITEMS)
        return Ranking(hand, None, value)
    ranking = plain.evaluate(cards, board, game=game)
    if key != _NO_KEY:
        _VALUES[key] = value_of(ranking)
    return ranking


def place(cards: CardsLike, board: CardsLike | None = None, *, game: str = "holdem") -> int:
    """Return `evaluate(...).place`, where 1 is the best hand, without building a `Ranking`.

    >>> place("As Ks Qs Js Ts"), place(["9h", "9s"], board=["2c", "Kd", "2d"])
    (1, 3085)
    """
    # Five `Card`s are added here, since the call and the loop of `_key` take a quarter longer.
    match cards:
        case [a, b, c, d, e] if board is None and game == "holdem":
            if a.__class__ is b.__class__ is c.__class__ is d.__class__ is e.__class__ is Card:
                try:
                    total = _FIRST_CODE[a] + _CODE[b] + _CODE[c] + _CODE[d] + _CODE[e]
                    return _PLACES[total & _KEY_BITS]
                except (KeyError, TypeError):
                    pass
    key = _key(cards, board, game)
    if found := _PLACES.get(key):
        return found
    ranking = plain.evaluate(cards, board, game=game)
    if key != _NO_KEY:
        _PLACES[key] = ranking.place
    return ranking.place


def _key(cards: Any, board: Any, game: str) -> int:
    """Return the cache key for these cards and board, or `_NO_KEY` if the cache cannot be used.

    The cache is only for Hold'em with at most seven cards, of which two are hole cards if there is
    a board. `cards`, and `board` if given, must each be a list or tuple with one card in each item,
    such as ["As", "Kd"].
    """
    if game != "holdem" or cards.__class__ not in _SEQUENCES:
        return _NO_KEY
    if board is not None:
        if board.__class__ not in _SEQUENCES or (board and len(cards) != 2):
            return _NO_KEY
        cards = (*cards, *board)
    if len(cards) > _MOST_CARDS:
        return _NO_KEY
    total = _START
    try:
        for card in cards:
            if card.__class__ is tuple:  # It equals a `Card`, and must not be taken for one.
                return _NO_KEY
            total += _CODE_OF_ITEM[card]
    except (KeyError, TypeError):
        return _NO_KEY
    key = total & _KEY_BITS
    if key <= _RANKS_FIELD:  # There is no flush and no repeated card.
        return key
    if key & _REPEAT_BITS:
        return _NO_KEY
    return total & _CARDS_OF_FLUSH[key & _FLUSH_BITS]
