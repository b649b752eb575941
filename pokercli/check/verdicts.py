"""From what happened to each case, to a verdict on each kind. Nothing here starts a process.

A kind is *ok* if every case was run and every answer was right. It has *failed* if it has a wrong
answer that no other kind explains. Anything else is *unjudged*. `docs/grading.md` has an example.

A *case* is one input, and a *kind* is a group of cases that test one rule. The kinds are in order,
the *plainest* first. A case *involves* any other kinds whose rules it depends on. A *fault* is one
wrong answer, and its *symptom*, if it has one, names the kind that the mistake itself points to. A
kind *explains* another's fault if its own failure is the likely cause. The other then *waits for*
it, and is unjudged until it passes.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from pokercli.check.model import (
    ANY_KIND,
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
    """The judgement of one kind, with how many of its cases `failed` and an `example` of that.

    If some cases were left `untried`, more may be wrong.
    """

    kind: Kind
    status: Status
    failed: int = 0
    example: Fault | None = None
    untried: int = 0
    why_unjudged: str = ""
    waits_for: str = ""  # The kind that has to pass before this one can be judged.


class Findings(NamedTuple):
    """All that a check found out about one program, or the `error` that stopped the check."""

    verdicts: Sequence[Verdict] = ()
    notes: Sequence[Note] = ()
    program: str | None = None  # The path of its main file, if it was built from source.
    error: PokerError | None = None
    seed: int | None = None  # The user's `--seed`, with which the check can be repeated.
    is_confined: bool = False  # Whatever was run, ran in the sandbox.
    points: Points | None = None
    why_no_points: str = ""  # Given only for an exercise that has points.
    sample_output: Sequence[str] | None = None  # What a `report` program printed for the sample.

    @property
    def passed(self) -> bool:
        return not self.error and not self.kinds_with("failed")

    def kinds_with(self, status: Status) -> list[str]:
        return [one.kind.name for one in self.verdicts if one.status == status]


class _Evidence(NamedTuple):
    """What is known of all the kinds before any has a verdict."""

    faults: dict[str, list[Fault]]
    with_own_symptom: set[str]  # The kinds that have a fault with their own symptom.
    # The kinds with a fault that is neither another kind's symptom nor in a case of `ANY_KIND`.
    surely_wrong: list[str]
    format_errors: dict[str, str]  # The words for each kind that is only a format error.


def grade(exercise: Exercise, results: Results, notes: Sequence[Note] = ()) -> list[Verdict]:
    """Return a verdict on each kind, from the results of its cases or the notes on the source."""
    on_source = [_verdict_on_source(kind, notes) for kind in exercise.source_kinds]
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
    """Return a verdict on each kind that has cases.

    The kinds are judged in order, each in the light of the verdicts before it. A failed kind then
    becomes unjudged if a later kind explains its faults.
    """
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
    """Return the name of the failed kind to fix first.

    That is the plainest kind if it has failed, or else the one that most others wait for.
    """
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
    surely_wrong = [
        name
        for name in faults
        if any(
            not _may_involve_any_kind(fault) and fault.symptom not in with_own_symptom - {name}
            for fault in faults[name]
        )
    ]
    format_errors = {kind.name: kind.format_error for kind in kinds if kind.format_error}
    return _Evidence(faults, with_own_symptom, surely_wrong, format_errors)


def _verdict_on(kind: Kind, result: Result, evidence: _Evidence, earlier: list[Verdict]) -> Verdict:
    """Return the verdict on one kind, given those on all the plainer kinds."""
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
    """Return the name of the other kind that explains a fault, or nothing if none does."""
    # 1. If the plainest kind has failed, and not by a known symptom, it explains everything.
    if earlier and earlier[0].example and not earlier[0].example.symptom:
        return earlier[0].kind.name
    # 2. A fault with a symptom is explained by the kind that the symptom names.
    if fault.symptom != kind.name and fault.symptom in evidence.with_own_symptom:
        return fault.symptom
    wrong = [
        one.kind.name
        for one in earlier
        if one.status == "failed" or one.kind.name in evidence.surely_wrong
    ]
    # 3. If a kind is wrong only in cases that almost any mistake could upset, another wrong kind
    # explains that. One with a symptom does not, as the symptom would show here too.
    if _may_involve_any_kind(fault) and kind.name not in evidence.surely_wrong:
        suspects = [*evidence.surely_wrong, *wrong]
        return next((name for name in suspects if name not in evidence.with_own_symptom), "")
    # 4. A plainer kind that is wrong explains the faults in the cases that involve it.
    involved = fault.case.involves | kind.builds_on
    return next((name for name in wrong if name in involved), "")


def _later_explanation(
    verdict: Verdict, evidence: _Evidence, earlier: list[Verdict], later: list[Verdict]
) -> str:
    """Return the name of a later kind that failed, and that all of this one's faults involve."""
    faults = evidence.faults[verdict.kind.name]
    own = [fault for fault in faults if not _explanation(fault, verdict.kind, evidence, earlier)]
    for other in later if own else ():
        name = other.kind.name
        if other.status == "failed" and all(name in fault.case.involves for fault in own):
            return name
    return ""


def _may_involve_any_kind(fault: Fault) -> bool:
    return ANY_KIND in fault.case.involves


def _faults_of(kind: Kind, results: Results) -> list[Fault]:
    """Return the faults that count against a kind, with the best example first.

    The best has the kind's own symptom, and the fewest lines of input.
    """
    seen = results[kind.name].faults
    everywhere = [fault for result in results.values() for fault in result.faults]
    with_symptom = [
        fault
        for fault in everywhere
        if fault.symptom == kind.name and (kind.owns_symptom or fault.only_for_symptom)
    ]
    with_symptom.sort(key=lambda fault: fault.case.input.count("\n"))
    taken = set(with_symptom)
    return with_symptom + [
        fault for fault in seen if fault not in taken and not fault.only_for_symptom
    ]


def _count(faults: list[Fault], kind: Kind) -> int:
    """Return how many of a kind's cases have one of these faults.

    The faults may all have been seen in the cases of other kinds. Then count those cases instead,
    but no more than this kind has.
    """
    inputs = {fault.case.input for fault in faults}
    own = inputs.intersection(case.input for case in kind.cases)
    return len(own) or min(len(inputs), len(kind.cases))


def _waiting(kind: Kind, other: str, reason: str = "") -> Verdict:
    why = f"{reason}not judged until {other} passes"
    return Verdict(kind, "unjudged", why_unjudged=why, waits_for=other)
