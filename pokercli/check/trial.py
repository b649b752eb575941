"""The first half of a check: what happened to each case. `marking.py` then says whom to blame."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

from pokercli.check.kinds import Case, Exercise, Fault, Kind
from pokercli.check.running.mishaps import mishap, with_stderr
from pokercli.check.running.program import Program, Run

_FEWEST_PROBES = 4  # So many inputs with one output show that the input is not read.
_SPARE_LINES = 1000  # What is kept of a flood, beyond a line for each case.
MOST_HANGS = 12  # Each costs a whole timeout, so the rest is then left untried.
_KINDS_AT_ONCE = 16


@dataclass
class Outcome:
    """What happened to the cases of one kind. Those that are in neither count were right."""

    faults: list[Fault] = field(default_factory=list)
    untried: int = 0
    doubt: str = ""  # Why right answers show nothing about the kind.


class Trial:
    """A program tried on an exercise, with a run for each case. `advance` counts kinds."""

    def __init__(
        self, exercise: Exercise, program: Program, advance: Callable[[int], None]
    ) -> None:
        self.outcomes = {kind.name: Outcome(untried=len(kind.cases)) for kind in exercise.kinds}
        self._exercise = exercise
        self._program = program
        self._advance = advance
        self._runs: dict[str, Run] = {}  # By input, so that none is run twice.
        self._hangs = 0

    def try_everything(self) -> None:
        if not self._really_runs():
            return
        longest_first = sorted(self._exercise.kinds, key=lambda kind: -len(kind.cases))
        with ThreadPoolExecutor(_KINDS_AT_ONCE) as pool:
            for _ in pool.map(self._try_one_by_one, longest_first):
                self._advance(1)

    def confirm(self, kind: Kind, example: Fault) -> bool:
        """Whether an example shows by itself. If not, the kind gets a new outcome."""
        return True  # Every case had a run to itself.

    def _try_one_by_one(self, kind: Kind) -> None:
        outcome = self.outcomes[kind.name]
        for case in kind.cases:
            if self._hangs >= MOST_HANGS:
                return
            run = self._run([case])
            outcome.faults += self._judge(case, run)
            outcome.untried -= 1
            if kind.doubt:
                outcome.doubt = outcome.doubt or kind.doubt(run.output)
            if run.was_stopped:
                return

    def _really_runs(self) -> bool:
        """Try a few cases. If more of them could tell us nothing, record the fault and say no."""
        probes = self._probes()
        plainest, case = probes[0]
        first = self._run([case])
        if idleness := self._idleness([case for _, case in probes]):
            for kind, probe in probes:
                if self._judge(probe, first):
                    return self._give_up(kind, Fault(probe, first.output, idleness))
        faults = self._judge(case, first)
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
        first = self._run(probes[:1])
        runs = (self._run([case]) for case in probes)
        if any(run.was_stopped or run.lines != first.lines for run in runs):
            return ""
        if crash := mishap(first, self._program.timeout):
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

    def _run(self, cases: Sequence[Case]) -> Run:
        text = "\n".join([case.input for case in cases]) + "\n"
        if text not in self._runs:
            if self._exercise.takes_arguments:
                run = self._program.run(arguments=text.split())
            else:
                run = self._program.run(stdin=text)
            if run.hung:
                self._hangs += 1
            self._runs[text] = run._replace(lines=run.lines[: len(cases) + _SPARE_LINES])
        return self._runs[text]

    def _judge(self, case: Case, run: Run) -> list[Fault]:
        """The faults in a run of one case. The exit status is not judged, but may explain one."""
        faults = self._exercise.judge(case, run.output)
        is_garbled = run.was_stopped or any(fault.is_garbled for fault in faults)
        if is_garbled and (problem := mishap(run, self._program.timeout)):
            return [Fault(case, run.output, problem, is_garbled=True)]
        return faults
