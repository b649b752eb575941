"""The summary of a file of showdowns."""

from collections import Counter
from collections.abc import Iterable

from pokercli.core.showdown import Showdown
from pokercli.text.tables import tally_table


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
