"""A program tried on every kind of an exercise, and what is held against it."""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from typing import NamedTuple

from pokercli.check.kinds import MIXED, Exercise, Fault, Kind
from pokercli.check.running.program import Program
from pokercli.check.trial import Trial

_PATIENCE = 8
_MOST_AT_ONCE = 16
_GIVEN_UP = "not run, because the program hangs on the plainest case"


class Mark(NamedTuple):
    """How a kind went. If some cases were left `untried`, more than `failed` may be wrong."""

    kind: Kind
    failed: int
    example: Fault | None
    untried: int = 0


def mark(exercise: Exercise, program: Program, advance: Callable[[int], None]) -> list[Mark]:
    """The plainest kind goes first, and the others side by side. `advance` counts kinds."""

    def try_kind(kind: Kind, patience: int) -> Trial:
        return Trial(exercise, program, patience).try_cases(kind.cases)

    plainest, *others = exercise.kinds
    workers = min(os.cpu_count() or 1, _MOST_AT_ONCE)
    # Runs stay off the main thread, so that Ctrl-C cannot fall between a start and its record.
    with ThreadPoolExecutor(workers) as pool, closing(program):
        trials = [first := pool.submit(try_kind, plainest, _PATIENCE).result()]
        advance(1)
        if first.hung and first.untried == len(plainest.cases) - 1:
            return _marks([plainest], trials) + list(map(_given_up, others))
        patience = 1 if first.faults else _PATIENCE
        for trial in pool.map(lambda kind: try_kind(kind, patience), others):
            trials.append(trial)
            advance(1)
    return _marks(exercise.kinds, trials)


def _given_up(kind: Kind) -> Mark:
    return Mark(kind, len(kind.cases), Fault(kind.cases[0], "", _GIVEN_UP), len(kind.cases))


def _marks(kinds: list[Kind], trials: list[Trial]) -> list[Mark]:
    """A fault that another kind accounts for counts there, and in the last kind, alone."""
    tried = {kind.name: trial for kind, trial in zip(kinds, trials, strict=True)}
    owners = {name for name in tried if any(one.symptom == name for one in tried[name].faults)}
    failed: set[str] = set()
    marks = []
    for kind, trial in zip(kinds, trials, strict=True):
        # A symptom whose kind is skipped is no fault at all.
        faults = [one for one in trial.faults if not one.symptom or one.symptom in tried]
        explained = owners - {kind.name}
        own = [
            fault
            for fault in faults
            if fault.symptom not in explained and failed.isdisjoint(fault.case.involves)
        ]
        counted = faults if kind.name == MIXED else own
        example = next(iter(own or counted), None)
        count = min(len({fault.case.input for fault in counted}), len(kind.cases))
        marks.append(Mark(kind, count, example, trial.untried))
        if faults:
            failed.add(kind.name)
    return marks
