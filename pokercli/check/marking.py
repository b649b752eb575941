"""The second half of a check: from what happened to each case, to a verdict on each kind.

A kind is *ok* if every case was run and every answer was right. It has *failed* if it has a wrong
answer that no other kind explains. Anything else is *unjudged*.
"""

from collections.abc import Callable
from typing import Literal, NamedTuple

from pokercli.check.kinds import ANYTHING, Exercise, Fault, Kind
from pokercli.check.running.program import Program
from pokercli.check.trials.line_trial import LineTrial
from pokercli.check.trials.trial import Outcome, Trial

Verdict = Literal["ok", "failed", "unjudged"]


class Mark(NamedTuple):
    """How a kind went. If some cases were left `untried`, more than `failed` may be wrong."""

    kind: Kind
    verdict: Verdict
    failed: int = 0
    example: Fault | None = None
    untried: int = 0
    why_unjudged: str = ""


def mark(exercise: Exercise, program: Program, advance: Callable[[int], None]) -> list[Mark]:
    """Try a program on every kind. `advance` is told of each kind that is done."""
    trial = (LineTrial if exercise.reads_lines else Trial)(exercise, program, advance)
    trial.try_everything()
    while True:
        marks = blame(exercise.kinds, trial.outcomes)
        if all(trial.confirm(one.kind, one.example) for one in marks if one.example):
            return marks


def blame(kinds: list[Kind], outcomes: dict[str, Outcome]) -> list[Mark]:
    faults = {kind.name: _faults_of(kind, outcomes) for kind in kinds}
    owners = {name for name in faults if any(fault.symptom == name for fault in faults[name])}
    # These have a wrong answer in a case that was written for them.
    pinned = [name for name in faults if any(ANYTHING not in f.case.involves for f in faults[name])]
    wrong_so_far: list[str] = []
    marks: list[Mark] = []

    def excuse(fault: Fault, kind: Kind) -> str:
        """The other kind that explains a fault, if one does."""
        if marks and marks[0].verdict == "failed":
            return kinds[0].name  # Every case involves the plainest kind.
        if fault.symptom in owners and fault.symptom != kind.name:
            return fault.symptom
        if ANYTHING in fault.case.involves and kind.name not in pinned:
            return next(iter(pinned or wrong_so_far), "")
        involved = fault.case.involves | kind.builds_on
        return next((name for name in wrong_so_far if name in involved), "")

    for kind in kinds:
        outcome = outcomes[kind.name]
        own = [fault for fault in faults[kind.name] if not excuse(fault, kind)]
        if own:
            failed = min(len({fault.case.input for fault in own}), len(kind.cases))
            marks.append(Mark(kind, "failed", failed, own[0], outcome.untried))
        elif faults[kind.name]:
            marks.append(_waiting(kind, excuse(faults[kind.name][0], kind)))
        elif outcome.untried:
            marks.append(Mark(kind, "unjudged", untried=outcome.untried))
        elif outcome.doubt:
            marks.append(Mark(kind, "unjudged", why_unjudged=outcome.doubt))
        else:
            marks.append(Mark(kind, "ok"))
        if own or kind.name in pinned:
            wrong_so_far.append(kind.name)
    # Cases are left untried only after a failure.
    first_failed = next((one.kind.name for one in marks if one.verdict == "failed"), "")
    return [
        _waiting(one.kind, first_failed) if one.verdict == "unjudged" and one.untried else one
        for one in marks
    ]


def _faults_of(kind: Kind, outcomes: dict[str, Outcome]) -> list[Fault]:
    """Those in its own cases, after any that it gathers; of these, the fewest lines come first."""
    seen = outcomes[kind.name].faults
    if not kind.gathers:
        return seen
    everywhere = [fault for outcome in outcomes.values() for fault in outcome.faults]
    gathered = [fault for fault in everywhere if fault.symptom == kind.name]
    gathered.sort(key=lambda fault: fault.case.input.count("\n"))
    return gathered + [fault for fault in seen if fault.symptom != kind.name]


def _waiting(kind: Kind, other: str) -> Mark:
    return Mark(kind, "unjudged", why_unjudged=f"not judged until {other} passes")
