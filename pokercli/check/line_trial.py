"""A trial of a program that answers many cases in one run, a line each.

Everything is tried at once. A wrong line is put down to its case only if the run has a line for
each case, and the wrong ones come out the same when they are asked for again. Otherwise each kind
is run apart, and a run that still cannot be read is cut down to the lines that spoil it.
"""

from collections.abc import Callable, Iterator

from pokercli.check.kinds import MIXED, Case, Exercise, Fault, Kind
from pokercli.check.running.mishaps import mishap
from pokercli.check.running.program import Program
from pokercli.check.shrinking import fewest, shortest_start
from pokercli.check.trial import MOST_HANGS, Outcome, Trial

_LINES_PER_RUN = 45_000
_LINES_IN_TIME = 2_000  # A program that times out on more than these may only be slow.
_MOST_JUDGED = 10_000  # Wrong lines of one run; more would cost memory and tell nothing new.
_PATIENCE = 3  # Faults that are traced in one kind.
_MOST_STARTS = 200  # After these, no more tracing is begun.

# The lines that were not right, by position: their faults, or None where they were not judged.
_WrongLines = dict[int, list[Fault] | None]


class LineTrial(Trial):
    def __init__(
        self, exercise: Exercise, program: Program, advance: Callable[[int], None]
    ) -> None:
        super().__init__(exercise, program, advance)
        self._traced: list[Fault] = []  # Each is what a run of just its input gave.
        self._spoilt_kinds: set[str] = set()  # Those in which a fault had to be traced.

    def try_everything(self) -> None:
        plainest, *others = self._exercise.kinds
        if not self._fails(plainest.cases + [case for _, case in self._probes()[1:]]):
            self.outcomes[plainest.name] = Outcome()
        elif self._really_runs():
            self._try_apart(plainest)
        if self._spoilt_kinds or self.outcomes[plainest.name].untried:
            return
        for kind in others:
            if kind.runs_alone:
                self._try_apart(kind)
        self._try_together([kind for kind in others if not kind.runs_alone])

    def confirm(self, kind: Kind, example: Fault) -> bool:
        if example in self._traced or self._run([example.case]).output == example.got:
            return True
        self._try_apart(kind, trusting=False)
        return False

    def _try_together(self, kinds: list[Kind]) -> None:
        cases = [case for kind in kinds for case in kind.cases]
        wrong = self._read(cases)
        if wrong is None:
            for kind in kinds:
                self._try_apart(kind)
            if not self._spoilt_kinds:
                self._trace_across(kinds, cases)
            return
        start = 0
        for kind in kinds:
            end = start + len(kind.cases)
            self.outcomes[kind.name] = Outcome()
            self._record(kind, {at: faults for at, faults in wrong.items() if start <= at < end})
            start = end

    def _try_apart(self, kind: Kind, *, trusting: bool = True) -> None:
        """Go through a kind, past each case that spoils a run. Unless `trusting`, trace each."""
        outcome = self.outcomes[kind.name] = Outcome()
        cases = kind.cases
        while cases and len(outcome.faults) < _PATIENCE and not self._is_spent():
            wrong = self._read(cases)
            if wrong is not None and (trusting or not wrong):
                self._record(kind, wrong)
                cases = []
                break
            # A case that involves a spoilt kind could only wait for that one, so it is left.
            others = self._spoilt_kinds - {kind.name}
            clear = [case for case in cases if case.involves.isdisjoint(others)]
            if len(clear) < len(cases):
                outcome.untried += len(cases) - len(clear)
                cases = clear
                continue
            hangs = self._hangs
            culprit, fault = self._trace(cases)
            outcome.faults.append(fault)
            self._spoilt_kinds.add(kind.name)
            cases = cases[cases.index(culprit) + 1 :]
            if self._hangs > hangs or fault.case != culprit:
                break  # Another like it would take long to trace.
        outcome.untried += len(cases)
        self._advance(1)

    def _trace_across(self, kinds: list[Kind], cases: list[Case]) -> None:
        """Each kind can be read apart, so what spoils their joint run is among the right lines."""
        wrong = {fault.case for kind in kinds for fault in self.outcomes[kind.name].faults}
        right = [case for case in cases if case not in wrong]
        if any(map(self._fails, self._runs_of(right))):
            culprit, fault = self._trace(right)
            owner = next(kind for kind in kinds if culprit in kind.cases)
            self.outcomes[owner.name].faults.append(fault)

    def _record(self, kind: Kind, wrong: _WrongLines) -> None:
        for faults in wrong.values():
            if faults is None:
                self.outcomes[kind.name].untried += 1
            else:
                self.outcomes[kind.name].faults += faults

    def _is_spent(self) -> bool:
        """Whether to trace no more, which we decide only with a fault to show."""
        return bool(self._traced) and (len(self._runs) >= _MOST_STARTS or self._hangs >= MOST_HANGS)

    def _runs_of(self, cases: list[Case], size: int = _LINES_PER_RUN) -> Iterator[list[Case]]:
        for start in range(0, len(cases), size):
            some = cases[start : start + size]
            if len(some) > _LINES_IN_TIME and self._run(some).hung:
                yield from self._runs_of(some, _LINES_IN_TIME)
            else:
                yield some

    def _read(self, cases: list[Case]) -> _WrongLines | None:
        """What was wrong, or None if the output cannot be matched to the cases."""
        wrong: _WrongLines = {}
        start = 0
        for some in self._runs_of(cases):
            if self._fails(some):
                run = self._run(some)
                if run.was_stopped or len(run.lines) != len(some):
                    return None
                differing = [at for at, line in enumerate(run.lines) if line != some[at].expected]
                judged = differing[:_MOST_JUDGED]
                # Backwards, so that a line that its neighbours made wrong comes out otherwise.
                again = self._run([some[at] for at in reversed(judged)])
                if again.lines[::-1] != [run.lines[at] for at in judged]:
                    return None
                wrong |= {
                    start + at: self._exercise.judge(some[at], run.lines[at]) for at in judged
                }
                wrong |= {start + at: None for at in differing[_MOST_JUDGED:]}
            start += len(some)
        return wrong

    def _fails(self, cases: list[Case]) -> bool:
        run = self._run(cases)
        if run.was_stopped or len(run.lines) != len(cases):
            return True
        answers = zip(cases, run.lines, strict=True)
        return any(
            line != case.expected and self._exercise.judge(case, line) for case, line in answers
        )

    def _trace(self, cases: list[Case]) -> tuple[Case, Fault]:
        """The first of these cases at which the program goes wrong, and a fault that shows it."""
        cases = next(filter(self._fails, self._runs_of(cases)))
        answers = zip(cases, [*self._run(cases).lines, None], strict=False)
        # Where the output first goes wrong is the likeliest place, unless it was buffered.
        culprit = next((case for case, line in answers if line != case.expected), cases[-1])
        if not self._fails([culprit]):
            cases = shortest_start(cases, self._fails)
            culprit = cases[-1]
        if self._fails([culprit]):
            fault = self._judge(culprit, self._run([culprit]))[0]
        else:
            fault = self._fault_in_company(cases)
        self._traced.append(fault)
        return culprit, fault

    def _fault_in_company(self, cases: list[Case]) -> Fault:
        """The last case is right by itself. It is its kind's fault if a plain line upsets it."""
        plain = self._exercise.kinds[0].cases
        after_plain = [plain[0], cases[-1]]
        if self._fails(after_plain):
            cases, symptom = after_plain, ""
        elif any(fault.symptom == MIXED for fault in self._traced):
            symptom = MIXED  # That one is the example, so this need not be cut down.
        else:
            cases = fewest(cases, self._fails)
            symptom = "" if set(cases) <= set(plain) else MIXED
        run = self._run(cases)
        cause = mishap(run, self._program.timeout) or "is anything kept from line to line?"
        problem = f"this takes {len(cases):,} lines to show, as the last is right alone: {cause}"
        inputs, expected, _ = zip(*cases, strict=True)
        return Fault(Case("\n".join(inputs), "\n".join(expected)), run.output, problem, symptom)
