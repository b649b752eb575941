"""How the testers find the case that is at fault, and what they tell of a run."""

import pytest

from pokercli.check.exercises import exercise_named
from pokercli.check.run.process import Run
from pokercli.check.testing import examine
from tests.check.in_process import InProcess, graded, kinds_with
from tests.check.planted import FAULTS

SKIPS_A_LINE_AFTER_ANOTHER = r"""lines = list(stdin)
    for line in [x for at, x in enumerate(lines) if x != "?\n" or "HELLO\n" not in lines[:at]]:"""


def test_all_hands_take_a_right_program_few_starts():
    program = InProcess("three-card")
    assert {one.status for one in graded("three-card", program, stdin=True)} == {"ok"}
    assert len(program.starts) <= 5


@pytest.mark.parametrize("name", ["normalize", "three-card"])
@pytest.mark.parametrize(
    ("before", "after", "quote"),
    [([], [""], "an empty line"), ([], ["Done."], '"Done."'), (["Welcome!"], [], '"Welcome!"')],
)
def test_output_that_is_no_answer_fails_plain_in_a_few_runs(name, before, after, quote):
    program = InProcess(name, edit=lambda given, lines: before + lines + after)
    plain, *others = graded(name, program)
    assert f"it also printed {quote}" in plain.example.problem
    assert {one.why_unjudged for one in others} == {"not judged until plain passes"}
    assert len(program.starts) <= 6


@pytest.mark.parametrize("name", ["normalize", "three-card"])
@pytest.mark.parametrize(
    ("lines", "told"), [([], "printed nothing"), (["1"], "the same output for 5 different")]
)
def test_a_program_that_does_not_really_run_is_told_so(name, lines, told):
    program = InProcess(name, edit=lambda *_: lines)
    marks = graded(name, program)
    (example,) = [one.example for one in marks if one.example]
    assert told in example.problem
    assert "ok" not in {one.status for one in marks}
    assert len(program.starts) <= 7


@pytest.mark.parametrize(
    ("loop", "kind", "lines"),
    [
        ("for line in list(stdin)[:70]:", "mixed", 71),
        (SKIPS_A_LINE_AFTER_ANOTHER, "mixed", 2),
        ("for line in [x if at < 3 else '' for at, x in enumerate(stdin)]:", "plain", 4),
    ],
)
def test_a_fault_that_needs_earlier_lines_is_shown_with_the_fewest(loop, kind, lines):
    program = InProcess("normalize", "for line in stdin:", loop)
    (failed,) = [one for one in graded("normalize", program) if one.failed]
    assert (failed.kind.name, len(failed.example.case.input.split("\n"))) == (kind, lines)
    assert f"takes {lines} lines to show" in failed.example.problem


def test_lines_that_slide_between_a_lost_one_and_an_extra_one_accuse_nobody():
    kinds = {kind.name: kind for kind in exercise_named("normalize").kinds}
    lost, doubled = (kinds[name].cases[0].input for name in ("dashes", "ace"))

    def edit(given, lines):
        times = {lost: 0, doubled: 2}
        return [line for at, line in enumerate(lines) for _ in range(times.get(given[at], 1))]

    marks = graded("normalize", InProcess("normalize", edit=edit))
    assert {one.kind.name: one.failed for one in marks if one.status != "ok"} == {
        "dashes": 1,
        "ace": 1,
    }


def test_a_fault_that_shows_only_across_kinds_is_found():
    def edit(given, lines):
        return lines[:-1] if "HELLO" in given and "X" * 120 in given else lines

    (failed,) = [
        one for one in graded("normalize", InProcess("normalize", edit=edit)) if one.failed
    ]
    assert (failed.kind.name, failed.example.case.input) == ("mixed", "HELLO\n" + "X" * 120)


def test_lines_that_an_earlier_one_made_wrong_accuse_nobody():
    trigger = next(k for k in exercise_named("normalize").kinds if k.name == "ace").cases[0]

    def edit(given, lines):
        start = given.index(trigger.input) if trigger.input in given else len(given)
        return lines[:start] + ["Error"] * (len(lines) - start)

    marks = graded("normalize", InProcess("normalize", edit=edit))
    assert [one.kind.name for one in marks if one.status != "ok"] == ["ace"]


def first_input(kind):
    return next(one for one in exercise_named("normalize").kinds if one.name == kind).cases[0].input


@pytest.mark.parametrize("kinds", [["ace"], ["dashes", "ace"]])
def test_a_wrong_line_that_is_right_alone_is_shown_with_what_it_needs(kinds):
    """Its lines are wrong in any order, so that only a run of the example alone shows this."""
    (ace,) = [kind for kind in exercise_named("normalize").kinds if kind.name == "ace"]
    needed = {first_input(kinds[0]), ace.cases[1].input}

    def edit(given, lines):
        pairs = zip(given, lines, strict=True)
        return ["?" if needed <= set(given) and one in needed else line for one, line in pairs]

    verdicts = graded("normalize", InProcess("normalize", edit=edit), most=9)
    (example,) = [one.example for one in verdicts if one.failed]
    assert set(example.case.input.split("\n")) == needed


class Ending(InProcess):
    """A solution whose every run ends with this exit status and error output."""

    def __init__(self, *arguments, status, stderr, **options):
        super().__init__(*arguments, **options)
        self.ending = {"status": status, "stderr": stderr}

    def run(self, arguments=(), stdin=""):
        return super().run(arguments, stdin)._replace(**self.ending)


