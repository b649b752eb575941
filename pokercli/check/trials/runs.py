"""The runs of one program on the cases of one exercise."""

from collections.abc import Sequence

from pokercli.check.kinds import Case, Exercise, Fault
from pokercli.check.running.mishaps import mishap
from pokercli.check.running.program import Program, Run

MOST_HANGS = 12  # Each costs a whole timeout, so the rest is then left untried.

_SPARE_LINES = 1000  # What is kept of a flood, beyond a line for each case.


class Runs:
    """Starts a program on cases, and keeps each run, so that asking again costs nothing."""

    def __init__(self, exercise: Exercise, program: Program) -> None:
        self.exercise = exercise
        self.starts = 0
        self.hangs = 0
        self._program = program
        self._slips = {kind.name for kind in exercise.kinds if kind.slip}
        self._by_input: dict[str, Run] = {}

    def of(self, cases: Sequence[Case]) -> Run:
        """The run whose input is these cases, one a line."""
        text = "\n".join([case.input for case in cases]) + "\n"
        if text not in self._by_input:
            if self.exercise.takes_arguments:
                run = self._program.run(arguments=text.split())
            else:
                run = self._program.run(stdin=text)
            self.starts += 1
            self.hangs += run.hung
            self._by_input[text] = run._replace(lines=run.lines[: len(cases) + _SPARE_LINES])
        return self._by_input[text]

    def faults_alone(self, case: Case) -> list[Fault]:
        """The faults in a run of one case. The exit status is not judged, but may explain one."""
        run = self.of([case])
        faults = self.exercise.judge(case, run.output)
        is_garbled = run.was_stopped or any(fault.is_garbled for fault in faults)
        if is_garbled and (problem := self.mishap(run)):
            return [Fault(case, run.output, problem, is_garbled=True)]
        return faults

    def go_wrong(self, cases: Sequence[Case]) -> bool:
        """Whether a run of these cases gives anything but a right line for each, slips aside."""
        run = self.of(cases)
        if not has_a_line_each(run, cases):
            return True
        answers = zip(cases, run.lines, strict=True)
        return any(line != case.expected and self._is_wrong(case, line) for case, line in answers)

    def mishap(self, run: Run) -> str:
        return mishap(run, self._program.timeout)

    def _is_wrong(self, case: Case, line: str) -> bool:
        return any(fault.symptom not in self._slips for fault in self.exercise.judge(case, line))


def has_a_line_each(run: Run, cases: Sequence[Case]) -> bool:
    return not run.was_stopped and len(run.lines) == len(cases)
