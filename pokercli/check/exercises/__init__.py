"""The exercises that can be checked, by name. Each has its cases, and a judge of the output.

A *case* is one input with its right answer. A *kind* is a named group of cases that test one rule,
such as `flush`. A case *involves* any other kinds whose rules it also depends on.
"""

from collections.abc import Callable, Collection
from typing import NamedTuple

from pokercli.check.exercises import normalize, three_card
from pokercli.check.exercises.compare import cases as compare
from pokercli.check.exercises.report import cases as report
from pokercli.check.model import Exercise
from pokercli.core.chance import Chance
from pokercli.core.errors import UsageError
from pokercli.core.wording import listed, quoted

COMPARED_GAME = "holdem"


class Variant(NamedTuple):
    """The options `--stdin`, `--game` and `--seed`, which change an exercise's cases."""

    stdin: bool = False
    game: str | None = None
    seed: int | None = None

    def chance(self) -> Chance:
        """Return the source of random choices for the cases, which follows from `--seed`."""
        # The usual cases are those of 1, which no seed of the user's may give.
        return Chance(1 if self.seed is None else 2 * self.seed)


EXERCISES: dict[str, Callable[[Variant], Exercise]] = {
    "normalize": lambda variant: normalize.exercise(variant.chance()),
    "report": lambda variant: report.exercise(variant.chance()),
    "three-card": lambda variant: three_card.exercise(
        variant.chance(), stdin=variant.stdin, redraw=variant.seed is not None
    ),
    "compare": lambda variant: compare.exercise(variant.chance(), holdem=bool(variant.game)),
}


def kind_names(name: str, game: str | None) -> list[str]:
    """Return the names of an exercise's kinds, without the slow work of making their cases."""
    if name == "compare":
        return compare.kind_names(holdem=bool(game))
    modules = {"normalize": normalize, "report": report, "three-card": three_card}
    return modules[name].kind_names() if name in modules else []


def exercise_named(
    name: str,
    skipped: Collection[str] = (),
    *,
    stdin: bool = False,
    game: str | None = None,
    seed: int | None = None,
) -> Exercise:
    """Return an exercise, without the `skipped` kinds and the cases that involve them."""
    if name not in EXERCISES:
        raise UsageError(f"{quoted(name)} is not one of the exercises: {listed(EXERCISES, 'or')}")
    if game is not None and name != "compare":
        raise UsageError(f"--game is for compare, not for {name}")
    if game not in (None, COMPARED_GAME):
        forms = f"give --game {COMPARED_GAME}, or leave it out for five cards against five"
        raise UsageError(f"there are no cases for the game {quoted(str(game))}: {forms}")
    exercise = EXERCISES[name](Variant(stdin, game, seed))
    return _without(skipped, exercise) if skipped else exercise


def _without(skipped: Collection[str], exercise: Exercise) -> Exercise:
    names = [kind.name for kind in [*exercise.kinds, *exercise.source_kinds]]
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
    source_kinds = [kind for kind in exercise.source_kinds if kind.name not in skipped]
    return exercise._replace(kinds=kinds, source_kinds=source_kinds, skipped=skipped)
