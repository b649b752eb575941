"""What `poker compare` reads and prints."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from pokercli.core.cards import HAND_SIZE, Card, spell
from pokercli.core.errors import HandError, LimitError, NotationError
from pokercli.core.games import Game, parse_board
from pokercli.core.notation import distinct, mentions_in, parse_span
from pokercli.core.showdown import Showdown, settle, showdown
from pokercli.core.wording import counted, listed
from pokercli.rank.output import ranking_json
from pokercli.tables import tally_table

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
        if len(arguments) == 1 or _DIVIDER.search(line) or _BOARD.search(line):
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
            board, end = parse_board(parse_span(line, keyword.end(), end)), keyword.start()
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


def _verdict(result: Showdown) -> str:
    if len(result.winners) == 1:
        return f"Hand {result.winners[0]} wins"
    return f"Hands {listed(result.winners)} tie"


def showdown_text(result: Showdown) -> list[str]:
    """The verdict and its reason, then a line for each hand."""
    rows = [
        (f"Hand {number}", str(ranking.category), spell(ranking.best), ranking.description)
        for number, ranking in enumerate(result.rankings, 1)
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    return [f"{_verdict(result)}. {result.reason}.", *lines]


def showdown_line(result: Showdown) -> str:
    """The verdict, the reason and each hand's best five, split by tabs."""
    bests = [spell(ranking.best) for ranking in result.rankings]
    return "\t".join([_verdict(result), result.reason, *bests])


def showdown_json(result: Showdown) -> dict[str, object]:
    hands = [ranking_json(ranking) for ranking in result.rankings]
    return {"winners": result.winners, "reason": result.reason, "hands": hands}


class SeatTally:
    """How many showdowns each seat won outright, and how many were split."""

    def __init__(self) -> None:
        self._seats = 0
        self._wins: Counter[int] = Counter()
        self._splits = 0

    def add(self, results: Iterable[Showdown]) -> None:
        for result in results:
            self._seats = max(self._seats, len(result.rankings))
            if len(result.winners) == 1:
                self._wins[result.winners[0]] += 1
            else:
                self._splits += 1

    def as_text(self, invalid: int) -> list[str]:
        counts = {f"Hand {seat} wins": wins for seat, wins in enumerate(self._by_seat(), 1)}
        return tally_table(("Result", "Showdowns"), counts | {"Split pots": self._splits}, invalid)

    def as_json(self, invalid: int) -> dict[str, object]:
        return {
            "showdowns": self._wins.total() + self._splits,
            "invalid": invalid,
            "wins": self._by_seat(),
            "splits": self._splits,
        }

    def _by_seat(self) -> list[int]:
        return [self._wins[seat] for seat in range(1, self._seats + 1)]
