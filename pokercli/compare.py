"""What `poker compare` reads and prints."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from pokercli.core.cards import HAND_SIZE
from pokercli.core.errors import HandError, LimitError, NotationError
from pokercli.core.games import Game, checked_board
from pokercli.core.notation import as_hand, distinct, is_one_card, mentions_in, parse_span
from pokercli.core.packing import Hand
from pokercli.core.ranking import best_names
from pokercli.core.showdown import Showdown, parse_each, settle
from pokercli.core.wording import counted, listed
from pokercli.text.tables import Summary, tally_table

_MOST_HANDS = 1000
_DIVIDER = re.compile(r"\||\bvs\b\.?", re.IGNORECASE | re.ASCII)
_BOARD = re.compile(r"\bboard\b:?", re.IGNORECASE | re.ASCII)


class Referee(NamedTuple):
    """The options that hold for every showdown of a run."""

    board: Hand
    game: Game
    separate_decks: bool

    def judge_arguments(self, arguments: Sequence[str]) -> Showdown:
        """One hand an argument, unless the arguments read as a line of a file."""
        line = " ".join(arguments)
        is_bare_run = all(map(is_one_card, arguments))
        if len(arguments) == 1 or is_bare_run or _DIVIDER.search(line) or _BOARD.search(line):
            return settle(*self._parse(line), self.game, self.separate_decks)
        return settle(
            parse_each(arguments, "hand", as_hand), self.board, self.game, self.separate_decks
        )

    def judge_line(self, line: str) -> Showdown:
        hands, board = self._parse(line)
        # In a file, a lone hand is a damaged line far more often than a walkover.
        if len(hands) == 1:
            raise HandError(
                f"found one hand of {counted(len(hands[0]), 'card')}, but a showdown needs"
                " two or more: split them with | or vs"
            )
        return settle(hands, board, self.game, self.separate_decks)

    def _parse(self, line: str) -> tuple[list[Hand], Hand]:
        board, end = self.board, len(line)
        if keyword := _BOARD.search(line):
            board, end = checked_board(parse_span(line, keyword.end(), end)), keyword.start()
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


def _cut_bare_run(line: str) -> list[Hand]:
    # Repeats are looked for hand by hand, since separate decks may share cards.
    mentions = list(islice(mentions_in(line, 0, len(line)), _MOST_HANDS * HAND_SIZE + 1))
    _check_hand_count(len(mentions) / HAND_SIZE)
    size = len(mentions) if len(mentions) % HAND_SIZE else HAND_SIZE
    hands = [distinct(mentions[start : start + size]) for start in range(0, len(mentions), size)]
    return [as_hand(hand) for hand in hands]


def _verdict(result: Showdown) -> str:
    if len(result.winners) == 1:
        return f"Hand {result.winners[0]} wins"
    return f"Hands {listed(result.winners)} tie"


def showdown_text(result: Showdown) -> list[str]:
    """The verdict and its reason, then a line for each hand."""
    rows = [
        (f"Hand {number}", str(one.category), " ".join(best_names(one)), one.description)
        for number, one in enumerate(result.rankings, 1)
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    return [f"{_verdict(result)}. {result.reason}.", *lines]


def showdown_line(result: Showdown) -> str:
    """The verdict, the reason and each hand's best five, split by tabs."""
    bests = [" ".join(best_names(ranking)) for ranking in result.rankings]
    return "\t".join([_verdict(result), result.reason, *bests])


def outcome(result: Showdown) -> tuple[int, int]:
    """The number of seats, and the one that takes the whole pot or else 0."""
    return len(result.rankings), result.winners[0] if len(result.winners) == 1 else 0


def summary(outcomes: Counter[tuple[int, int]], invalid: int) -> Summary:
    counts = [0] * (1 + max((seats for seats, _ in outcomes), default=0))
    for (_, seat), count in outcomes.items():
        counts[seat] += count
    splits, *wins = counts
    rows = {f"Hand {seat} wins": count for seat, count in enumerate(wins, 1)}
    return Summary(
        tally_table(("Result", "Showdowns"), rows | {"Split pots": splits}, invalid),
        {"showdowns": sum(counts), "invalid": invalid, "wins": wins, "splits": splits},
    )
