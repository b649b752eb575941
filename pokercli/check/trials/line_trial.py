"""A trial of a program that answers many cases in one run, a line each.

All kinds are tried together, and each wrong line is put down to its case. If the output cannot be
matched to the cases, the run is *spoilt*. Each kind is then run apart, and a run that is still
spoilt is traced to the lines that spoil it.
"""

from collections.abc import Callable

from pokercli.check.model import Case, Exercise, Fault, Kind
from pokercli.check.run.program import Program
from pokercli.check.trials.flukes import flukes_among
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
        self._together: list[Case] = []  # The cases of the kinds that share their runs.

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
        if not self._runs.of(opening).hung:  # Its cases have since been answered in time.
            self._account_for(opening)

    def confirm(self, example: Fault) -> bool:
        if example.is_fluke or example in self._tracer.found or self._runs.is_slip(example):
            return super().confirm(example)
        if self._runs.of([example.case]).output == example.got:
            return True
        # Either other lines are needed to show it, or luck had a part.
        kind = self._kind_that_saw(example)
        self._try_apart(kind, self._read_only_right_lines)
        if not self.outcomes[kind.name].faults:
            self._account_for(self._together if example.case in self._together else kind.cases)
        return False

    def _shows_again(self, example: Fault) -> bool:
        if cases := self._tracer.found.get(example):
            return self._runs.is_wrong(self._runs.again(cases), cases)
        return super()._shows_again(example)

    def _try_together(self, kinds: list[Kind]) -> None:
        self._together = [case for kind in kinds for case in kind.cases]
        reading = self._reader.read(self._together)
        if isinstance(reading, Spoilt):
            for kind in kinds:
                self._try_apart(kind, self._reader.read)
            self._account_for(self._together)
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
        before = self.outcomes[kind.name]
        flukes = [fault for fault in before.faults if fault.is_fluke]
        outcome = self.outcomes[kind.name] = Outcome(flukes, was_spoilt=before.was_spoilt)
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
        batch = self._reader.first_wrong_batch(cases)
        return Spoilt(batch) if batch else self._reader.match(cases)

    def _account_for(self, cases: list[Case]) -> None:
        """Record any fault of a run of several kinds that their separate runs did not show."""
        for batch in self._reader.wrong_batches(cases):
            for fluke in flukes_among(batch, self._runs):
                self._add(fluke.case, fluke)
            if self._runs.of(batch).hung:
                break  # The next may take as long, and shows as little.
        if self._spoilt_kinds():
            return
        wrong = {fault.case for outcome in self.outcomes.values() for fault in outcome.faults}
        if batch := self._reader.first_wrong_batch([case for case in cases if case not in wrong]):
            self._add(*self._tracer.trace(batch))

    def _add(self, culprit: Case, fault: Fault) -> None:
        owner = next(kind for kind in self._exercise.kinds if culprit in kind.cases)
        if fault not in self.outcomes[owner.name].faults:
            self.outcomes[owner.name].faults.append(fault)

    def _spoilt_kinds(self) -> set[str]:
        return {name for name, outcome in self.outcomes.items() if outcome.was_spoilt}

    def _is_spent(self) -> bool:
        """Whether to stop tracing: the runs are used up, and there is a fault to show."""
        is_over_limit = self._runs.starts >= _MOST_STARTS or self._runs.hangs >= MOST_HANGS
        return is_over_limit and bool(self._tracer.found)


def _record(outcome: Outcome, reading: Matched, positions: range) -> None:
    """Add what was read at some positions to a kind's outcome."""
    for at, faults in reading.faults.items():
        if at in positions:
            outcome.faults += faults
    outcome.untried += sum(at in positions for at in reading.unjudged)
