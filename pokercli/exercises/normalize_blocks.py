"""`normalize` for blocks of lines: the fast path first, then the parsers for what it refused."""

from typing import NamedTuple

from pokercli.core.cards import HAND_SIZE, RANK_LETTERS, SUIT_LETTERS, Rank, Style, Suit
from pokercli.core.errors import PokerError
from pokercli.exercises.normalize import parse_lenient, parse_strict
from pokercli.text.quick.grid import Grid, grid_lines, side_by_side
from pokercli.text.standard import INVALID, SEPARATORS, standard_form

_INVALID = INVALID.encode()

# A grid needs separators of one byte, so the en dash borrows one that no valid line has.
_EN_DASH, _STAND_IN = "–", "~"
_GRID_SEPARATORS = SEPARATORS.replace(_EN_DASH, _STAND_IN)


class Refusal(NamedTuple):
    """Why a line is invalid. `offset` counts lines from the start of its block."""

    offset: int
    column: int | None
    reason: str


class Normalizer:
    """Answers blocks of lines, and records in `saw_invalid` whether any line was invalid."""

    def __init__(self, style: Style, *, lenient: bool = False, explain: bool = False) -> None:
        self.saw_invalid = False
        self._style = style
        self._explain = explain
        # The fast path knows the whole strict grammar, so its refusals need no second opinion.
        self._parse = parse_lenient if lenient else parse_strict if explain else None
        spellings = {RANK_LETTERS[rank]: style.rank(rank) for rank in Rank}
        spellings |= {SUIT_LETTERS[suit]: style.suit(suit) for suit in Suit}
        self._restyling = {
            old.encode(): new.encode() for old, new in spellings.items() if old != new
        }

    def answer(self, block: bytes) -> tuple[bytes, list[Refusal]]:
        """Return the output for a block of LF-ended lines, and with `explain` its refusals."""
        answers, refused = self._standard_forms(block)
        lines = block.split(b"\n") if refused else []
        faults = []
        for offset in refused:
            if self._parse:
                try:
                    cards = self._parse(lines[offset].decode("utf-8", "surrogateescape"))
                except PokerError as error:
                    if self._explain:
                        faults.append(Refusal(offset, error.column, error.reason))
                else:
                    answers[offset] = standard_form(cards, self._style).encode()
                    continue
            answers[offset] = _INVALID + lines[offset]
            self.saw_invalid = True
        return b"\n".join(answers) + b"\n", faults

    def _standard_forms(self, block: bytes) -> tuple[list[bytes], list[int]]:
        """Return the fast path's answer to each line, and the indexes of those it refused."""
        stand_in = _STAND_IN.encode()
        lines = grid_lines(block.replace(stand_in, b"?").replace(_EN_DASH.encode(), stand_in))
        grid = Grid(lines, HAND_SIZE, _GRID_SEPARATORS)
        columns = []
        for ranks, suits in zip(grid.rank_letters(), grid.suit_letters(), strict=True):
            columns += [ranks, suits, b" " * len(lines)]
        text = side_by_side(columns[:-1])
        for letter, spelling in self._restyling.items():
            text = text.replace(letter, spelling)
        return text.split(b"\n"), grid.refused
