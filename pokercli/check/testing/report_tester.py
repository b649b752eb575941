"""Testing a `report` program, whose output on all the decks decides how each report is read.

A *kind* is a named group of decks for one rule. If any report cannot be judged, the kind
`ten-hands` fails, all the others wait for it, and there are no points.
"""

from collections.abc import Callable
from functools import partial

from pokercli.check.exercises.report.cases import SAMPLE_DECK
from pokercli.check.exercises.report.judge import (
    MOST_LINES,
    judge_report,
    missing_hands,
    unread_fault,
)
from pokercli.check.exercises.report.kinds import TEN_HANDS, kinds_tried_by
from pokercli.check.exercises.report.points import points_of
from pokercli.check.exercises.report.printed import UnreadableError
from pokercli.check.exercises.report.reading import Reader, Reading, read_report, reader_for
from pokercli.check.model import Case, Fault, Kind, Points, Result
from pokercli.check.run.crashes import crash_in_short
from pokercli.check.run.process import Run
from pokercli.check.testing.runs import MOST_HANGS, WRONG_STREAM, Runs
from pokercli.check.testing.tester import Tester
from pokercli.check.verdicts import Findings
from pokercli.core.wording import has_stray_bytes

_WAITING = 'it may be waiting for more input, as after "Another deck? (y/n)"'
_SAME = "it prints the same for every deck"
_OWN_DECK = "so it does not read its deck from the input: it may have its own, or open a file"
_LAYOUT = "print each hand like the expected one"


class ReportTester(Tester):
    """Runs a program on every deck, and only then judges its reports."""

    def __init__(self, runs: Runs, advance: Callable[[int], None]) -> None:
        super().__init__(runs, advance)
        cases = [case for kind in self._kinds for case in kind.cases]
        # The sample is the best example of a fault that every deck shows.
        self._decks = sorted(cases, key=lambda case: case.input != SAMPLE_DECK)
        self._reports: dict[Case, Run] = {}
        self._refusal: Fault | None = None
        self._points: Points | str = ""  # Or the reason why there are none.

    def test_everything(self) -> None:
        first = self._decks[0]
        self._reports[first] = self._runs.of([first])
        if not _is_cut_off(self._reports[first]):
            self._for_each_kind(self._run_decks)
        reader = reader_for(run.output for run in self._reports.values())
        exercise = self._runs.exercise._replace(judge=partial(judge_report, reader=reader))
        self._runs.exercise = exercise
        self._refusal = self._first_refusal(reader)
        if self._refusal:
            self.results = {kind.name: Result([self._refusal]) for kind in self._kinds}
            self._points = self._refusal.problem.partition("\n")[0]
            return
        every_reading = []
        for kind in self._kinds:
            readings = [self._read(case, reader) for case in kind.cases]
            self.results[kind.name] = self._result(kind, readings)
            every_reading += readings
        self._points = "a kind was skipped" if exercise.skipped else points_of(every_reading)

    def confirm(self, example: Fault) -> bool:
        return example is self._refusal or super().confirm(example)

    def completed(self, findings: Findings) -> Findings:
        findings = findings._replace(sample_output=self._runs.of([Case(SAMPLE_DECK, "")]).lines)
        if isinstance(self._points, str):
            return findings._replace(why_no_points=self._points)
        return findings._replace(points=self._points)

    def _run_decks(self, kind: Kind) -> None:
        for case in kind.cases:
            if self._runs.hangs >= MOST_HANGS:
                return
            self._reports[case] = self._runs.of([case])
            if _is_cut_off(self._reports[case]):
                return

    def _read(self, case: Case, reader: Reader) -> Reading:
        return read_report(case.input, self._reports[case].output, reader)

    def _first_refusal(self, reader: Reader) -> Fault | None:
        """Return the fault that keeps the reports from being judged, if there is one."""
        reports = [(case, self._reports[case]) for case in self._decks if case in self._reports]
        for case, run in reports:
            if _is_cut_off(run):
                return self._refuse(case, _why_cut_off(run))._replace(timed_out=run.hung)
        first_deck, first_run = reports[0]
        if self._runs.has_answer_in_error_output(first_deck, first_run):
            return self._refuse(first_deck, WRONG_STREAM)
        if len(reports) > 1 and len({run.output for _, run in reports}) == 1:
            if not first_run.lines:
                return self._refuse(first_deck, "it prints nothing for any deck")
            return self._refuse(first_deck, _SAME, guess=_OWN_DECK)
        for case, run in reports:
            try:
                self._read(case, reader)
            except UnreadableError as error:
                stray = "; it has bytes that are not UTF-8" if has_stray_bytes(run.output) else ""
                return self._refuse(case, f"its report cannot be read: {error}{stray}", fix=_LAYOUT)
        return None

    def _refuse(self, case: Case, reason: str, *, guess: str = "", fix: str = "") -> Fault:
        """Return the fault of a report that is not judged, with how its run ended.

        The first line of its `problem` also serves as the reason for no points. That has the
        `guess` at the cause, unless a crash says more. `fix` tells the student what to change.
        """
        run = self._reports[case]
        ending = self._runs.crash_or_timeout(run)
        if ending and not run.was_stopped:
            reason = f"it stopped on an error ({crash_in_short(run)}), and {reason}"
        elif guess:
            reason = f"{reason}, {guess}"
        lines = [reason, ending, fix, f"it is given {self._runs.exercise.given}"]
        return unread_fault(case, run.output, "\n".join(filter(None, lines)))

    def _result(self, kind: Kind, readings: list[Reading]) -> Result:
        """Return a kind's faults. It cannot pass if every hand that tries it is missing."""
        faults = []
        for case in kind.cases:
            faults += self._runs.faults(case, self._reports[case])
        is_missing = [
            hand in missing_hands(reading)
            for reading in readings
            for hand in reading.report.hands
            if kind.name in kinds_tried_by(hand.ranking.cards)
        ]
        if is_missing and all(is_missing):
            # Those faults then count against this kind too, which makes it wait for `ten-hands`.
            faults += [
                one._replace(only_for_symptom=False) for one in faults if one.symptom == TEN_HANDS
            ]
        return Result(faults)


def _is_cut_off(run: Run) -> bool:
    """Whether we have only a part of what a run would print."""
    return run.was_stopped or len(run.lines) > MOST_LINES


def _why_cut_off(run: Run) -> str:
    if run.exceeded:
        return f"it went past the limit of {run.exceeded.value}"
    if run.hung:
        return f"it does not end: {_WAITING}, or be in an endless loop"
    return f"it prints too much to be read: {_WAITING}, and ask again and again"
