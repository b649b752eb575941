"""Testing a program that answers many cases in one run, a line each.

Cases go to it in batches, and each line of output is the answer to the case at the same position.
That fails if a run is *misaligned*: it lost or added a line, or its wrong lines depend on their
neighbours. Such a batch is split by kind, and then *traced*: smaller and smaller parts of it are
run, until the case that breaks it is found.

A *kind* is a named group of cases for one rule, and a *test* is a case with the name of its kind. A
*fault* is one wrong answer.
"""

from collections.abc import Callable, Iterable
from itertools import groupby
from operator import itemgetter

from pokercli.check.model import Case, Fault, Kind, Result
from pokercli.check.testing.runs import MOST_HANGS, Runs, has_a_line_each
from pokercli.check.testing.tester import Tester
from pokercli.check.testing.tracing import flaky_fault, trace

# Lines in one run. A program that times out may only be slow, so it gets the next size down.
_BATCH_SIZES = (45_000, 2_000, 400, 80)
_MOST_FAULTS = 10_000  # In one run; more would cost memory and tell nothing new.
_MOST_TRACED = 3  # Faults in one kind.
_MOST_STARTS = 200  # After so many runs, testing ends if a traced fault can be shown.

Test = tuple[str, Case]  # A case, after the name of its kind.


