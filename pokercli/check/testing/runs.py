"""The runs of one program on the cases of one exercise.

A *case* is one input with its right answer. A *fault* is one wrong answer, and its `problem` says
in words what is wrong.
"""

from collections.abc import Sequence

from pokercli.check.model import Case, Exercise, Fault
from pokercli.check.run.crashes import crash_or_timeout
from pokercli.check.run.process import Run
from pokercli.check.run.program import Program

MOST_HANGS = 12  # Each costs a whole timeout, so the rest is then left untried.

WRONG_STREAM = (
    "it printed the answer on the error output (stderr), which is not read: "
    "print it on the standard output"
)


class Runs:
    """Starts a program on cases, and keeps each run, so that asking again costs nothing."""

    def __init__(self, exercise: Exercise, program: Program) -> None:
        self.exercise = exercise
        self.starts = 0
        self.hangs = 0  # Runs that went past a limit count too, as they cost as much time.
        self._program = program
        self._format_errors = {kind.name for kind in exercise.kinds if kind.format_error}
        self._first: dict[str, Run] = {}
        self._second: dict[str, Run] = {}
        self._too_long: set[str] = set()
        self._with_error: list[tuple[Sequence[Case], Run]] = []  # Each has a status other than 0.

    def of(self, cases: Sequence[Case]) -> Run:
        """Return the run whose input is these cases, one a line."""
        return self._kept(self._first, cases)

    def again(self, cases: Sequence[Case]) -> Run:
        """Return a second run of the same cases, to see whether a fault comes again.

        A run that timed out was already tried twice, so it is returned as it is.
        """
        first = self._first.get(_input(cases))
        return first if first and first.hung else self._kept(self._second, cases)

    def time_out(self, cases: Sequence[Case]) -> bool:
        """Run these cases, unless that was done before, and return whether the run timed out.

        A large batch may time out because the program is merely slow. So unlike other runs that
        time out, this one is not tried a second time.
        """
        text = _input(cases)
        if text not in self._first and text not in self._too_long:
            run = self._counted(self._program.run_once(stdin=text), cases)
            if run.hung:
                self._too_long.add(text)
            else:
                self._first[text] = run
        return text in self._too_long

    def faults(self, case: Case, run: Run) -> list[Fault]:
        """Return the faults in a run of one case.

        A failing exit status is no fault in itself, but may be given as the cause of a wrong
        output.
        """
        faults = self.exercise.faults(case, run.output)
        if run.was_stopped:
            problem = self.crash_or_timeout(run)
            return [Fault(case, run.output, problem, is_garbled=True, timed_out=run.hung)]
        return [fault._replace(problem=self._explained(fault, run)) for fault in faults]

    def _explained(self, fault: Fault, run: Run) -> str:
        """Return a fault's problem, with whatever the run's error output and status add to it."""
        if self.has_answer_in_error_output(fault.case, run):
            return WRONG_STREAM
        if fault.is_cut_short or not run.output:
            return self.crash_or_timeout(run) or fault.problem
        if fault.is_garbled and (crash := self.crash_or_timeout(run)):
            return f"{fault.problem}\n{crash}"
        return fault.problem

    def has_answer_in_error_output(self, case: Case, run: Run) -> bool:
        """Whether a run printed nothing on stdout, and the right answer on stderr."""
        lines = run.stderr.splitlines()
        texts = lines if self.exercise.reads_lines else ["\n".join(lines)]
        return not run.output and any(not self.exercise.faults(case, text) for text in texts)

    def go_wrong(self, cases: Sequence[Case]) -> bool:
        """Whether the run of these cases is stopped, or has a wrong, missing or extra line.

        A line with only a format error, such as a space at its end, is not counted as wrong.
        """
        return self.is_wrong(self.of(cases), cases)

    def is_wrong(self, run: Run, cases: Sequence[Case]) -> bool:
        return not has_a_line_each(run, cases) or any(map(self.is_wrong_line, cases, run.lines))

    def is_wrong_line(self, case: Case, line: str) -> bool:
        if line == case.expected:
            return False
        return not all(map(self.is_format_error, self.exercise.faults(case, line)))

    def is_format_error(self, fault: Fault) -> bool:
        """Whether a fault leaves the answer itself right, as a space at the end does."""
        return fault.symptom in self._format_errors

    def crash_or_timeout(self, run: Run) -> str:
        """Return a message on how a run crashed or was stopped, with any advice, or else ""."""
        problem = crash_or_timeout(run, self._program.timeout)
        advice = problem and self._program.advise(run)
        return f"{problem}\n{advice}" if advice else problem

    def crash_after_answers(self) -> str:
        """Return a message on a crash that came after a run's last answer, or else ""."""
        for cases, run in sorted(self._with_error, key=lambda pair: _input(pair[0])):
            if self._has_every_answer(run, cases) and (crash := self.crash_or_timeout(run)):
                return crash
        return ""

    def _has_every_answer(self, run: Run, cases: Sequence[Case]) -> bool:
        if self.exercise.reads_lines:
            return has_a_line_each(run, cases) and not self.is_wrong_line(cases[-1], run.lines[-1])
        faults = self.exercise.faults(cases[0], run.output)
        return not any(fault.is_garbled or fault.is_cut_short for fault in faults)

    def _kept(self, runs: dict[str, Run], cases: Sequence[Case]) -> Run:
        text = _input(cases)
        if text not in runs:
            if self.exercise.takes_arguments:
                runs[text] = self._counted(self._program.run(arguments=text.split()), cases)
            else:
                runs[text] = self._counted(self._program.run(stdin=text), cases)
        return runs[text]

    def _counted(self, run: Run, cases: Sequence[Case]) -> Run:
        """Add a new run to the counts of starts and hangs, and return it.

        If it printed far more lines than there are cases, the returned run has only the first of
        them.
        """
        self.starts += 1
        self.hangs += run.hung or bool(run.exceeded)
        if run.status and not run.was_stopped:
            self._with_error.append((cases, run))
        return run._replace(lines=run.lines[: len(cases) + self.exercise.spare_lines])


def _input(cases: Sequence[Case]) -> str:
    return "\n".join([case.input for case in cases]) + "\n"


def has_a_line_each(run: Run, cases: Sequence[Case]) -> bool:
    return not run.was_stopped and len(run.lines) == len(cases)
