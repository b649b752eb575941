"""A trial of a program that answers many cases in one run, a line each.

All kinds are tried together, and each wrong line is put down to its case. If the output cannot be
matched to the cases, the run is *spoilt*. Each kind is then run apart, and a run that is still
spoilt is traced to the lines that spoil it.
"""

from collections.abc import Callable

from pokercli.check.kinds import Case, Exercise, Fault, Kind
from pokercli.check.running.program import Program
from pokercli.check.trials.reading import Matched, Reader, Spoilt
from pokercli.check.trials.runs import MOST_HANGS
from pokercli.check.trials.tracing import Tracer
from pokercli.check.trials.trial import Outcome, Trial

_MOST_TRACED = 3  # Faults in one kind.
_MOST_STARTS = 200  # After these, no more tracing is begun.


class LineTrial(Trial):
    def __init__(
        self, exercise: Exercise, program: Program, advance: Callable[[int], None]
    ) -> None:
        super().__init__(exercise, program, advance)
        self._reader = Reader(self._runs)
        self._tracer = Tracer(self._runs)

    def try_everything(self) -> None:
        plainest, *others = self._exercise.kinds
        opening = plainest.cases + [case for _, case in self._probes()[1:]]
        if not self._runs.go_wrong(opening):
            self._share_out(self._reader.match(opening), [plainest])
        elif self._really_runs():
            self._try_apart(plainest, self._reader.read)
        if self._spoilt_kinds() or self.outcomes[plainest.name].untried:
            return
        for kind in others:
            if kind.runs_alone:
                self._try_apart(kind, self._reader.read)
        self._try_together([kind for kind in others if not kind.runs_alone])

    def confirm(self, kind: Kind, example: Fault) -> bool:
        if example in self._tracer.found or self._runs.of([example.case]).output == example.got:
            return True
        self._try_apart(kind, self._read_only_right_lines)
        return False

    def _try_together(self, kinds: list[Kind]) -> None:
        cases = [case for kind in kinds for case in kind.cases]
        reading = self._reader.read(cases)
        if isinstance(reading, Spoilt):
            for kind in kinds:
                self._try_apart(kind, self._reader.read)
            if not self._spoilt_kinds():
                self._trace_across(kinds, cases)
        else:
            self._share_out(reading, kinds)

    def _share_out(self, reading: Matched, kinds: list[Kind]) -> None:
        """Give new outcomes to kinds whose cases were read one after another."""
        start = 0
        for kind in kinds:
            self.outcomes[kind.name] = Outcome()
            _record(self.outcomes[kind.name], reading, range(start, start + len(kind.cases)))
            start += len(kind.cases)

    def _try_apart(self, kind: Kind, read: Callable[[list[Case]], Matched | Spoilt]) -> None:
        """Give a kind a new outcome, going on past each case that spoils a run."""
        outcome = self.outcomes[kind.name] = Outcome(was_spoilt=self.outcomes[kind.name].was_spoilt)
        cases = kind.cases
        while cases and len(outcome.faults) < _MOST_TRACED and not self._is_spent():
            reading = read(cases)
            if isinstance(reading, Matched):
                _record(outcome, reading, range(len(cases)))
                cases = []
                break
            # A case that involves a spoilt kind could only wait for that one, so it is left.
            others = self._spoilt_kinds() - {kind.name}
            clear = [case for case in cases if case.involves.isdisjoint(others)]
            if len(clear) < len(cases):
                outcome.untried += len(cases) - len(clear)
                cases = clear
                continue
            hangs = self._runs.hangs
            culprit, fault = self._tracer.trace(self._reader.first_wrong_batch(cases))
            outcome.faults.append(fault)
            outcome.was_spoilt = True
            cases = cases[cases.index(culprit) + 1 :]
            if self._runs.hangs > hangs or fault.case != culprit:
                break  # Another like it would take long to trace.
        outcome.untried += len(cases)
        self._advance(1)

    def _read_only_right_lines(self, cases: list[Case]) -> Matched | Spoilt:
        """Read a run so that any wrong line spoils it, and so is traced."""
        reading = self._reader.read(cases)
        if isinstance(reading, Matched) and reading.faults:
            return Spoilt(self._reader.first_wrong_batch(cases))
        return reading

    def _trace_across(self, kinds: list[Kind], cases: list[Case]) -> None:
        """Find what spoils a joint run of kinds, when each can be read apart."""
        wrong = {fault.case for kind in kinds for fault in self.outcomes[kind.name].faults}
        if batch := self._reader.first_wrong_batch([case for case in cases if case not in wrong]):
            culprit, fault = self._tracer.trace(batch)
            owner = next(kind for kind in kinds if culprit in kind.cases)
            self.outcomes[owner.name].faults.append(fault)

    def _spoilt_kinds(self) -> set[str]:
        return {name for name, outcome in self.outcomes.items() if outcome.was_spoilt}

    def _is_spent(self) -> bool:
        """Whether to trace no more, which we decide only with a fault to show."""
        is_over_limit = self._runs.starts >= _MOST_STARTS or self._runs.hangs >= MOST_HANGS
        return is_over_limit and bool(self._tracer.found)


def _record(outcome: Outcome, reading: Matched, positions: range) -> None:
    """Add what was read at some positions to a kind's outcome."""
    for at, faults in reading.faults.items():
        if at in positions:
            outcome.faults += faults
    outcome.untried += sum(at in positions for at in reading.unjudged)
