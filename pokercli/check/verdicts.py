"""The second half of a check: from what happened to each case, to a verdict on each kind.

A kind is *ok* if every case was run and every answer was right. It has *failed* if it has a wrong
answer that no other kind explains. Anything else is *unjudged*.
"""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from pokercli.check.model import ANYTHING, Exercise, Fault, Kind
from pokercli.check.run.program import Program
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
    waits_for: str = ""  # The kind that has to pass before this one can be judged.


def mark(exercise: Exercise, program: Program, advance: Callable[[int], None]) -> list[Mark]:
    """Try a program on every kind. `advance` is told of each kind that is done."""
    trial = (LineTrial if exercise.reads_lines else Trial)(exercise, program, advance)
    trial.try_everything()
    while True:
        marks = marks_for(exercise.kinds, trial.outcomes)
        if all(trial.confirm(one.example) for one in marks if one.example):
            return marks


def first_to_fix(marks: Sequence[Mark]) -> str:
    """The name of the failed kind that most others wait for; of equals, the plainest."""
    waits_for = {one.kind.name: one.waits_for for one in marks}
    waiting = {one.kind.name: 0 for one in marks if one.verdict == "failed"}
    for name in waits_for:
        for _ in marks:  # No chain of waiting kinds is longer than this.
            name = waits_for[name] or name
        if name in waiting:
            waiting[name] += 1
    return max(waiting, key=waiting.__getitem__)


class _Evidence(NamedTuple):
    """What is known of all the kinds before any has a verdict."""

    faults: dict[str, list[Fault]]
    with_own_symptom: set[str]  # The kinds that show the symptom which is their business.
    pinned: list[str]  # Those that have a wrong answer in a case that was written for them.
    format_errors: dict[str, str]  # The words for each kind that is only a format error.


def marks_for(kinds: list[Kind], outcomes: dict[str, Outcome]) -> list[Mark]:
    """A mark for each kind, from what happened to its cases."""
    evidence = _evidence(kinds, outcomes)
    marks: list[Mark] = []
    for kind in kinds:
        marks.append(_mark_of(kind, outcomes[kind.name], evidence, marks))
    for at in reversed(range(len(marks))):
        if later := _later_explanation(marks[at], evidence, marks[:at], marks[at + 1 :]):
            marks[at] = _waiting(marks[at].kind, later)
    # Cases are left untried only after a failure, and never after a mere format error.
    failed = [one.kind for one in marks if one.verdict == "failed"]
    cause = min(failed, key=lambda kind: bool(kind.format_error)).name if failed else ""
    return [
        _waiting(one.kind, cause) if one.verdict == "unjudged" and one.untried else one
        for one in marks
    ]


def _evidence(kinds: list[Kind], outcomes: dict[str, Outcome]) -> _Evidence:
    faults = {kind.name: _faults_of(kind, outcomes) for kind in kinds}
    with_own_symptom = {name for name in faults if any(one.symptom == name for one in faults[name])}
    pinned = [
        name
        for name in faults
        if any(
            not _is_from_wide_net(fault) and fault.symptom not in with_own_symptom - {name}
            for fault in faults[name]
        )
    ]
    format_errors = {kind.name: kind.format_error for kind in kinds if kind.format_error}
    return _Evidence(faults, with_own_symptom, pinned, format_errors)


def _mark_of(kind: Kind, outcome: Outcome, evidence: _Evidence, earlier: list[Mark]) -> Mark:
    faults = evidence.faults[kind.name]
    explanations = [_explanation(fault, kind, evidence, earlier) for fault in faults]
    own = [fault for fault, other in zip(faults, explanations, strict=True) if not other]
    if own:
        return Mark(kind, "failed", _count(own, kind), own[0], outcome.untried)
    for other in explanations:
        if other not in evidence.format_errors:
            return _waiting(kind, other)
    if outcome.untried:
        return Mark(kind, "unjudged", untried=outcome.untried)
    if explanations:
        other = explanations[0]
        return _waiting(kind, other, f"right but for {evidence.format_errors[other]}, so ")
    if outcome.doubt:
        return Mark(kind, "unjudged", why_unjudged=outcome.doubt)
    return Mark(kind, "ok")


def _explanation(fault: Fault, kind: Kind, evidence: _Evidence, earlier: list[Mark]) -> str:
    """The name of the other kind that explains a fault, if one does."""
    # 1. If the plainest kind has failed, and not by a known symptom, it explains everything.
    if earlier and earlier[0].example and not earlier[0].example.symptom:
        return earlier[0].kind.name
    # 2. A known symptom is the business of its own kind, wherever it shows.
    if fault.symptom != kind.name and fault.symptom in evidence.with_own_symptom:
        return fault.symptom
    wrong = [
        one.kind.name
        for one in earlier
        if one.verdict == "failed" or one.kind.name in evidence.pinned
    ]
    # 3. If only a wide net has caught a kind, any other explains that, unless its symptom is known.
    if _is_from_wide_net(fault) and kind.name not in evidence.pinned:
        suspects = [*evidence.pinned, *wrong]
        return next((name for name in suspects if name not in evidence.with_own_symptom), "")
    # 4. A plainer kind that is wrong explains the faults in the cases that involve it.
    involved = fault.case.involves | kind.builds_on
    return next((name for name in wrong if name in involved), "")


def _later_explanation(
    mark: Mark, evidence: _Evidence, earlier: list[Mark], later: list[Mark]
) -> str:
    """The name of a later kind that has failed, and that each fault of this one involves."""
    faults = evidence.faults[mark.kind.name]
    own = [fault for fault in faults if not _explanation(fault, mark.kind, evidence, earlier)]
    for other in later if own else ():
        name = other.kind.name
        if other.verdict == "failed" and all(name in fault.case.involves for fault in own):
            return name
    return ""


def _is_from_wide_net(fault: Fault) -> bool:
    return ANYTHING in fault.case.involves


def _faults_of(kind: Kind, outcomes: dict[str, Outcome]) -> list[Fault]:
    """The faults that count against a kind, with the best example first.

    That is one with the kind's symptom, and the fewest lines.
    """
    seen = outcomes[kind.name].faults
    everywhere = [fault for outcome in outcomes.values() for fault in outcome.faults]
    gathered = [
        fault
        for fault in everywhere
        if fault.symptom == kind.name and (kind.gathers or fault.is_in_filler)
    ]
    gathered.sort(key=lambda fault: fault.case.input.count("\n"))
    taken = set(gathered)
    return gathered + [fault for fault in seen if fault not in taken and not fault.is_in_filler]


def _count(faults: list[Fault], kind: Kind) -> int:
    """How many of a kind's cases failed; if none did, how many of its faults were gathered."""
    inputs = {fault.case.input for fault in faults}
    own = inputs.intersection(case.input for case in kind.cases)
    return len(own) or min(len(inputs), len(kind.cases))


def _waiting(kind: Kind, other: str, reason: str = "") -> Mark:
    why = f"{reason}not judged until {other} passes"
    return Mark(kind, "unjudged", why_unjudged=why, waits_for=other)
