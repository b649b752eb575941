"""Parses thousands of lines of cards at once: the fast path of `normalize` and `rank`.

Once every rank is written as one byte (T for 10), lines with the same number of cards have the same
length, and so form a grid. A *column* is a large integer with one byte for each line, and each step
here handles a whole column in one operation. Property tests check that the results are the same as
those of the ordinary parsers.
"""

from collections.abc import Mapping, Sequence
from itertools import combinations, compress, count, pairwise

from pokercli.core.cards import (
    DECK,
    RANK_LETTERS,
    RANK_SPELLINGS,
    SUIT_LETTERS,
    SUIT_SPELLINGS,
    Card,
    Suit,
)

Column = int

BLANK = 0x40  # Above the index of any card, and below the bit that comparisons borrow from.
_STRIDE = len("AS ")


def _table(values: Mapping[str, int]) -> bytes:
    return bytes(values.get(chr(byte), BLANK) for byte in range(256))


# A card's index in the deck is its rank's part plus its suit's.
_RANK_PART = _table(
    {text: DECK.index(Card(rank, Suit.CLUBS)) for text, rank in RANK_SPELLINGS.items()}
)
_SUIT_PART = _table(SUIT_SPELLINGS)
_RANK_LETTER = "".join(RANK_LETTERS[card.rank] for card in DECK).encode().ljust(256)
_SUIT_LETTER = "".join(SUIT_LETTERS[card.suit] for card in DECK).encode().ljust(256)


def grid_lines(block: bytes) -> list[bytes]:
    """Split a block into its lines, with the ranks 10 to 13 written as letters."""
    if b"1" in block:
        for text, rank in RANK_SPELLINGS.items():
            if len(text) > 1:
                block = block.replace(text.encode(), RANK_LETTERS[rank].encode())
    return block[:-1].split(b"\n")


def line_width(size: int) -> int:
    return size * _STRIDE - 1


class Grid:
    """Lines that are each read as `size` different cards, with one kind of separator between them.

    `cards` has `size` columns: the first holds each line's lowest card, the second its next lowest,
    and so on, as indexes in the deck. `refused` has the indexes of the lines that cannot be read
    so. Their bytes in the columns mean nothing.
    """

    def __init__(self, lines: list[bytes], size: int, separators: str) -> None:
        width = line_width(size)
        misfit = b"?" * width
        text = b"".join([line if len(line) == width else misfit for line in lines])
        self._height = len(lines)
        self.ones: Column = int.from_bytes(b"\1" * self._height, "little")

        def read(start: int, table: bytes) -> Column:
            return int.from_bytes(text[start::width].translate(table), "little")

        starts = range(0, width, _STRIDE)
        self.cards = [read(start, _RANK_PART) | read(start + 1, _SUIT_PART) for start in starts]
        self.sort()
        kinds = _table({separator: kind for kind, separator in enumerate(separators)})
        gaps = [read(start - 1, kinds) for start in starts[1:]]

        faults = (self.cards[-1] | gaps[0]) & (BLANK * self.ones)
        for one, other in pairwise(gaps):
            faults |= one ^ other
        for lower, higher in pairwise(self.cards):
            faults |= self.at_least(lower, higher)
        self.refused = list(compress(count(), self.to_bytes(faults))) if faults else []

    def at_least(self, left: Column, right: Column) -> Column:
        """Return a column with 1 where the left byte is at least the right one, and else 0."""
        return (((left | (self.ones << 7)) - right) >> 7) & self.ones

    def sort(self) -> None:
        cards = self.cards
        for left, right in combinations(range(len(cards)), 2):
            swap = (cards[left] ^ cards[right]) & (0xFF * self.at_least(cards[left], cards[right]))
            cards[left] ^= swap
            cards[right] ^= swap

    def in_suit(self, suit: Suit) -> list[Column]:
        """Return which cards of each line have this suit, as one column for each column of `cards`.

        A byte is 1 where the card at the same position in `cards` has the suit, and 0 otherwise.
        """
        differences = [(card & (3 * self.ones)) ^ (suit * self.ones) for card in self.cards]
        return [self.at_least(0, difference) for difference in differences]

    def rank_letters(self) -> list[bytes]:
        return [self.to_bytes(card).translate(_RANK_LETTER) for card in self.cards]

    def suit_letters(self) -> list[bytes]:
        return [self.to_bytes(card).translate(_SUIT_LETTER) for card in self.cards]

    def to_bytes(self, column: Column) -> bytes:
        return column.to_bytes(self._height, "little")


def side_by_side(columns: Sequence[bytes]) -> bytes:
    r"""Return the lines of text that these columns spell. Each column has a byte for each line.

    >>> side_by_side([b"AK", b"SD"])
    b'AS\nKD'
    """
    width = len(columns) + 1
    text = bytearray(b"\n" * width * len(columns[0]))
    for start, column in enumerate(columns):
        text[start::width] = column
    return bytes(text[:-1])
