"""From arguments, or a line of a file, to a showdown."""

import re
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from pokercli.core.cards import HAND_SIZE, Card
from pokercli.core.errors import HandError, LimitError, NotationError
from pokercli.core.games import Game, check_board
from pokercli.core.notation import distinct, is_one_card, mentions_in, parse_span
from pokercli.core.showdown import Showdown, settle, showdown
from pokercli.core.wording import counted

_MOST_HANDS = 1000
_DIVIDER = re.compile(r"\||\bvs\b\.?", re.IGNORECASE | re.ASCII)
_BOARD = re.compile(r"\bboard\b:?", re.IGNORECASE | re.ASCII)


class Referee(NamedTuple):
    """The options that hold for every showdown of a run."""

    board: tuple[Card, ...]
    game: Game
    separate_decks: bool

    def judge_arguments(self, arguments: Sequence[str]) -> Showdown:
        """One hand an argument, unless the arguments read as a line of a file."""
        line = " ".join(arguments)
        is_bare_run = all(map(is_one_card, arguments))
        if len(arguments) == 1 or is_bare_run or _DIVIDER.search(line) or _BOARD.search(line):
            return settle(*self._parse(line), self.game, separate_decks=self.separate_decks)
        return showdown(arguments, self.board, game=self.game, separate_decks=self.separate_decks)

    def judge_line(self, line: str) -> Showdown:
        hands, board = self._parse(line)
        # In a file, a lone hand is a damaged line far more often than a walkover.
        if len(hands) == 1:
            raise HandError(
                f"found one hand of {counted(len(hands[0]), 'card')}, but a showdown needs"
                " two or more: split them with | or vs"
            )
        return settle(hands, board, self.game, separate_decks=self.separate_decks)

    def _parse(self, line: str) -> tuple[list[tuple[Card, ...]], tuple[Card, ...]]:
        board, end = self.board, len(line)
        if keyword := _BOARD.search(line):
            board, end = parse_span(line, keyword.end(), end), keyword.start()
            check_board(board)
            if not board:
                raise NotationError("no cards follow the word board", column=end + 1)
        dividers = list(islice(_DIVIDER.finditer(line, 0, end), _MOST_HANDS + 1))
        if not dividers and not board:
            return _cut_bare_run(line), board
        starts = [0, *(divider.end() for divider in dividers)]
        ends = [*(divider.start() for divider in dividers), end]
        if keyword and dividers and not any(mentions_in(line, starts[-1], end)):
            del starts[-1], ends[-1]  # The last divider only sets the board apart.
        _check_hand_count(len(starts))
        return [parse_span(line, *span) for span in zip(starts, ends, strict=True)], board


def _check_hand_count(hands: float) -> None:
    if hands > _MOST_HANDS:
        raise LimitError(f"the line has more than the limit of {_MOST_HANDS:,} hands")


def _cut_bare_run(line: str) -> list[tuple[Card, ...]]:
    # Repeats are looked for hand by hand, since separate decks may share cards.
    mentions = list(islice(mentions_in(line, 0, len(line)), _MOST_HANDS * HAND_SIZE + 1))
    _check_hand_count(len(mentions) / HAND_SIZE)
    size = len(mentions) if len(mentions) % HAND_SIZE else HAND_SIZE
    return [distinct(mentions[start : start + size]) for start in range(0, len(mentions), size)]
