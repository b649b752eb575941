"""The strict grammar again, for thousands of lines at once.

With every rank and separator written as one byte, a valid line has 14 bytes. The lines then
form a grid, and each step below handles a whole column of it in one operation. A column is a
large integer with one byte for each line. A property test holds this module to `line.py`.
"""

from collections.abc import Mapping
from functools import cache
from itertools import compress, count, pairwise

from pokercli.core.cards import (
    DECK,
    HAND_SIZE,
    RANK_LETTERS,
    RANK_SPELLINGS,
    SUIT_LETTERS,
    SUIT_SPELLINGS,
    Card,
    Rank,
    Style,
    Suit,
)
from pokercli.normalize.line import SEPARATORS

_STRIDE = len("AS ")
_WIDTH = HAND_SIZE * _STRIDE - 1
_CARD_STARTS = range(0, _WIDTH, _STRIDE)
_BAD = 0x40  # Above the index of any card, and below the bit that comparisons borrow from.

# These nine exchanges sort any five values.
_SORTING_NETWORK = ((0, 1), (3, 4), (2, 4), (2, 3), (1, 4), (0, 3), (0, 2), (1, 3), (1, 2))


def _table(values: Mapping[str, int]) -> bytes:
    return bytes(values.get(chr(byte), _BAD) for byte in range(256))


_EN_DASH, _EN_DASH_STAND_IN = "–", "~"
_SHORTENINGS = [
    (_EN_DASH_STAND_IN, "?"),
    (_EN_DASH, _EN_DASH_STAND_IN),
    *((text, RANK_LETTERS[rank]) for text, rank in RANK_SPELLINGS.items() if len(text) > 1),
]
# A card's index in the deck is its rank's part plus its suit's.
_RANK_PART = _table(
    {text: DECK.index(Card(rank, Suit.CLUBS)) for text, rank in RANK_SPELLINGS.items()}
)
_SUIT_PART = _table(SUIT_SPELLINGS)
_SEPARATOR_KIND = _table(
    {text: kind for kind, text in enumerate(SEPARATORS.replace(_EN_DASH, _EN_DASH_STAND_IN))}
)
_RANK_LETTER = "".join(RANK_LETTERS[card.rank] for card in DECK).encode().ljust(256)
_SUIT_LETTER = "".join(SUIT_LETTERS[card.suit] for card in DECK).encode().ljust(256)


def normalize_block(block: bytes, style: Style) -> tuple[list[bytes], list[int]]:
    r"""The standard form of each LF-ended line, and the indexes of those that have none.

    >>> forms, invalid = normalize_block(b"hello\n6s/3d/KC/13S/Ad\n", Style.STANDARD)
    >>> forms[1], invalid
    (b'3D 6S KC KS AD', [0])
    """
    grid = _grid(block)
    height = len(grid) // _WIDTH
    ones = int.from_bytes(b"\1" * height, "little")

    def column(start: int, table: bytes) -> int:
        return int.from_bytes(grid[start::_WIDTH].translate(table), "little")

    cards = [column(start, _RANK_PART) | column(start + 1, _SUIT_PART) for start in _CARD_STARTS]
    separators = [column(start - 1, _SEPARATOR_KIND) for start in _CARD_STARTS[1:]]
    for left, right in _SORTING_NETWORK:
        difference = (cards[left] ^ cards[right]) & 0xFF * _at_least(
            cards[left], cards[right], ones
        )
        cards[left] ^= difference
        cards[right] ^= difference

    faults = (cards[-1] | separators[0]) & _BAD * ones
    for one, other in pairwise(separators):
        faults |= one ^ other
    for lower, higher in pairwise(cards):
        faults |= _at_least(lower, higher, ones)
    invalid = list(compress(count(), faults.to_bytes(height, "little")))
    return _print([card.to_bytes(height, "little") for card in cards], style), invalid


def _grid(block: bytes) -> bytes:
    for long, short in _SHORTENINGS:
        block = block.replace(long.encode(), short.encode())
    misfit = b"?" * _WIDTH
    return b"".join([line if len(line) == _WIDTH else misfit for line in block[:-1].split(b"\n")])


def _at_least(left: int, right: int, ones: int) -> int:
    """A column with 1 in each line where the left byte is at least the right one."""
    return ((left | ones << 7) - right) >> 7 & ones


def _print(columns: list[bytes], style: Style) -> list[bytes]:
    text = bytearray((b" " * _WIDTH + b"\n") * len(columns[0]))
    for start, cards in zip(_CARD_STARTS, columns, strict=True):
        text[start :: _WIDTH + 1] = cards.translate(_RANK_LETTER)
        text[start + 1 :: _WIDTH + 1] = cards.translate(_SUIT_LETTER)
    styled = bytes(text[:-1])
    for letter, spelling in _restyling(style):
        styled = styled.replace(letter, spelling)
    return styled.split(b"\n")


@cache
def _restyling(style: Style) -> list[tuple[bytes, bytes]]:
    spellings = {RANK_LETTERS[rank]: style.rank(rank) for rank in Rank}
    spellings |= {SUIT_LETTERS[suit]: style.suit(suit) for suit in Suit}
    return [(old.encode(), new.encode()) for old, new in spellings.items() if old != new]
