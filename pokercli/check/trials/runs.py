"""The runs of one program on the cases of one exercise."""

from collections.abc import Sequence

from pokercli.check.model import Case, Exercise, Fault
from pokercli.check.run.crashes import crash_or_timeout
from pokercli.check.run.process import Run
from pokercli.check.run.program import Program

MOST_HANGS = 12  # Each costs a whole timeout, so the rest is then left untried.

_SPARE_LINES = 1000  # What is kept of a flood, beyond a line for each case.


class Runs:
    """Starts a program on cases, and keeps each run, so that asking again costs nothing."""

    def __init__(self, exercise: Exercise, program: Program) -> None:
        self.exercise = exercise
        self.starts = 0
        self.hangs = 0
        self._program = program
        self._slips = {kind.name for kind in exercise.kinds if kind.format_error}
        self._first: dict[str, Run] = {}
        self._second: dict[str, Run] = {}
        self._too_long: set[str] = set()

    def of(self, cases: Sequence[Case]) -> Run:
        """The run whose input is these cases, one a line."""
        return self._kept(self._first, cases)

    def again(self, cases: Sequence[Case]) -> Run:
        """A second run of the same cases, to show if luck has a part. A hang has had its second."""
        first = self.of(cases)
        return first if first.hung else self._kept(self._second, cases)

    def take_too_long(self, cases: Sequence[Case]) -> bool:
        """Whether a run of many lines times out. That is no fault, so it is not tried twice."""
        text = _input(cases)
        if text not in self._first and text not in self._too_long:
            run = self._counted(self._program.run_once(stdin=text), cases)
            if run.hung:
                self._too_long.add(text)
            else:
                self._first[text] = run
        return text in self._too_long

    def faults(self, case: Case, run: Run) -> list[Fault]:
        """The faults in a run of one case. The exit status is not judged, but may explain one."""
        faults = self.exercise.judge(case, run.output)
        is_garbled = run.was_stopped or any(fault.is_garbled for fault in faults)
        if is_garbled and (problem := self.mishap(run)):
            return [Fault(case, run.output, problem, is_garbled=True)]
        return faults

    def faults_alone(self, case: Case) -> list[Fault]:
        return self.faults(case, self.of([case]))

    def go_wrong(self, cases: Sequence[Case]) -> bool:
        """Whether the run of these cases gives anything but a right line for each, slips aside."""
        return self.is_wrong(self.of(cases), cases)

    def is_wrong(self, run: Run, cases: Sequence[Case]) -> bool:
        if not has_a_line_each(run, cases):
            return True
        return any(map(self.is_wrong_line, cases, run.lines))

    def is_wrong_line(self, case: Case, line: str) -> bool:
        return line != case.expected and not all(map(self.is_slip, self.exercise.judge(case, line)))

    def is_slip(self, fault: Fault) -> bool:
        return fault.symptom in self._slips

    def mishap(self, run: Run) -> str:
        problem = crash_or_timeout(run, self._program.timeout)
        return problem and "\n".join(filter(None, [problem, self._program.advise(run)]))

    def _kept(self, runs: dict[str, Run], cases: Sequence[Case]) -> Run:
        text = _input(cases)
        if text not in runs:
            if self.exercise.takes_arguments:
                runs[text] = self._counted(self._program.run(arguments=text.split()), cases)
            else:
                runs[text] = self._counted(self._program.run(stdin=text), cases)
        return runs[text]

    def _counted(self, run: Run, cases: Sequence[Case]) -> Run:
        self.starts += 1
        self.hangs += run.hung or bool(run.exceeded)
        return run._replace(lines=run.lines[: len(cases) + _SPARE_LINES])


def _input(cases: Sequence[Case]) -> str:
    return "\n".join([case.input for case in cases]) + "\n"


def has_a_line_each(run: Run, cases: Sequence[Case]) -> bool:
    return not run.was_stopped and len(run.lines) == len(cases)
