"""Giving an exercise's cases to a program, and recording what happens to each.

The cases come in *kinds*: named groups, each of which tests one rule.
"""

from collections.abc import Callable

from pokercli.check.model import Exercise, Note, Results
from pokercli.check.run.program import Program
from pokercli.check.testing.line_tester import LineTester
from pokercli.check.testing.report_tester import ReportTester
from pokercli.check.testing.runs import Runs
from pokercli.check.testing.tester import Tester
from pokercli.check.verdicts import Findings, grade


def examine(
    program: Program, exercise: Exercise, advance: Callable[[int], None] = lambda kinds: None
) -> Findings:
    """Test a program, and grade the results. `advance` is told how many more kinds are done."""
    runs = Runs(exercise, program)
    tester = _tester_for(exercise)(runs, advance)
    results = _results(tester, exercise)
    judged = {kind.name for kind in exercise.source_kinds}
    notes = sorted(note for note in program.notes if not note.kind or note.kind in judged)
    if crash := runs.crash_after_answers():
        notes.append(Note("", 0, f"after its last answer, {crash}"))
    return tester.completed(Findings(grade(exercise, results, notes), notes))


def _tester_for(exercise: Exercise) -> type[Tester]:
    if exercise.has_points:
        return ReportTester
    return LineTester if exercise.reads_lines else Tester


def _results(tester: Tester, exercise: Exercise) -> Results:
    """Test a program on every kind, and return what happened to the cases of each."""
    tester.test_everything()
    # A student will paste each example into the program, so it has to show the fault by itself.
    # Only grading tells which faults are the examples, and trying one may change the results.
    while True:
        exercise.blame(exercise.kinds, tester.results)
        examples = [one.example for one in grade(exercise, tester.results) if one.example]
        if all(map(tester.confirm, examples)):
            return tester.results
