"""What `poker compare` reads and prints."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from operator import itemgetter

from pokercli.core.errors import HandError
from pokercli.core.games import Game, parse_board
from pokercli.core.notation import as_hand, is_one_card, parse_text
from pokercli.core.packing import Hand
from pokercli.core.ranking import best_text
from pokercli.core.showdown import (
    IN_ORDER,
    Seats,
    Settled,
    as_showdown,
    parse_each,
    pot_share,
    settle,
    winners_among,
)
from pokercli.core.wording import counted, listed
from pokercli.text.job import Job
from pokercli.text.records import showdown_json
from pokercli.text.seats import cut_bare_run, has_seats, split_seats
from pokercli.text.tables import Summary, percent, tally_table


class CompareJob(Job[Settled]):
    """With `by_column`, a hand keeps the number of its column when one before it is empty."""

    def __init__(self, game: Game, board: Hand, *, separate_decks: bool, by_column: bool) -> None:
        self._game = game
        self._board = board
        self._separate_decks = separate_decks
        self._by_column = by_column

    def read_arguments(self, arguments: Sequence[str]) -> Settled:
        """One hand an argument, unless the arguments read as a line of a file."""
        line = " ".join(arguments)
        if len(arguments) == 1 or all(map(is_one_card, arguments)) or has_seats(line):
            return self.read(line, fewest=1)
        hands = parse_each(arguments, "hand", as_hand)
        return settle(hands, self._board, self._game, self._separate_decks)

    def read(self, line: str, fewest: int = 2) -> Settled:
        seats, board = split_seats(line, self._game)
        board = board or self._board
        if len(seats) == 1 and not board:
            hands = cut_bare_run(line, self._game.rules.size)
        else:
            hands, start = [], 0
            for seat in seats:
                hands.append(parse_text(seat, start))
                start += len(seat) + 1
        # In a file, a lone hand is a damaged line far more often than a walkover.
        if len(hands) < fewest:
            raise HandError(
                f"found one hand of {counted(len(hands[0]), 'card')}, but a showdown needs"
                " two or more: split them with | or vs"
            )
        return settle(hands, board, self._game, self._separate_decks)

    def read_cells(self, cells: list[str], board: str) -> Settled:
        hands = dict(filter(itemgetter(1), enumerate(parse_each(cells, "hand", as_hand), 1)))
        if (count := len(hands)) < 2:
            raise HandError(f"found {counted(count, 'hand')}, but a showdown needs two or more")
        shared = parse_board(board, self._game) or self._board
        seats = list(hands) if self._by_column else IN_ORDER
        return settle(list(hands.values()), shared, self._game, self._separate_decks, seats)

    def text(self, result: Settled) -> list[str]:
        """The verdict and its reason, then a line for each hand."""
        rows = [[f"Hand {n}", *row] for n, row in enumerate(self._rows(result), 1)]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
        verdict, reason, *_ = self.line(result).split("\t")
        return [f"{verdict}. {reason}.", *lines]

    def _rows(self, result: Settled) -> list[list[str]]:
        return [[str(one.category), best_text(one), one.description] for one in result[1]]

    def line(self, result: Settled) -> str:
        """The verdict, the reason and each hand's best cards, split by tabs."""
        winners, rankings, reason, _ = result
        line = f"{_verdict(winners)}\t{reason}"
        for one in rankings:
            line = f"{line}\t{one._values[one._strength].best_among(one._playable)}"
        return line

    def json(self, result: Settled) -> str:
        return showdown_json(result)

    def headers(self, chosen: list[str]) -> list[str]:
        return ["winners", "reason"]

    def cells(self, result: Settled, chosen: list[str]) -> list[str]:
        winners, _, reason, _ = result
        return [" ".join(map(str, winners)), reason]

    def outcome(self, result: Settled) -> tuple[int, int]:
        """The last seat, and the one that takes the whole pot or else 0."""
        _, rankings, _, seats = result
        takers = self._takers(result)
        return seats[len(rankings) - 1], takers[0] if len(takers) == 1 else 0

    def _takers(self, result: Settled) -> Seats:
        return result[0]

    def summary(self, outcomes: Counter[tuple[int, int]], invalid: int) -> Summary:
        counts = [0] * (1 + max((seats for seats, _ in outcomes), default=0))
        for (_, seat), count in outcomes.items():
            counts[seat] += count
        splits, *wins = counts
        rows = {f"Hand {seat} wins": count for seat, count in enumerate(wins, 1)}
        return Summary(
            tally_table(("Result", "Showdowns"), rows | {"Split pots": splits}, invalid),
            {"showdowns": sum(counts), "invalid": invalid, "wins": wins, "splits": splits},
        )


class SplitPotJob(CompareJob):
    """Where the pot has a low half, each hand also has a low and a share."""

    def _rows(self, result: Settled) -> list[list[str]]:
        shown = as_showdown(result)
        return [
            [
                f"{percent(share):>7}",
                *row,
                *([best_text(one.low), one.low.description] if one.low else ["", "No low"]),
            ]
            for share, row, one in zip(
                shown.shares, super()._rows(result), shown.rankings, strict=True
            )
        ]

    def line(self, result: Settled) -> str:
        _, rankings, reason, _ = result
        bests = [" / ".join(map(best_text, filter(None, [one, one.low]))) for one in rankings]
        return "\t".join([_verdict(self._takers(result), "split the pot"), reason, *bests])

    def headers(self, chosen: list[str]) -> list[str]:
        return [*super().headers(chosen), "low_winners", "shares"]

    def cells(self, result: Settled, chosen: list[str]) -> list[str]:
        low = _low_winners(result)
        parts = [pot_share(seat, result[0], low) for seat in IN_ORDER[: len(chosen)]]
        shares = " ".join(percent(taken / whole) for taken, whole in parts)
        return [*super().cells(result, chosen), " ".join(map(str, low)), shares]

    def _takers(self, result: Settled) -> Seats:
        return tuple(sorted({*result[0], *_low_winners(result)}))


@lru_cache(1024)
def _verdict(takers: Seats, share: str = "tie") -> str:
    return f"Hand {takers[0]} wins" if len(takers) == 1 else f"Hands {listed(takers)} {share}"


def _low_winners(result: Settled) -> Seats:
    _, rankings, _, seats = result
    return winners_among([ranking.low for ranking in rankings], seats)
