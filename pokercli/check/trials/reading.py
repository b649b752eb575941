"""Matching the lines of a long run to its cases."""

from collections.abc import Iterator
from typing import NamedTuple

from pokercli.check.kinds import Case, Fault
from pokercli.check.trials.runs import Runs, has_a_line_each

_LINES_PER_RUN = 45_000
_LINES_IN_TIME = 2_000  # A program that times out on more than these may only be slow.
_MOST_JUDGED = 10_000  # Wrong lines of one run; more would cost memory and tell nothing new.


class Matched(NamedTuple):
    """Each line is the answer to its own case. Both fields hold positions among the cases."""

    faults: dict[int, list[Fault]]
    unjudged: list[int]  # Lines that differ from the right ones, beyond the most that we judge.


class Spoilt(NamedTuple):
    """The output for this batch of cases cannot be matched to them."""

    batch: list[Case]


class Reader:
    """Reads a program's answers to any number of cases, in as few runs as its speed allows."""

    def __init__(self, runs: Runs) -> None:
        self._runs = runs

    def read(self, cases: list[Case]) -> Matched | Spoilt:
        matched, start = Matched({}, []), 0
        for batch in self._batches(cases):
            if self._runs.go_wrong(batch):
                lines = self._runs.of(batch).lines
                differing = self._differing(batch)
                if not differing:
                    return Spoilt(batch)
                for at in differing[:_MOST_JUDGED]:
                    matched.faults[start + at] = self._runs.exercise.judge(batch[at], lines[at])
                matched.unjudged.extend(start + at for at in differing[_MOST_JUDGED:])
            start += len(batch)
        return matched

    def first_wrong_batch(self, cases: list[Case]) -> list[Case]:
        """The first batch of these cases whose run goes wrong. It is empty if none does."""
        return next(filter(self._runs.go_wrong, self._batches(cases)), [])

    def _differing(self, batch: list[Case]) -> list[int]:
        """The positions of the lines that differ, or none unless each is its own case's doing.

        They are asked for again, backwards, so that one which its neighbours made wrong changes.
        """
        run = self._runs.of(batch)
        if not has_a_line_each(run, batch):
            return []
        differing = [at for at, line in enumerate(run.lines) if line != batch[at].expected]
        backwards = differing[:_MOST_JUDGED][::-1]
        again = self._runs.of([batch[at] for at in backwards])
        return differing if again.lines == [run.lines[at] for at in backwards] else []

    def _batches(self, cases: list[Case], size: int = _LINES_PER_RUN) -> Iterator[list[Case]]:
        for start in range(0, len(cases), size):
            batch = cases[start : start + size]
            if len(batch) > _LINES_IN_TIME and self._runs.of(batch).hung:
                yield from self._batches(batch, _LINES_IN_TIME)
            else:
                yield batch
