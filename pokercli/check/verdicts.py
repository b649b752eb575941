"""From what happened to each case, to a verdict on each kind. Nothing here starts a process.

A kind is *ok* if every case was run and every answer was right. It has *failed* if it has a wrong
answer that no other kind explains. Anything else is *unjudged*.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from pokercli.check.model import (
    ANYTHING,
    Case,
    Exercise,
    Fault,
    Kind,
    Note,
    Points,
    Result,
    Results,
)
from pokercli.core.errors import PokerError, located

Status = Literal["ok", "failed", "unjudged"]


class Verdict(NamedTuple):
    """How a kind went. If some cases were left `untried`, more than `failed` may be wrong."""

    kind: Kind
    status: Status
    failed: int = 0
    example: Fault | None = None
    untried: int = 0
    why_unjudged: str = ""
    waits_for: str = ""  # The kind that has to pass before this one can be judged.


class Findings(NamedTuple):
    """All that a check found out about one program, or the `error` that kept it from verdicts."""

    verdicts: Sequence[Verdict] = ()
    notes: Sequence[Note] = ()
    program: str | None = None  # The path of its main file, if it was built from source.
    error: PokerError | None = None
    seed: int | None = None  # The user's `--seed`, with which the check can be repeated.
    points: Points | None = None
    why_no_points: str = ""  # Given only for an exercise that has points.

    @property
    def passed(self) -> bool:
        return not self.error and not self.kinds_with("failed")

    def kinds_with(self, status: Status) -> list[str]:
        return [one.kind.name for one in self.verdicts if one.status == status]


class _Evidence(NamedTuple):
    """What is known of all the kinds before any has a verdict."""

    faults: dict[str, list[Fault]]
    with_own_symptom: set[str]  # The kinds that show the symptom which is their business.
    pinned: list[str]  # Those that have a wrong answer in a case that was written for them.
    format_errors: dict[str, str]  # The words for each kind that is only a format error.


def grade(exercise: Exercise, results: Results, notes: Sequence[Note] = ()) -> list[Verdict]:
    """A verdict on each kind: from what happened to its cases, or from the notes on the source."""
    source_kinds = exercise.source_kinds if exercise.calls_method else ()
    on_source = [_verdict_on_source(kind, notes) for kind in source_kinds]
    return _verdicts_on_cases(exercise.kinds, results) + on_source


def _verdict_on_source(kind: Kind, notes: Sequence[Note]) -> Verdict:
    own = [note for note in notes if note.kind == kind.name]
    if not own:
        return Verdict(kind, "ok")
    problem = located(own[0].text, own[0].file, own[0].line)
    return Verdict(
        kind, "failed", len(own), Fault(Case("", ""), own[0].source, problem, is_excerpt=True)
    )


def _verdicts_on_cases(kinds: list[Kind], results: Results) -> list[Verdict]:
    evidence = _evidence(kinds, results)
    verdicts: list[Verdict] = []
    for kind in kinds:
        verdicts.append(_verdict_on(kind, results[kind.name], evidence, verdicts))
    for at in reversed(range(len(verdicts))):
        if later := _later_explanation(verdicts[at], evidence, verdicts[:at], verdicts[at + 1 :]):
            verdicts[at] = _waiting(verdicts[at].kind, later)
    # Cases are left untried only after a failure, and never after a mere format error.
    failed = [one.kind for one in verdicts if one.status == "failed"]
    cause = min(failed, key=lambda kind: bool(kind.format_error)).name if failed else ""
    return [
        _waiting(one.kind, cause) if one.status == "unjudged" and one.untried else one
        for one in verdicts
    ]


def first_to_fix(verdicts: Sequence[Verdict]) -> str:
    """The plainest kind of all, if that has failed; or else the one that most others wait for."""
    if verdicts[0].status == "failed":
        return verdicts[0].kind.name
    waits_for = {one.kind.name: one.waits_for for one in verdicts}
    waiting = {one.kind.name: 0 for one in verdicts if one.status == "failed"}
    for name in waits_for:
        for _ in verdicts:  # No chain of waiting kinds is longer than this.
            name = waits_for[name] or name
        if name in waiting:
            waiting[name] += 1
    return max(waiting, key=waiting.__getitem__)


def _evidence(kinds: list[Kind], results: Results) -> _Evidence:
    faults = {kind.name: _faults_of(kind, results) for kind in kinds}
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


def _verdict_on(kind: Kind, result: Result, evidence: _Evidence, earlier: list[Verdict]) -> Verdict:
    faults = evidence.faults[kind.name]
    explanations = [_explanation(fault, kind, evidence, earlier) for fault in faults]
    own = [fault for fault, other in zip(faults, explanations, strict=True) if not other]
    if own:
        return Verdict(kind, "failed", _count(own, kind), own[0], result.untried)
    for other in explanations:
        if other not in evidence.format_errors:
            return _waiting(kind, other)
    if result.untried:
        return Verdict(kind, "unjudged", untried=result.untried)
    if explanations:
        other = explanations[0]
        return _waiting(kind, other, f"right but for {evidence.format_errors[other]}, so ")
    return Verdict(kind, "ok")


def _explanation(fault: Fault, kind: Kind, evidence: _Evidence, earlier: list[Verdict]) -> str:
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
        if one.status == "failed" or one.kind.name in evidence.pinned
    ]
    # 3. If only a wide net has caught a kind, any other explains that, unless its symptom is known.
    if _is_from_wide_net(fault) and kind.name not in evidence.pinned:
        suspects = [*evidence.pinned, *wrong]
        return next((name for name in suspects if name not in evidence.with_own_symptom), "")
    # 4. A plainer kind that is wrong explains the faults in the cases that involve it.
    involved = fault.case.involves | kind.builds_on
    return next((name for name in wrong if name in involved), "")


def _later_explanation(
    verdict: Verdict, evidence: _Evidence, earlier: list[Verdict], later: list[Verdict]
) -> str:
    """The name of a later kind that has failed, and that each fault of this one involves."""
    faults = evidence.faults[verdict.kind.name]
    own = [fault for fault in faults if not _explanation(fault, verdict.kind, evidence, earlier)]
    for other in later if own else ():
        name = other.kind.name
        if other.status == "failed" and all(name in fault.case.involves for fault in own):
            return name
    return ""


def _is_from_wide_net(fault: Fault) -> bool:
    return ANYTHING in fault.case.involves


def _faults_of(kind: Kind, results: Results) -> list[Fault]:
    """The faults that count against a kind, with the best example first.

    That is one with the kind's symptom, and the fewest lines.
    """
    seen = results[kind.name].faults
    everywhere = [fault for result in results.values() for fault in result.faults]
    gathered = [
        fault
        for fault in everywhere
        if fault.symptom == kind.name and (kind.gathers or fault.only_for_symptom)
    ]
    gathered.sort(key=lambda fault: fault.case.input.count("\n"))
    taken = set(gathered)
    return gathered + [fault for fault in seen if fault not in taken and not fault.only_for_symptom]


def _count(faults: list[Fault], kind: Kind) -> int:
    """How many of a kind's cases failed; if none did, how many of its faults were gathered."""
    inputs = {fault.case.input for fault in faults}
    own = inputs.intersection(case.input for case in kind.cases)
    return len(own) or min(len(inputs), len(kind.cases))


def _waiting(kind: Kind, other: str, reason: str = "") -> Verdict:
    why = f"{reason}not judged until {other} passes"
    return Verdict(kind, "unjudged", why_unjudged=why, waits_for=other)
