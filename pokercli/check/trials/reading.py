"""Matching the lines of a long run to its cases."""

from collections.abc import Iterator
from typing import NamedTuple

from pokercli.check.model import Case, Fault
from pokercli.check.trials.runs import Runs, has_a_line_each

# Lines in one run. A program that times out may only be slow, so it gets the next size down.
_BATCH_SIZES = (45_000, 2_000, 400, 80)
_MOST_JUDGED = 10_000  # Wrong lines of one run; more would cost memory and tell nothing new.


class Matched(NamedTuple):
    """A run in which each line answers its own case. Both fields hold positions of cases."""

    faults: dict[int, list[Fault]]
    unjudged: list[int]  # Lines that differ from the right ones, beyond the most that we judge.


class Spoilt(NamedTuple):
    """A batch of cases whose output cannot be matched to them line by line."""

    batch: list[Case]


class Reader:
    """Reads a program's answers to any number of cases, in as few runs as its speed allows."""

    def __init__(self, runs: Runs) -> None:
        self._runs = runs

    def read(self, cases: list[Case]) -> Matched | Spoilt:
        """The faults among some cases, or the first batch of them that cannot be matched."""
        for batch in self._batches(cases):
            if self._runs.go_wrong(batch) and not self._wrong_lines_come_again(batch):
                return Spoilt(batch)
        return self.match(cases)

    def match(self, cases: list[Case]) -> Matched:
        """The faults among cases whose runs are known not to be spoilt."""
        matched, start = Matched({}, []), 0
        for batch in self._batches(cases):
            faults, unjudged = self._match_batch(batch)
            matched.faults.update((start + at, found) for at, found in faults.items())
            matched.unjudged.extend(start + at for at in unjudged)
            start += len(batch)
        return matched

    def wrong_batches(self, cases: list[Case]) -> Iterator[list[Case]]:
        return filter(self._runs.go_wrong, self._batches(cases))

    def first_wrong_batch(self, cases: list[Case]) -> list[Case]:
        """The first batch of these cases whose run goes wrong. It is empty if none does."""
        return next(self.wrong_batches(cases), [])

    def _wrong_lines_come_again(self, batch: list[Case]) -> bool:
        """Whether a run has a line for each case, and each wrong one is its own case's doing.

        They are asked for again, backwards, so that one which its neighbours made wrong changes.
        """
        run = self._runs.of(batch)
        if not has_a_line_each(run, batch):
            return False
        backwards = list(reversed(self._match_batch(batch).faults))
        again = self._runs.of([batch[at] for at in backwards])
        return again.lines == [run.lines[at] for at in backwards]

    def _match_batch(self, batch: list[Case]) -> Matched:
        """A line that is not the expected one is put to the judge, who may allow its wording."""
        matched = Matched({}, [])
        for at, (case, line) in enumerate(zip(batch, self._runs.of(batch).lines, strict=True)):
            if line == case.expected:
                continue
            if len(matched.faults) >= _MOST_JUDGED:
                matched.unjudged.append(at)
            elif faults := self._runs.exercise.judge(case, line):
                matched.faults[at] = faults
        return matched

    def _batches(self, cases: list[Case]) -> Iterator[list[Case]]:
        start, size = 0, _BATCH_SIZES[0]
        while batch := cases[start : start + size]:
            smaller = [one for one in _BATCH_SIZES if one < len(batch)]
            if smaller and self._runs.take_too_long(batch):
                size = smaller[0]
            else:
                yield batch
                start += len(batch)
