"""Neither luck nor a stall decides a verdict."""

from itertools import count, cycle

import pytest

from pokercli.check.exercises import exercise_named
from pokercli.check.output import findings_text
from pokercli.check.run.process import Run
from pokercli.check.verdicts import Findings
from tests.check.in_process import InProcess, graded, kinds_with

EXERCISES = [("normalize", False), ("report", False), ("three-card", False), ("three-card", True)]
SPOILERS = {
    "wrong": lambda lines: [*lines[:-1], "Flush" if len(lines) == 70 else "99"],
    "all wrong": lambda lines: ["99"] * len(lines),
    "extra": lambda lines: [*lines, "Pair"],
    "lost": lambda lines: lines[:-1],
    "silent": lambda lines: [],
}


def wrong_once(name, run, spoil):
    runs = count()
    return InProcess(name, edit=lambda _, lines: spoil(lines) if next(runs) == run else lines)


def assert_all_say_that_answers_vary(verdicts):
    """Check that some kind has failed, and that each failure says that the answers vary."""
    problems = [one.example.problem for one in verdicts if one.example]
    assert problems
    assert all("answers vary" in problem for problem in problems)


@pytest.mark.parametrize("spoiler", SPOILERS)
@pytest.mark.parametrize(("name", "stdin"), EXERCISES)
def test_a_program_that_is_wrong_in_its_first_run_only_is_told_so(name, stdin, spoiler):
    program = wrong_once(name, 0, SPOILERS[spoiler])
    assert_all_say_that_answers_vary(graded(name, program, stdin=stdin, most=3))


@pytest.mark.parametrize("spoiler", SPOILERS)
@pytest.mark.parametrize("run", [1, 2, 3])
def test_no_later_run_is_forgotten_either(run, spoiler):
    assert_all_say_that_answers_vary(
        graded("normalize", wrong_once("normalize", run, SPOILERS[spoiler]), most=9)
    )


def test_a_fluke_is_not_lost_beside_a_steady_fault():
    runs = count()

    def edit(given, lines):
        return ["?", *lines[1:]] if next(runs) == 0 else lines

    marks = graded("normalize", InProcess("normalize", '"T": 10, ', "", edit=edit), most=9)
    assert_all_say_that_answers_vary(marks[:1])


def test_a_steady_fault_that_only_the_first_input_shows_is_traced():
    program = InProcess("normalize")
    graded("normalize", program)
    opening = program.starts[0].splitlines()

    def edit(given, lines):
        return [*lines[:-1], "?"] if given[-2:] == opening[-2:] else lines

    (failed,) = [
        one for one in graded("normalize", InProcess("normalize", edit=edit)) if one.failed
    ]
    assert failed.example.case.input.split("\n") == opening[-2:]


def test_a_wrong_answer_that_changes_is_just_wrong():
    runs = count()

    def edit(given, lines):
        return [
            f"Card@{next(runs)}" if "T" in one else line
            for one, line in zip(given, lines, strict=True)
        ]

    marks = graded("normalize", InProcess("normalize", edit=edit), most=9)
    assert "ten-as-t" in kinds_with(marks, "failed")
    assert not any("vary" in one.example.problem for one in marks if one.example)


def test_a_slip_in_one_run_is_not_forgotten():
    program = wrong_once("normalize", 0, lambda lines: [f"{line} " for line in lines])
    assert_all_say_that_answers_vary(graded("normalize", program, most=9))


@pytest.mark.parametrize(("lines_in_time", "most_starts"), [(2500, 8), (900, 20), (100, 75)])
def test_a_slow_program_gets_fewer_lines_at_once(lines_in_time, most_starts):
    class Slow(InProcess):
        def run(self, arguments=(), stdin=""):
            run = super().run(arguments, stdin)
            return Run([], hung=True) if len(run.lines) > lines_in_time else run

    program = Slow("normalize")
    assert {one.status for one in graded("normalize", program)} == {"ok"}
    assert len(program.starts) <= most_starts


def test_a_dozen_hangs_end_the_tests():
    kinds = exercise_named("normalize").kinds
    plain = {case.input for case in kinds[0].cases} | {kind.cases[0].input for kind in kinds}
    hangs = []

    class Hanging(InProcess):
        def run(self, arguments=(), stdin=""):
            if plain.issuperset(stdin.splitlines()):
                return super().run(arguments, stdin)
            hangs.append(stdin)
            return Run([], hung=True)

    assert kinds_with(graded("normalize", Hanging("normalize"), most=9), "failed")
    assert 12 <= len(hangs) <= 20


def test_a_timeout_comes_with_the_option_that_allows_more():
    program = InProcess("three-card")
    program.run = lambda arguments=(), stdin="": Run([], hung=True)
    assert "raise --timeout" in "".join(findings_text(Findings(graded("three-card", program))))


@pytest.mark.parametrize("depths", [(30, 99), (30, 25, 28, 99, 27)])
def test_a_crash_at_a_varying_place_is_no_random_answer(depths):
    limits = cycle(depths)

    class Overflowing(InProcess):
        def run(self, arguments=(), stdin=""):
            lines, limit = super().run(arguments, stdin).lines, next(limits)
            return Run(lines[:limit], status=-11) if len(lines) > limit else Run(lines)

    verdicts = graded("normalize", Overflowing("normalize"), most=40)
    problems = [one.example.problem for one in verdicts if one.example]
    assert "does not crash at the same place" in problems[0]
    assert all("it crashed" in problem and "random" not in problem for problem in problems)


def test_a_varying_answer_is_told_so_even_if_that_run_also_crashed():
    runs = count()

    class WrongAndCrashing(InProcess):
        def run(self, arguments=(), stdin=""):
            return super().run(arguments, stdin) if next(runs) else Run(["99"], status=-11)

    assert_all_say_that_answers_vary(graded("three-card", WrongAndCrashing("three-card"), most=2))
