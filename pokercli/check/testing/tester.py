"""Testing a program that gets one case in each run.

A *case* is one input, a *kind* is a named group of cases for one rule, and a *fault* is one wrong
answer. The kinds are in order, the plainest first.
"""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from pokercli.check.model import Case, Fault, Kind, Result
from pokercli.check.run.crashes import with_error_output
from pokercli.check.run.process import Run
from pokercli.check.testing.runs import MOST_HANGS, Runs
from pokercli.check.testing.tracing import as_flaky
from pokercli.check.verdicts import Findings

_FEWEST_PROBES = 4  # So many inputs with one output show that the input is not read.
_KINDS_AT_ONCE = 16


class Tester:
    """Runs a program once for each case, and fills in the `results` of each kind.

    `advance` is told how many more kinds are done.
    """

    def __init__(self, runs: Runs, advance: Callable[[int], None]) -> None:
        self._runs = runs
        self._kinds = runs.exercise.kinds
        self._advance = advance
        self.results = {kind.name: Result(untried=len(kind.cases)) for kind in self._kinds}

    def test_everything(self) -> None:
        if self._answers_at_all():
            self._for_each_kind(self._test_kind)

    def completed(self, findings: Findings) -> Findings:
        """Return the findings, with anything that this sort of tester adds, such as points."""
        return findings

    def confirm(self, example: Fault) -> bool:
        """Rerun the case of a fault that is to be shown, and return whether it goes wrong again.

        If it does not, the results are changed, and have to be graded once more.
        """
        if example.is_flaky:
            return True
        run = self._runs.again([example.case])
        wrong_again = [fault.case for fault in self._runs.faults(example.case, run)]
        if run.output == example.got or example.case in wrong_again:
            return True
        faults = self.results[self._kind_that_saw(example).name].faults
        first = self._runs.of([example.case])
        faults[faults.index(example)] = as_flaky(example, self._runs, first, run)
        return False

    def _for_each_kind(self, test: Callable[[Kind], None]) -> None:
        longest_first = sorted(self._kinds, key=lambda kind: -len(kind.cases))
        with ThreadPoolExecutor(_KINDS_AT_ONCE) as pool:
            for _ in pool.map(test, longest_first):
                self._advance(1)

    def _kind_that_saw(self, fault: Fault) -> Kind:
        return next(kind for kind in self._kinds if fault in self.results[kind.name].faults)

    def _test_kind(self, kind: Kind) -> None:
        result = self.results[kind.name]
        for case in kind.cases:
            if self._runs.hangs >= MOST_HANGS:
                return
            run = self._runs.of([case])
            result.faults += self._runs.faults(case, run)
            result.untried -= 1
            if run.was_stopped:
                return

    def _answers_at_all(self) -> bool:
        """Whether the program answers a few cases. If it does not, record that as its one fault."""
        probes = self._probes()
        plainest, first_case = probes[0]
        first = self._runs.of([first_case])
        found = [(plainest, one) for one in self._runs.faults(first_case, first) if one.is_garbled]
        if problem := self._ignores_input([case for _, case in probes]):
            wrong = [one for one in probes if self._runs.exercise.faults(one[1], first.output)]
            found = [(kind, Fault(case, first.output, problem)) for kind, case in wrong] or found
        for kind, fault in found[:1]:
            if (first.status or not first.lines) and not self._runs.exercise.calls_method:
                # It may be looking for its case in another place.
                given = f"it is given {self._runs.exercise.given}"
                fault = fault._replace(problem=f"{fault.problem}\n{given}")
            self.results[kind.name] = Result([fault], untried=len(kind.cases) - 1)
        return not found

    def _probes(self) -> list[tuple[Kind, Case]]:
        """Return a few cases with different right answers, to see if a program reads its input.

        Each comes with its kind. The first case of every kind is taken, unless an earlier one has
        the same answer. Of those, the first four and the last are returned.
        """
        by_answer: dict[str, tuple[Kind, Case]] = {}
        for kind in self._kinds:
            by_answer.setdefault(kind.cases[0].expected, (kind, kind.cases[0]))
        probes = list(by_answer.values())
        return probes[:_FEWEST_PROBES] + probes[_FEWEST_PROBES:][-1:]

    def _ignores_input(self, probes: list[Case]) -> str:
        """Return a message if the program prints the same for all these cases, or else ""."""
        first = self._runs.of(probes[:1])
        runs = (self._runs.of([case]) for case in probes)
        if any(run.was_stopped or run.lines != first.lines for run in runs):
            return ""
        problem = self._same_output(first, len(probes))
        return problem and (self._runs.crash_or_timeout(first) or problem)

    def _same_output(self, run: Run, inputs: int) -> str:
        """Return the message for a program that gave the output of `run` for several inputs.

        `inputs` is how many. The message is empty if that does not show that it ignores its input.
        """
        if not run.lines:
            return with_error_output("it printed nothing, for any input that was tried", run)
        if inputs < _FEWEST_PROBES:
            return ""
        if self._runs.exercise.calls_method:
            is_score = run.output.lstrip("-").isdigit()
            return f"calculate returned {run.output} for every hand tried" if is_score else ""
        source = "its arguments" if self._runs.exercise.takes_arguments else "its input"
        return f"it gave the same output for {inputs} different inputs: does it read {source}?"
