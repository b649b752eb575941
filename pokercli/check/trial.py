"""A program tried on one kind of case, with each fault traced to the input that caused it."""

import signal
from collections.abc import Sequence

from pokercli.check.kinds import Case, Exercise, Fault
from pokercli.check.running.program import Program, Run
from pokercli.core.wording import counted, visible

_PIECES = 8
_STDERR_LINES = 3
_STDERR_WIDTH = 200


class Trial:
    """Stops at a hang, or once so many crashes or lost lines have tried its `patience`."""

    def __init__(self, exercise: Exercise, program: Program, patience: int) -> None:
        self.faults: list[Fault] = []
        self.untried = 0
        self.hung = False
        self._exercise = exercise
        self._program = program
        self._patience = patience

    def try_cases(self, cases: Sequence[Case]) -> "Trial":
        self._try_in_pieces(cases, self._exercise.lines_per_run or 1)
        return self

    def _try_in_pieces(self, cases: Sequence[Case], size: int) -> None:
        for start in range(0, len(cases), size):
            self._try(cases[start : start + size])

    def _try(self, cases: Sequence[Case]) -> None:
        if self.hung or self._patience <= 0:
            self.untried += len(cases)
            return
        run = self._run(cases)
        if len(cases) == 1:
            faults = self._judge(cases[0], run)
            self.faults += faults
            self.hung = run.hung
            self._patience -= bool(faults and self._exercise.lines_per_run)
        elif run.line_count == len(cases) and not (run.hung or run.flooded):
            for at, line in enumerate(run.output.split("\n")):
                if line != cases[at].expected:
                    self.faults += self._judge_line(cases, at, line)
        else:
            self._trace(cases, run)

    def _trace(self, cases: Sequence[Case], run: Run) -> None:
        """Lines are missing or extra, so answers cannot be matched to cases: run fewer at once."""
        lines = run.output.split("\n", len(cases)) if run.line_count else []
        right = (at for at, case in enumerate(cases) if lines[at : at + 1] != [case.expected])
        at = next(right, len(cases) - 1)
        known = len(self.faults)
        # Where the output first goes wrong is the likeliest place, unless it was buffered.
        self._try_in_pieces(cases[:at], at or 1)
        self._try(cases[at : at + 1])
        self._try_in_pieces(cases[at + 1 :], len(cases) // _PIECES + 1)
        if len(self.faults) == known and not self.untried:
            self._patience = 0
            problem = _mishap(run, self._program) or (
                f"it printed {counted(run.line_count, 'line')} for {counted(len(cases), 'line')}"
            )
            fault = Fault(cases[at], "\n".join(lines[at : at + 2]), problem)
            self.faults.append(fault if run.hung else self._in_company(cases, at, fault))

    def _judge_line(self, cases: Sequence[Case], at: int, line: str) -> list[Fault]:
        faults = self._exercise.judge(cases[at], line)
        if self.faults:
            return faults
        # The first fault is the example, and an example has to fail when it is tried by itself.
        alone = self._judge(cases[at], self._run(cases[at : at + 1]))
        return alone or [self._in_company(cases, at, faults[0])]

    def _in_company(self, cases: Sequence[Case], at: int, fault: Fault) -> Fault:
        """A fault that shows only beside other lines, with one neighbour if that is enough."""
        advice = "each line is right by itself: does the program read and answer them one by one?"
        for start in (at - 1, at):
            if len(pair := cases[max(start, 0) : start + 2]) == 2:
                inputs, expected, _ = zip(*pair, strict=True)
                both = Case("\n".join(inputs), "\n".join(expected))
                if (run := self._run(pair)).output != both.expected:
                    return Fault(both, run.output, _mishap(run, self._program) or advice)
        place = f"this goes wrong only as line {at + 1} of {len(cases):,}"
        return fault._replace(problem=f"{place}: {fault.problem}")

    def _run(self, cases: Sequence[Case]) -> Run:
        if self._exercise.takes_arguments:
            return self._program.run(cases[0].input.split())
        return self._program.run(stdin="".join(f"{case.input}\n" for case in cases))

    def _judge(self, case: Case, run: Run) -> list[Fault]:
        faults = self._exercise.judge(case, run.output)
        # The exit status is not judged, but it does explain a wrong answer.
        if run.hung or run.flooded or (faults and run.status):
            return [Fault(case, run.output, _mishap(run, self._program))]
        return faults


def _mishap(run: Run, program: Program) -> str:
    if run.flooded:
        return "it printed without end and was stopped: is there a loop that never ends?"
    if run.hung:
        return (
            f"it timed out after {program.timeout:g} s:"
            " does a loop never end, or does it wait for more input?"
        )
    if not run.status:
        return ""
    cause = signal.strsignal(-run.status) if run.status < 0 else f"exit status {run.status}"
    lines = [line.expandtabs(4) for line in run.stderr.split("\n") if line.strip()]
    shown = lines[-_STDERR_LINES:]
    # Java names the error above its stack, where Python names it below.
    names = [line for line in lines if not line[0].isspace()][-1:]
    shown[:0] = [name for name in names if name not in shown]
    stderr = [visible(line[:_STDERR_WIDTH]) for line in shown]
    return "\n".join([f"it crashed ({cause})" + "; its stderr ends:" * bool(shown), *stderr])
