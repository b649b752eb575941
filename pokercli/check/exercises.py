"""The exercises that can be checked, by name."""

from collections.abc import Callable, Collection

from pokercli.check.cases import normalize, report, three_card
from pokercli.check.kinds import Case, Exercise, Fault
from pokercli.core.errors import UsageError
from pokercli.core.wording import listed, quoted

# Each is given whether `--stdin` was asked for.
EXERCISES: dict[str, Callable[[bool], Exercise]] = {
    "normalize": lambda stdin: normalize.exercise(),
    "report": lambda stdin: report.exercise(),
    "three-card": lambda stdin: three_card.exercise(stdin=stdin),
}


def exercise_named(name: str, skipped: Collection[str] = (), *, stdin: bool = False) -> Exercise:
    """An exercise, without the `skipped` kinds and the cases that involve them."""
    if name not in EXERCISES:
        raise UsageError(f"{quoted(name)} is not one of the exercises: {listed(EXERCISES, 'or')}")
    exercise = EXERCISES[name](stdin)
    return _without(skipped, exercise) if skipped else exercise


def _without(skipped: Collection[str], exercise: Exercise) -> Exercise:
    names = [kind.name for kind in exercise.kinds]
    for name in skipped:
        if name not in names:
            raise UsageError(f"{quoted(name)} is not a kind of case: choose {', '.join(names)}")
    kinds = []
    for kind in exercise.kinds:
        cases = [case for case in kind.cases if case.involves.isdisjoint(skipped)]
        if cases and kind.name not in skipped:
            kinds.append(kind._replace(cases=cases))
    if not kinds:
        raise UsageError("every kind is skipped, so there is nothing to check")

    def judge(case: Case, output: str) -> list[Fault]:
        return [fault for fault in exercise.judge(case, output) if fault.symptom not in skipped]

    return exercise._replace(kinds=kinds, judge=judge)
