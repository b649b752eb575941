"""Hands cut down to what ranking them needs, so that a file's hands can share the work.

A hand's *outline* is two strings: its *shape* and its suits. The shape is one character that says
whether there is a flush, and then the cards' rank letters in rising order. The second string has
the suit letters of the same cards, in the same order. If there is a flush, both strings leave out
the cards of other suits, and end in a space for each of them.

For example, `Kd 2c 9h 2d 9s` has the ranks 2299K in its shape, and the suits CDHSD.

Hands of one shape are equally strong, and a million hands have few shapes between them, so each
shape is ranked only once.
"""

from pokercli.core.cards import HAND_SIZE, RANK_LETTERS, SUIT_LETTERS, SUIT_SYMBOLS, Rank, Suit
from pokercli.core.games import HOLDEM, Game
from pokercli.core.notation import PUNCTUATION
from pokercli.core.packing import DIGIT
from pokercli.core.strength import Strength, evaluator_for
from pokercli.text.quick.grid import BLANK, Grid, grid_lines, line_width, side_by_side

Outline = tuple[str, str]

_EVALUATOR = evaluator_for(HOLDEM.rules)
_SUITED = "\1"
_DIGIT_OF_LETTER = {" ": 0} | {RANK_LETTERS[rank]: DIGIT[rank] for rank in Rank}
_MARKS = ("\t" + PUNCTUATION).encode("ascii", "ignore")
_MARKS_TO_SPACES = bytes.maketrans(_MARKS, b" " * len(_MARKS))


def has_outlines(game: Game) -> bool:
    return (game.rules, game.low, game.hand_sizes) == (HOLDEM.rules, None, HOLDEM.hand_sizes)


def outline_common_lines(block: bytes) -> list[Outline | None]:
    """Return the outline of the hand on each line of a block.

    A line gets None unless it is five to seven different cards, each a word of its own with the
    rank first, as in `As Kd 10h 7c 2s`.
    """
    lines = grid_lines(_tidy(block))
    widths = set(map(len, lines))
    hands: list[Outline | None] = [None] * len(lines)
    for size in HOLDEM.hand_sizes:
        if line_width(size) in widths:
            found = _outlines(Grid(lines, size, " "))
            if len(widths) == 1:
                return found
            hands = [earlier or new for earlier, new in zip(hands, found, strict=True)]
    return hands


def standard_spellings(block: bytes, separator: str) -> list[str]:
    """Return each line's cards spelled as in 10S or AD, with `separator` between them.

    Ignore the text of any line that the fast path cannot read. Those are the lines for which
    `outline_common_lines` gives None.
    """
    text = b"\n".join(grid_lines(_tidy(block))).upper().decode("ascii", "replace")
    return text.replace("1", "A").replace("T", "10").replace(" ", separator).split("\n")


def shape_strength(shape: str) -> Strength:
    counts = sum(map(_DIGIT_OF_LETTER.__getitem__, shape[1:]))
    return _EVALUATOR.suited(counts) if shape[0] == _SUITED else _EVALUATOR.unsuited(counts)


def _tidy(block: bytes) -> bytes:
    """Write suits as letters, with one space between words and none at the ends of a line."""
    if not block.isascii():
        for suit, symbol in SUIT_SYMBOLS.items():
            block = block.replace(symbol.encode(), SUIT_LETTERS[suit].encode())
    block = block.translate(_MARKS_TO_SPACES)
    while b"  " in block:
        block = block.replace(b"  ", b" ")
    return block.replace(b" \n", b"\n").replace(b"\n ", b"\n").removeprefix(b" ")


def _outlines(grid: Grid) -> list[Outline | None]:
    flushes = 0
    for suit in Suit:
        in_suit = grid.in_suit(suit)
        flush = grid.at_least(sum(in_suit), HAND_SIZE * grid.ones)
        flushes |= flush
        for index, suited in enumerate(in_suit):
            grid.cards[index] |= BLANK * (flush & ~suited)
    grid.sort()
    shapes = side_by_side([grid.to_bytes(flushes), *grid.rank_letters()]).decode().split("\n")
    suits = side_by_side(grid.suit_letters()).decode().split("\n")
    hands: list[Outline | None] = list(zip(shapes, suits, strict=True))
    for offset in grid.refused:
        hands[offset] = None
    return hands
