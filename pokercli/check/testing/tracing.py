"""From a run of many lines that goes wrong, to a small example that shows why.

A *case* is one line of input with its right answer, and a *fault* is one wrong answer. A fault is
*flaky* if another run of the same input does not have it.
"""

from bisect import bisect_left
from collections.abc import Callable
from typing import TypeVar

from pokercli.check.model import MIXED, Case, Fault
from pokercli.check.run.process import Run
from pokercli.check.testing.runs import Runs, has_a_line_each
from pokercli.core.wording import counted

T = TypeVar("T")

_VARIES = "its answers vary from run to run: is anything random, or used before it is set?"
_CRASH_VARIES = "it does not crash at the same place in every run, as with a stack that overflows"
_MOST_REMOVALS = 40


def trace(runs: Runs, cases: list[Case]) -> tuple[int, Fault]:
    """Return the position of the first case at which a wrong run goes wrong, and its fault."""
    if flaky := flaky_fault(runs, cases):
        return flaky
    lines = runs.of(cases).lines
    # Where the output first goes wrong or ends is the likeliest place, unless it was buffered.
    wrong = (
        at for at, pair in enumerate(zip(cases, lines, strict=False)) if runs.is_wrong_line(*pair)
    )
    at = next(wrong, min(len(lines), len(cases) - 1))
    if not runs.go_wrong([cases[at]]):
        at = len(_shortest_start(cases, runs.go_wrong)) - 1
    needed = [cases[at]]
    if runs.go_wrong(needed):
        fault = runs.faults(cases[at], runs.of(needed))[0]
    else:
        needed, fault = _fault_after_other_lines(runs, cases[: at + 1])
    again = runs.again(needed)
    if runs.is_wrong(again, needed):
        return at, fault
    return at, as_flaky(fault, runs, runs.of(needed), again)


def as_flaky(fault: Fault, runs: Runs, wrong: Run, right: Run) -> Fault:
    """Mark a fault that the `wrong` run has, and the `right` run of the same input has not."""
    only_crashed = right.output.startswith(wrong.output) and runs.crash_or_timeout(wrong)
    remark = _CRASH_VARIES if only_crashed else _VARIES
    return fault._replace(problem=f"{remark}\n{fault.problem}", is_flaky=True)


def flaky_fault(runs: Runs, cases: list[Case]) -> tuple[int, Fault] | None:
    """Run some cases twice. If only one run gets a case wrong, return its position and fault."""
    first, second = runs.of(cases), runs.again(cases)
    for run, other in ((first, second), (second, first)):
        if run.hung or not has_a_line_each(other, cases):
            continue  # One timeout is no wrong answer.
        if not has_a_line_each(run, cases):
            # Once a line is lost or extra the rest slide, so only the first to differ is sure.
            pairs = enumerate(zip(other.lines, [*run.lines, None], strict=False))
            at = next((at for at, (line, own) in pairs if line != own), len(cases) - 1)
            shown = run.lines[at:] if at == len(cases) - 1 else run.lines[at : at + 1]
            count = f"one run printed {len(run.lines):,} lines for {len(cases):,} of input"
            problem = runs.crash_or_timeout(run) or count
            return at, as_flaky(Fault(cases[at], "\n".join(shown), problem), runs, run, other)
        for at, (case, own, line) in enumerate(zip(cases, run.lines, other.lines, strict=True)):
            if own != line and runs.is_wrong_line(case, own) and not runs.is_wrong_line(case, line):
                return at, as_flaky(runs.exercise.faults(case, own)[0], runs, run, other)
    return None


def _fault_after_other_lines(runs: Runs, cases: list[Case]) -> tuple[list[Case], Fault]:
    """Shorten a list of cases whose last is right alone, and wrong after the others.

    Return the short list, and a fault that has the whole list as its input. The fault counts
    against the last case's own kind if it takes only the exercise's simplest cases to bring it
    about. Otherwise it counts against `mixed`, the kind that tests everything at once.
    """
    plain = runs.exercise.kinds[0].cases
    needed, symptom = [plain[0], cases[-1]], ""
    if not runs.go_wrong(needed):
        needed = _fewest(cases, runs.go_wrong)
        symptom = "" if set(needed) <= set(plain) else MIXED
    run = runs.of(needed)
    cause = runs.crash_or_timeout(run) or _what_it_did(runs, run, needed)
    problem = f"this takes {len(needed):,} lines to show, as the last is right alone: {cause}"
    inputs, expected, _ = zip(*needed, strict=True)
    whole = Case("\n".join(inputs), "\n".join(expected))
    return needed, Fault(whole, run.output, problem, symptom, timed_out=run.hung)


def _what_it_did(runs: Runs, run: Run, cases: list[Case]) -> str:
    """Return a message on the likely mistake, when the last case is wrong only after others."""
    if has_a_line_each(run, cases):
        return "is anything kept from line to line?"
    if len(run.lines) == 1 and not runs.is_wrong_line(cases[0], run.lines[0]):
        return "it answered only the first line: does it read every line, until the input ends?"
    return f"it printed {counted(len(run.lines), 'line')}, but each answer is one line of its own"


def _shortest_start(lines: list[T], fails: Callable[[list[T]], bool]) -> list[T]:
    """Return the shortest prefix of `lines` that `fails`, given that the whole list does.

    >>> _shortest_start([1, 2, 3, 4, 5], lambda some: 3 in some)
    [1, 2, 3]
    """
    last = bisect_left(range(len(lines) - 1), True, key=lambda at: fails(lines[: at + 1]))
    return lines[: last + 1]


def _fewest(lines: list[T], fails: Callable[[list[T]], bool]) -> list[T]:
    """Shrink a list that `fails` to a shorter one that still does, and has the same last line.

    The number of tries is limited, so some needless lines may remain.

    >>> _fewest(list(range(100)), lambda some: {7, 50, 99} <= set(some))
    [7, 50, 99]
    """
    lines = _shortest_start(lines[::-1], lambda some: fails(some[::-1]))[::-1]
    # Both ends are now needed. Between them, ever smaller stretches are taken out.
    size, at = len(lines) - 2, 1
    for _ in range(_MOST_REMOVALS):
        if at >= len(lines) - 1:
            size, at = (size + 1) // 2 if size > 1 else 0, 1
        if size <= 0 or len(lines) <= 2:
            break
        shorter = lines[:at] + lines[min(at + size, len(lines) - 1) :]
        if fails(shorter):
            lines = shorter
        else:
            at += size
    return lines
