"""One line out for each line in: the fast path first, then the parsers for what it refused."""

from typing import NamedTuple

from pokercli.core.cards import Style
from pokercli.core.errors import PokerError
from pokercli.normalize.block import normalize_block
from pokercli.normalize.line import INVALID, parse_lenient, parse_strict, standard_form

_INVALID = INVALID.encode()


class Fault(NamedTuple):
    offset: int
    column: int | None
    reason: str


class Normalizer:
    def __init__(self, style: Style, *, lenient: bool = False, explain: bool = False) -> None:
        self.saw_invalid = False
        self._style = style
        self._explain = explain
        # The fast path knows the whole strict grammar, so its refusals need no second opinion.
        self._parse = parse_lenient if lenient else parse_strict if explain else None

    def answer(self, block: bytes) -> tuple[bytes, list[Fault]]:
        """The output for a block of LF-ended lines and, if asked for, each invalid one's fault."""
        answers, refused = normalize_block(block, self._style)
        lines = block.split(b"\n") if refused else []
        faults = []
        for offset in refused:
            if self._parse:
                try:
                    cards = self._parse(lines[offset].decode("utf-8", "surrogateescape"))
                except PokerError as error:
                    if self._explain:
                        faults.append(Fault(offset, error.column, error.reason))
                else:
                    answers[offset] = standard_form(cards, self._style).encode()
                    continue
            answers[offset] = _INVALID + lines[offset]
            self.saw_invalid = True
        return b"\n".join(answers) + b"\n", faults
