"""What every verdict promises, over programs with faults and with lines out of place."""

from random import Random

import pytest

from pokercli.check.classroom.rows import plain_row
from pokercli.check.classroom.submissions import StudentWork
from pokercli.check.exercises import exercise_named
from pokercli.check.exercises.report.card_faults import CARD_KINDS
from pokercli.check.output import findings_json, findings_text
from pokercli.check.verdicts import Findings
from tests.check.in_process import InProcess, graded, verdicts_of
from tests.check.test_faults import FAULTS

MOST_STARTS = {"normalize": 330, "three-card": 330, "report": 80}


def shortened(whole, random):
    """With a sample of each large kind, to be quick."""
    kinds = [
        kind._replace(cases=random.sample(kind.cases, 60)) if len(kind.cases) > 100 else kind
        for kind in whole.kinds
    ]
    return whole._replace(kinds=kinds)


def misplacing(random, inputs):
    """Add, drop or swap a line of output: at one of these inputs, or at a certain position."""
    trigger, place = random.choice(inputs), random.choice([None, None, None, 0, 1, 7, 45, 300, -1])
    action = random.choice(["add", "repeat", "drop", "swap"])

    def edit(given, lines):
        places = [at for at, line in enumerate(given) if line == trigger]
        if place is not None:
            places = [place if place >= 0 else len(lines) - 1]
        for at in reversed([at for at in places if 0 <= at < len(lines)]):
            before, line = lines[max(at - 1, 0) : at], lines[at]
            new = {"add": [line, "Done."], "repeat": [line, line], "drop": []}
            if action == "swap":
                lines[at - len(before) : at + 1] = [line, *before]
            else:
                lines[at : at + 1] = new[action]
        return lines

    return edit


def faulty_program(name, inputs, random):
    while True:
        changes = [fault[1:] for fault in random.sample(FAULTS[name], random.randrange(3))]
        edits = [misplacing(random, inputs) for _ in range(random.choice([0, 1, 1, 2]))]

        def edit(given, lines, edits=edits):
            for one in edits:
                lines = one(given, lines)
            return lines

        try:
            return InProcess(name, changes=changes, edit=edit)
        except (AssertionError, SyntaxError):
            continue  # The two faults are in the same place.


def output_for(program, text):
    return program.run(stdin=text + "\n").output


@pytest.mark.parametrize("seed", range(30))
@pytest.mark.parametrize("name", ["normalize", "three-card"])
def test_verdicts_on_lines_are_true(name, seed):
    random = Random(seed)
    tried = shortened(exercise_named(name, stdin=True), random)
    program = faulty_program(name, [c.input for kind in tried.kinds for c in kind.cases], random)
    marks = verdicts_of(tried, program)
    assert len(program.starts) <= MOST_STARTS[name]
    for one in marks:
        if one.status == "ok":
            assert all(output_for(program, c.input) == c.expected for c in one.kind.cases)
        if one.status == "failed":
            case, got = one.example.case, one.example.got
            assert output_for(program, case.input) == got != case.expected
    verdicts = {one.status for one in marks}
    assert verdicts == {"ok"} or "failed" in verdicts


@pytest.mark.parametrize("seed", range(6))
def test_verdicts_on_reports_are_true(seed):
    random, right = Random(seed), InProcess("report")
    changes = [fault[1:] for fault in random.sample(FAULTS["report"], seed % 2)]
    at = random.choice([at for at in range(70) if at % 7])  # Not a hand's heading.

    def edit(given, lines):
        if sum(map(int, given[0].split()[:9])) % 7 == 0:
            lines[at : at + 1] = [lines[at]] * (seed % 3)
        return lines

    program = InProcess("report", changes=changes, edit=edit)
    marks = graded("report", program)
    assert len(program.starts) <= MOST_STARTS["report"]

    def agrees(case, start):
        outputs = (output_for(one, case.input).split("\n") for one in (program, right))
        ours, theirs = ([line for line in lines if line.startswith(start)] for lines in outputs)
        return ours == theirs

    about_cards = [one for one in marks if one.kind.name in CARD_KINDS]
    if {one.status for one in about_cards} == {"ok"}:
        assert all(agrees(case, "Card") for one in marks for case in one.kind.cases)
    for one in marks:
        if one.status == "ok" and one not in about_cards:
            assert all(agrees(case, "*") for case in one.kind.cases)
        if one.example:
            given = one.example.case.input
            assert output_for(program, given) != output_for(right, given)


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


@pytest.mark.parametrize("name", FAULTS)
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
        ("for line in [x for x in stdin if not (names.count('HELLO\\n') and x == '?\\n', names.append(x))[0] is True]:", "mixed", 2),  # noqa: E501
        ("for line in [x if at < 3 else '' for at, x in enumerate(stdin)]:", "plain", 4),
    ],
)  # fmt: skip
def test_a_fault_that_needs_earlier_lines_is_shown_with_the_fewest(loop, kind, lines):
    program = InProcess("normalize", "for line in stdin:", f"names = []\n    {loop}")
    (failed,) = [one for one in graded("normalize", program) if one.failed]
    assert (failed.kind.name, len(failed.example.case.input.split("\n"))) == (kind, lines)
    assert f"takes {lines} lines to show" in failed.example.problem


def test_a_kind_that_waits_for_another_never_counts_as_passed():
    marks = graded("normalize", InProcess("normalize", "NAMES = {", 'NAMES = {10: "T", '))
    text, kinds = (
        findings_text(Findings(marks)),
        findings_json("normalize", Findings(marks))["kinds"],
    )
    (line,) = [line for line in text if line.startswith("?")]
    assert line.startswith("?     faces, ace, ")
    assert line.endswith("  not judged until ten passes")
    waiting = sum(kind["verdict"] == "unjudged" for kind in kinds)
    row = f"FAIL  ada  failed: ten; {waiting} not judged"
    assert plain_row(StudentWork("ada", []), 3, Findings(marks)) == row
    assert text[-1] == f"1 of 36 kinds failed, and {waiting} were not judged. Fix ten first."


def test_a_refusal_is_not_taken_for_a_prompt():
    program = InProcess("normalize", "print(answer(line))", 'print("Invalid: " + line)')
    marks = graded("normalize", program)
    assert marks[0].example.problem == "this line is valid, but the program refused it"
    has_no_valid_line = [
        all(case.expected.startswith("Invalid") for case in one.kind.cases) for one in marks
    ]
    assert [one.status == "ok" for one in marks] == has_no_valid_line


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


def row_of(kind, marks):
    rows = (" ".join(line.split()) for line in findings_text(Findings(marks)) if line[0] != " ")
    return next(row for row in rows if row.split()[1] == kind)


def test_a_count_is_of_the_cases_that_failed():
    program = InProcess("normalize", '"H", "S"]', '"H", "S", "|"]')
    assert row_of("bad-suit", graded("normalize", program)).startswith("FAIL bad-suit 1 of ")


def test_a_count_that_was_cut_short_says_so():
    program = InProcess("normalize", "print(answer(line))", '"/" in line or print(answer(line))')
    assert row_of("slashes", graded("normalize", program)).startswith("FAIL slashes 3+ of 12 ")


def test_lines_that_an_earlier_one_made_wrong_accuse_nobody():
    trigger = next(k for k in exercise_named("normalize").kinds if k.name == "ace").cases[0]

    def edit(given, lines):
        start = given.index(trigger.input) if trigger.input in given else len(given)
        return lines[:start] + ["Error"] * (len(lines) - start)

    marks = graded("normalize", InProcess("normalize", edit=edit))
    assert [one.kind.name for one in marks if one.status != "ok"] == ["ace"]
