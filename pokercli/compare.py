"""What `poker compare` reads and prints."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from pokercli.core.errors import HandError
from pokercli.core.games import Game, parse_board
from pokercli.core.notation import as_hand, is_one_card, parse_text
from pokercli.core.packing import Hand
from pokercli.core.ranking import best_text
from pokercli.core.showdown import (
    IN_ORDER,
    Seats,
    Settled,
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

# A showdown, and the numbers that its hands go by.
Result = tuple[Settled, Sequence[int]]


class CompareJob(Job[Result]):
    """With `by_column`, a hand keeps the number of its column when one before it is empty."""

    def __init__(self, game: Game, board: Hand, *, separate_decks: bool, by_column: bool) -> None:
        self._game = game
        self._board = board
        self._separate_decks = separate_decks
        self._by_column = by_column

    def read_arguments(self, arguments: Sequence[str]) -> Result:
        """One hand an argument, unless the arguments read as a line of a file."""
        line = " ".join(arguments)
        if len(arguments) == 1 or all(map(is_one_card, arguments)) or has_seats(line):
            return self.read(line, fewest=1)
        hands = parse_each(arguments, "hand", as_hand)
        return settle(hands, self._board, self._game, self._separate_decks), IN_ORDER

    def read(self, line: str, fewest: int = 2) -> Result:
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
        return settle(hands, board, self._game, self._separate_decks), IN_ORDER

    def read_cells(self, cells: list[str], board: str) -> Result:
        hands = {
            seat: hand for seat, hand in enumerate(parse_each(cells, "hand", as_hand), 1) if hand
        }
        if len(hands) < 2:
            raise HandError(
                f"found {counted(len(hands), 'hand')}, but a showdown needs two or more"
            )
        shared = parse_board(board, self._game) or self._board
        seats = list(hands) if self._by_column else IN_ORDER
        return settle(list(hands.values()), shared, self._game, self._separate_decks, seats), seats

    def text(self, result: Result) -> list[str]:
        """The verdict and its reason, then a line for each hand."""
        _, rankings, _ = result[0]
        rows = [
            [f"Hand {n}", str(one.category), best_text(one), one.description]
            for n, one in enumerate(rankings, 1)
        ]
        if self._game.low:
            for row, one, share in zip(rows, rankings, self._shares(result), strict=True):
                row += [best_text(one.low), one.low.description] if one.low else ["", "No low"]
                row.insert(1, share.rjust(len("100.00%")))
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
        verdict, reason, *_ = self.line(result).split("\t")
        return [f"{verdict}. {reason}.", *lines]

    def line(self, result: Result) -> str:
        """The verdict, the reason and each hand's best cards, split by tabs."""
        winners, rankings, reason = result[0]
        if self._game.low:
            bests = [" / ".join(map(best_text, filter(None, [one, one.low]))) for one in rankings]
            return "\t".join([_verdict(_takers(result), "split the pot"), reason, *bests])
        line = f"{_verdict(winners)}\t{reason}"
        for one in rankings:
            line = f"{line}\t{one._values[one._strength].best_among(one._playable)}"
        return line

    def json(self, result: Result) -> str:
        return showdown_json(result[0])

    def headers(self, chosen: list[str]) -> list[str]:
        return ["winners", "reason", *(["low_winners", "shares"] if self._game.low else [])]

    def cells(self, result: Result, chosen: list[str]) -> list[str]:
        winners, _, reason = result[0]
        low = (
            [_spaced(_low_winners(result)), _spaced(self._shares(result))] if self._game.low else []
        )
        return [_spaced(winners), reason, *low]

    def outcome(self, result: Result) -> tuple[int, int]:
        """The last seat, and the one that takes the whole pot or else 0."""
        (winners, rankings, _), seats = result
        takers = _takers(result) if self._game.low else winners
        return seats[len(rankings) - 1], takers[0] if len(takers) == 1 else 0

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

    def _shares(self, result: Result) -> list[str]:
        (winners, rankings, _), seats = result
        low = _low_winners(result)
        parts = [pot_share(seat, winners, low) for seat in range(1, seats[len(rankings) - 1] + 1)]
        return [percent(taken / whole) for taken, whole in parts]


@lru_cache(1024)
def _verdict(takers: Seats, share: str = "tie") -> str:
    return f"Hand {takers[0]} wins" if len(takers) == 1 else f"Hands {listed(takers)} {share}"


def _takers(result: Result) -> Seats:
    return tuple(sorted({*result[0][0], *_low_winners(result)}))


def _low_winners(result: Result) -> Seats:
    (_, rankings, _), seats = result
    return winners_among([ranking.low for ranking in rankings], seats)


def _spaced(items: Sequence[object]) -> str:
    return " ".join(map(str, items))
