"""A trial of a program that gets one case in each run."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

from pokercli.check.model import Case, Exercise, Fault, Kind
from pokercli.check.run.crashes import with_stderr
from pokercli.check.run.program import Program
from pokercli.check.trials.flukes import as_fluke
from pokercli.check.trials.runs import MOST_HANGS, Runs

_FEWEST_PROBES = 4  # So many inputs with one output show that the input is not read.
_KINDS_AT_ONCE = 16


@dataclass
class Outcome:
    """What happened to the cases of one kind. Those that are in neither count were right."""

    faults: list[Fault] = field(default_factory=list)
    untried: int = 0
    doubt: str = ""  # Why right answers show nothing about the kind.
    was_spoilt: bool = False  # A fault had to be traced, as a run's lines did not match its cases.


class Trial:
    """A program tried on an exercise, with a run for each case. `advance` counts kinds."""

    def __init__(
        self, exercise: Exercise, program: Program, advance: Callable[[int], None]
    ) -> None:
        self.outcomes = {kind.name: Outcome(untried=len(kind.cases)) for kind in exercise.kinds}
        self._exercise = exercise
        self._advance = advance
        self._runs = Runs(exercise, program)

    def try_everything(self) -> None:
        if not self._really_runs():
            return
        longest_first = sorted(self._exercise.kinds, key=lambda kind: -len(kind.cases))
        with ThreadPoolExecutor(_KINDS_AT_ONCE) as pool:
            for _ in pool.map(self._try_one_by_one, longest_first):
                self._advance(1)

    def confirm(self, example: Fault) -> bool:
        """Whether an example shows again by itself. If it does not, the outcomes change."""
        if example.is_fluke or self._shows_again(example):
            return True
        faults = self.outcomes[self._kind_that_saw(example).name].faults
        faults[faults.index(example)] = as_fluke(example)
        return False

    def _shows_again(self, example: Fault) -> bool:
        run = self._runs.again([example.case])
        cases = [fault.case for fault in self._runs.faults(example.case, run)]
        return run.output == example.got or example.case in cases

    def _kind_that_saw(self, fault: Fault) -> Kind:
        kinds = self._exercise.kinds
        return next(kind for kind in kinds if fault in self.outcomes[kind.name].faults)

    def _try_one_by_one(self, kind: Kind) -> None:
        outcome = self.outcomes[kind.name]
        for case in kind.cases:
            if self._runs.hangs >= MOST_HANGS:
                return
            run = self._runs.of([case])
            outcome.faults += self._runs.faults_alone(case)
            outcome.untried -= 1
            if kind.doubt:
                outcome.doubt = outcome.doubt or kind.doubt(run.output)
            if run.was_stopped:
                return

    def _really_runs(self) -> bool:
        """Whether the program answers a few cases at all. If it does not, that is recorded."""
        probes = self._probes()
        plainest, case = probes[0]
        first = self._runs.of([case])
        if idleness := self._idleness([case for _, case in probes]):
            for kind, probe in probes:
                if self._exercise.judge(probe, first.output):
                    return self._give_up(kind, Fault(probe, first.output, idleness))
        faults = self._runs.faults_alone(case)
        if faults and faults[0].is_garbled:
            return self._give_up(plainest, faults[0])
        return True

    def _probes(self) -> list[tuple[Kind, Case]]:
        """A few cases whose answers all differ: the plainest ones, and one from the far end."""
        by_answer: dict[str, tuple[Kind, Case]] = {}
        for kind in self._exercise.kinds:
            by_answer.setdefault(kind.cases[0].expected, (kind, kind.cases[0]))
        probes = list(by_answer.values())
        return probes[:_FEWEST_PROBES] + probes[_FEWEST_PROBES:][-1:]

    def _idleness(self, probes: list[Case]) -> str:
        """What to tell a program that does the same whatever its input; nothing for any other."""
        first = self._runs.of(probes[:1])
        runs = (self._runs.of([case]) for case in probes)
        if any(run.was_stopped or run.lines != first.lines for run in runs):
            return ""
        if crash := self._runs.mishap(first):
            return crash
        if not first.lines:
            return with_stderr("it printed nothing, for any input that was tried", first)
        if len(probes) < _FEWEST_PROBES:
            return ""
        source = "its arguments" if self._exercise.takes_arguments else "stdin"
        return f"it gave the same output for {len(probes)} different inputs: does it read {source}?"

    def _give_up(self, kind: Kind, fault: Fault) -> bool:
        self.outcomes[kind.name] = Outcome([fault], untried=len(kind.cases) - 1)
        return False
