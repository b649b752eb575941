"""What every verdict promises, over programs with faults and with lines out of place."""

from random import Random

import pytest

from pokercli.check.classroom.rows import plain_row
from pokercli.check.classroom.submissions import StudentWork
from pokercli.check.exercises import exercise_named
from pokercli.check.exercises.report.kinds import CARD_KINDS
from pokercli.check.output import findings_json, findings_text
from pokercli.check.verdicts import Findings
from tests.check.in_process import InProcess, graded, verdicts_of
from tests.check.planted import FAULTS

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


@pytest.mark.slow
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


def row_of(kind, marks):
    rows = (" ".join(line.split()) for line in findings_text(Findings(marks)) if line[0] != " ")
    return next(row for row in rows if row.split()[1] == kind)


def test_a_count_is_of_the_cases_that_failed():
    program = InProcess("normalize", '"H", "S"]', '"H", "S", "|"]')
    assert row_of("bad-suit", graded("normalize", program)).startswith("FAIL bad-suit 1 of ")


def test_a_count_that_was_cut_short_says_so():
    program = InProcess("normalize", "print(answer(line))", '"/" in line or print(answer(line))')
    assert row_of("slashes", graded("normalize", program)).startswith("FAIL slashes 3+ of 12 ")