def examined(name, program, skipped=()):
    whole = exercise_named(name, skipped)
    kinds = [kind._replace(cases=kind.cases[:2]) for kind in whole.kinds]
    return examine(program, whole._replace(kinds=kinds, source_kinds=()))


@pytest.mark.parametrize("name", FAULTS)
def test_a_crash_after_the_last_answer_passes_with_a_note(name):
    findings = examined(name, Ending(name, status=1, stderr="EOFError: no more"))
    (note,) = findings.notes
    assert (findings.passed, note.file) == (True, "")
    assert note.text.startswith("after its last answer, it crashed")
    assert note.text.endswith("EOFError: no more")


def test_an_exit_status_and_a_prompt_are_not_called_a_crash():
    # A C program whose main returns nothing ends with any status, and a prompt is no error.
    (note,) = examined("normalize", Ending("normalize", status=16, stderr="Hand: ")).notes
    assert note.text.startswith("after its last answer, it ended with exit status 16;")


@pytest.mark.parametrize("name", FAULTS)
def test_a_crash_before_the_last_answer_is_told_in_its_finding_and_in_no_note(name):
    program = Ending(name, status=1, stderr="Oops", edit=lambda _, lines: lines[:-1])
    findings = examined(name, program)
    assert findings.notes == []
    assert "Oops" in findings.verdicts[0].example.problem


@pytest.mark.parametrize("is_cut_down", [False, True])
@pytest.mark.parametrize("kept", [slice(None), slice(-1), slice(0), slice(1)])
@pytest.mark.parametrize("name", FAULTS)
def test_no_verdict_depends_on_the_exit_status_or_the_error_output(name, kept, is_cut_down):
    skipped = [kind.name for kind in exercise_named(name).kinds[3:]] if is_cut_down else []

    def verdicts(**ending):
        program = Ending(name, edit=lambda _, lines: lines[kept], **ending)
        return [(one.status, one.failed) for one in examined(name, program, skipped).verdicts]

    assert verdicts(status=0, stderr="") == verdicts(status=-11, stderr="out of memory")


def test_one_answer_to_two_inputs_is_judged_alike_after_a_crash():
    others = [kind.name for kind in exercise_named("three-card").kinds[2:]]
    program = Ending("three-card", status=1, stderr="Oops", edit=lambda *_: ["1"])
    verdicts = examined("three-card", program, others).verdicts
    assert [one.status for one in verdicts] == ["ok", "failed"]


def test_an_answer_on_the_error_output_is_found_there():
    class OnErrorOutput(InProcess):
        def run(self, arguments=(), stdin=""):
            run = super().run(arguments, stdin)
            return Run([], f"{run.output}\n") if run.output == "0" else run

    verdicts = graded("three-card", OnErrorOutput("three-card"), most=2)
    assert kinds_with(verdicts, "failed") == ["below-1", "above-52"]
    assert all("on the error output" in one.example.problem for one in verdicts if one.failed)


@pytest.mark.parametrize("prompt", ["Hand: ", "Enter a hand "])
@pytest.mark.parametrize("status", [0, 1])
def test_a_prompt_is_called_one_even_if_a_crash_follows(prompt, status):
    def edit(given, lines):
        return [prompt + line for line in [*lines, ""]]

    program = Ending("normalize", status=status, stderr="EOFError", edit=edit)
    problem = graded("normalize", program, most=2)[0].example.problem
    assert problem.startswith(f'"{prompt.strip()}" comes before the answer, and after it: a prompt')
    assert ("EOFError" in problem) == bool(status)


def test_after_a_dozen_timeouts_no_more_cases_are_tried(monkeypatch):
    firsts = {kind.cases[0].input for kind in exercise_named("three-card").kinds}
    hangs = []

    class Hanging(InProcess):
        def run(self, arguments=(), stdin=""):
            if " ".join(arguments) in firsts:
                return super().run(arguments, stdin)
            hangs.append(arguments)
            return Run([], hung=True)

    monkeypatch.setattr("pokercli.check.testing.tester._KINDS_AT_ONCE", 1)
    verdicts = graded("three-card", Hanging("three-card"))
    assert (len(hangs), kinds_with(verdicts, "ok")) == (12, [])


def test_wrong_lines_beyond_those_that_are_kept_count_as_untried(monkeypatch):
    monkeypatch.setattr("pokercli.check.testing.line_tester._MOST_FAULTS", 5)
    program = InProcess("three-card", edit=lambda _, lines: [x.replace("3", "2") for x in lines])
    pair = graded("three-card", program, most=12, stdin=True)[1]
    assert (pair.kind.name, pair.failed, pair.untried) == ("pair", 5, 7)


def test_a_lost_line_that_comes_back_when_it_is_tried_alone_is_said_to_vary():
    lost, runs_alone = first_input("ace"), []

    def edit(given, lines):
        runs_alone.append(given == [lost])
        if runs_alone[-1] and sum(runs_alone) > 1:
            return lines
        return [line for one, line in zip(given, lines, strict=True) if one != lost]

    verdicts = graded("normalize", InProcess("normalize", edit=edit), most=9)
    (example,) = [one.example for one in verdicts if one.failed]
    assert (example.case.input, "vary from run to run" in example.problem) == (lost, True)
