"""A *fluke* is a wrong answer that another run of the same input does not give."""

from collections.abc import Iterator
from itertools import islice

from pokercli.check.model import Case, Fault
from pokercli.check.run.process import Run
from pokercli.check.trials.runs import Runs, has_a_line_each

_VARIES = "its answers vary from run to run: is anything random, or used before it is set?"
_MOST_FLUKES = 1000  # In one run; more would tell nothing new.


def as_fluke(fault: Fault) -> Fault:
    return fault._replace(problem=f"{_VARIES}\n{fault.problem}", is_fluke=True)


def flukes_among(cases: list[Case], runs: Runs) -> list[Fault]:
    """Run some lines a second time, and give the answers that only one of the runs has wrong."""
    first, second = runs.of(cases), runs.again(cases)
    faults = [*_only_in(first, second, cases, runs), *_only_in(second, first, cases, runs)]
    return list(map(as_fluke, faults))


def _only_in(run: Run, other: Run, cases: list[Case], runs: Runs) -> Iterator[Fault]:
    """The wrong answers of a run that the other has right. One timeout is no wrong answer."""
    if run.hung:
        return
    if has_a_line_each(run, cases) and has_a_line_each(other, cases):
        faults = (
            runs.exercise.judge(case, line)[0]
            for case, line, other_line in zip(cases, run.lines, other.lines, strict=True)
            if line != other_line
            and runs.is_wrong_line(case, line)
            and not runs.is_wrong_line(case, other_line)
        )
        yield from islice(faults, _MOST_FLUKES)
    elif has_a_line_each(other, cases):
        # Once a line is lost or extra the rest slide, so only the first to differ is sure.
        pairs = enumerate(zip(other.lines, [*run.lines, None], strict=False))
        at = next((at for at, (line, own) in pairs if line != own), len(cases) - 1)
        shown = run.lines[at:] if at == len(cases) - 1 else run.lines[at : at + 1]
        count = f"one run printed {len(run.lines):,} lines for {len(cases):,} of input"
        yield Fault(cases[at], "\n".join(shown), runs.mishap(run) or count)
