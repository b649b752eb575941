"""Tracing a run that goes wrong to the first case at which it does."""

from itertools import compress
from typing import NamedTuple

from pokercli.check.model import MIXED, Case, Fault
from pokercli.check.trials.runs import Runs
from pokercli.check.trials.shrinking import fewest, shortest_start


class Traced(NamedTuple):
    """The case at which a run goes wrong, and its fault: alone, or after the lines it needs."""

    culprit: Case
    fault: Fault


class Tracer:
    """Traces faults. It keeps each that it has `found`, with the cases of its run."""

    def __init__(self, runs: Runs) -> None:
        self.found: dict[Fault, list[Case]] = {}
        self._runs = runs

    def trace(self, cases: list[Case]) -> Traced:
        """Trace a run of these cases, which must go wrong."""
        go_wrong = self._runs.go_wrong
        lines = self._runs.of(cases).lines
        wrong = compress(cases, map(self._runs.is_wrong_line, cases, lines))
        # Where the output first goes wrong or ends is the likeliest place, unless it was buffered.
        culprit = next(wrong, cases[min(len(lines), len(cases) - 1)])
        if not go_wrong([culprit]):
            cases = shortest_start(cases, go_wrong)
            culprit = cases[-1]
        if go_wrong([culprit]):
            cases = [culprit]
            fault = self._runs.faults_alone(culprit)[0]
        else:
            cases, symptom = self._company(cases)
            fault = self._fault_in_company(cases, symptom)
        self.found[fault] = cases
        return Traced(culprit, fault)

    def _company(self, cases: list[Case]) -> tuple[list[Case], str]:
        """The lines that a last case needs in order to go wrong, and the symptom that this is.

        If a plain line upsets it, the fault is its own kind's, and otherwise that of `mixed`.
        """
        go_wrong, plain = self._runs.go_wrong, self._runs.exercise.kinds[0].cases
        after_plain = [plain[0], cases[-1]]
        if go_wrong(after_plain):
            return after_plain, ""
        if any(fault.symptom == MIXED for fault in self.found):
            return cases, MIXED  # That one is the example, so this need not be cut down.
        cases = fewest(cases, go_wrong)
        return cases, "" if set(cases) <= set(plain) else MIXED

    def _fault_in_company(self, cases: list[Case], symptom: str) -> Fault:
        run = self._runs.of(cases)
        cause = self._runs.mishap(run) or "is anything kept from line to line?"
        problem = f"this takes {len(cases):,} lines to show, as the last is right alone: {cause}"
        inputs, expected, _ = zip(*cases, strict=True)
        return Fault(Case("\n".join(inputs), "\n".join(expected)), run.output, problem, symptom)
