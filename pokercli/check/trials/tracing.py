"""Tracing a run that goes wrong to the first case at which it does."""

from typing import NamedTuple

from pokercli.check.kinds import MIXED, Case, Fault
from pokercli.check.trials.runs import Runs
from pokercli.check.trials.shrinking import fewest, shortest_start


class Traced(NamedTuple):
    """The `culprit` is the case. The `fault` has it alone, or after the lines that it needs."""

    culprit: Case
    fault: Fault


class Tracer:
    """Traces faults. Each one that it has `found` is what a run of just that input gave."""

    def __init__(self, runs: Runs) -> None:
        self.found: list[Fault] = []
        self._runs = runs

    def trace(self, cases: list[Case]) -> Traced:
        """Trace a run of these cases, which must go wrong."""
        go_wrong = self._runs.go_wrong
        answers = zip(cases, [*self._runs.of(cases).lines, None], strict=False)
        # Where the output first goes wrong is the likeliest place, unless it was buffered.
        culprit = next((case for case, line in answers if line != case.expected), cases[-1])
        if not go_wrong([culprit]):
            cases = shortest_start(cases, go_wrong)
            culprit = cases[-1]
        if go_wrong([culprit]):
            fault = self._runs.faults_alone(culprit)[0]
        else:
            fault = self._fault_in_company(cases)
        self.found.append(fault)
        return Traced(culprit, fault)

    def _fault_in_company(self, cases: list[Case]) -> Fault:
        """The fault of a last case that is right alone: its kind's if a plain line upsets it."""
        go_wrong, plain = self._runs.go_wrong, self._runs.exercise.kinds[0].cases
        after_plain = [plain[0], cases[-1]]
        if go_wrong(after_plain):
            cases, symptom = after_plain, ""
        elif any(fault.symptom == MIXED for fault in self.found):
            symptom = MIXED  # That one is the example, so this need not be cut down.
        else:
            cases = fewest(cases, go_wrong)
            symptom = "" if set(cases) <= set(plain) else MIXED
        run = self._runs.of(cases)
        cause = self._runs.mishap(run) or "is anything kept from line to line?"
        problem = f"this takes {len(cases):,} lines to show, as the last is right alone: {cause}"
        inputs, expected, _ = zip(*cases, strict=True)
        return Fault(Case("\n".join(inputs), "\n".join(expected)), run.output, problem, symptom)