class LineTester(Tester):
    """A tester for a program that reads lines. It gives the cases in as few runs as it can."""

    def __init__(self, runs: Runs, advance: Callable[[int], None]) -> None:
        super().__init__(runs, advance)
        self._traced: dict[str, list[Fault]] = {}  # By kind.
        # The kinds in which a wrong line was right when run alone, so that each has to be traced.
        self._to_trace_in_full: set[str] = set()
        self._wrong_batches: list[list[Test]] = []  # Aligned, but with wrong lines.

    def test_everything(self) -> None:
        plainest, *others = self._kinds
        plain = _tests([plainest])
        together = _tests(kind for kind in others if not kind.runs_alone)
        if (
            self._starts_wrong(plain) or self._starts_wrong(together)
        ) and not self._answers_at_all():
            return
        for tests in [plain, *(_tests([kind]) for kind in others if kind.runs_alone), together]:
            self._test(tests)
            self._advance(len({name for name, _ in tests}))

    def confirm(self, example: Fault) -> bool:
        if any(example.case == fault.case for faults in self._traced.values() for fault in faults):
            return True
        if self._runs.is_format_error(example):
            return super().confirm(example)
        if self._runs.again([example.case]).output == example.got:
            return True
        # Either other lines are needed to show it, or it is flaky. Tracing tells which.
        kind = self._kind_that_saw(example)
        self.results[kind.name] = Result(untried=len(kind.cases))
        self._traced.pop(kind.name, None)
        self._to_trace_in_full.add(kind.name)
        self._test(_tests([kind]))
        if not self.results[kind.name].faults:
            test = kind.name, example.case
            self._trace_across_kinds(
                next((one for one in self._wrong_batches if test in one), [test])
            )
        return False

    def _starts_wrong(self, tests: list[Test]) -> bool:
        """Whether the first batch of these tests has a wrong line, or is misaligned."""
        cases = _cases(tests[: _BATCH_SIZES[0]])
        return bool(cases) and not self._is_too_many(cases) and self._runs.go_wrong(cases)

    def _test(self, tests: list[Test]) -> None:
        """Run some tests in batches, and record what happens to them in `results`.

        A test stays untried if testing stops early, or if a traced fault makes it not worth a run.
        """
        size = _BATCH_SIZES[0]
        while tests and not self._has_seen_enough():
            batch = tests[:size]
            if self._is_too_many(_cases(batch)):
                size = next(smaller for smaller in _BATCH_SIZES if smaller < len(batch))
            elif self._record_if_aligned(batch):
                tests = tests[size:]
            elif batch[0][0] == batch[-1][0]:
                tests = self._after_tracing(batch, tests)
                size = _BATCH_SIZES[0]
            else:
                for _, of_one_kind in groupby(tests, itemgetter(0)):
                    self._test(list(of_one_kind))
                self._trace_across_kinds(batch)
                return

    def _has_seen_enough(self) -> bool:
        """Whether to stop: a traced fault can be shown, and more runs would cost too much."""
        is_over_limit = self._runs.starts >= _MOST_STARTS or self._runs.hangs >= MOST_HANGS
        return bool(self._traced) and (is_over_limit or self._kinds[0].name in self._traced)

    def _is_too_many(self, cases: list[Case]) -> bool:
        """Whether a run of these cases times out, and a smaller batch is still possible."""
        return len(cases) > _BATCH_SIZES[-1] and self._runs.time_out(cases)

    def _record_if_aligned(self, batch: list[Test]) -> bool:
        """Run a batch. Record its faults and return True, unless the run is misaligned."""
        cases = _cases(batch)
        run = self._runs.of(cases)
        if not has_a_line_each(run, cases):
            return False
        faults: dict[int, list[Fault]] = {}
        judged = 0
        for case, line in zip(cases, run.lines, strict=True):
            if line != case.expected and (found := self._runs.exercise.faults(case, line)):
                if len(faults) == _MOST_FAULTS:
                    break
                faults[judged] = found
            judged += 1
        if wrong := [at for at in faults if not all(map(self._runs.is_format_error, faults[at]))]:
            # They are asked for again, backwards, so that one which its neighbours caused changes.
            wrong.reverse()
            if batch[0][0] in self._to_trace_in_full:
                return False
            again = self._runs.of([cases[at] for at in wrong])
            if again.lines != [run.lines[at] for at in wrong]:
                return False
            self._wrong_batches.append(batch)
        for at, (name, case) in enumerate(batch):
            if at < judged or run.lines[at] == case.expected:
                self.results[name].untried -= 1
        for at, found in faults.items():
            self.results[batch[at][0]].faults += found
        return True

    def _after_tracing(self, batch: list[Test], tests: list[Test]) -> list[Test]:
        """Trace a misaligned batch of one kind, and return the tests that are still worth a run."""
        name = batch[0][0]
        # A case that involves another misaligned kind could only wait for that one.
        others = self._traced.keys() - {name}
        clear = [test for test in tests if test[0] != name or others.isdisjoint(test[1].involves)]
        if len(clear) < len(tests):
            return clear
        hangs = self._runs.hangs
        at, fault = trace(self._runs, _cases(batch))
        self._add_traced(name, fault)
        self.results[name].untried -= 1
        took_long = self._runs.hangs > hangs or fault.case != batch[at][1]
        if took_long or len(self._traced[name]) >= _MOST_TRACED:
            return [test for test in tests if test[0] != name]
        return tests[:at] + tests[at + 1 :]

    def _trace_across_kinds(self, batch: list[Test]) -> None:
        """Look for a fault that shows only in this whole batch, and record it if there is one.

        This is for a batch that went wrong, after its kinds have been run separately.
        """
        found = flaky_fault(self._runs, _cases(batch))
        if not found and not self._traced:
            known = {fault.case for result in self.results.values() for fault in result.faults}
            batch = [test for test in batch if test[1] not in known]
            if batch and self._runs.go_wrong(_cases(batch)):
                found = trace(self._runs, _cases(batch))
        if found:
            at, fault = found
            self._add_traced(batch[at][0], fault)

    def _add_traced(self, name: str, fault: Fault) -> None:
        self._traced.setdefault(name, []).append(fault)
        self.results[name].faults.append(fault)


def _tests(kinds: Iterable[Kind]) -> list[Test]:
    return [(kind.name, case) for kind in kinds for case in kind.cases]


def _cases(tests: list[Test]) -> list[Case]:
    return [case for _, case in tests]
