"""What a teacher gets for one submission: a line, a record, a row of the sheet, and feedback."""

from fractions import Fraction

import pytest

from pokercli.check.classroom.rows import (
    feedback_lines,
    json_row,
    plain_row,
    sheet_header,
    sheet_row,
)
from pokercli.check.classroom.submissions import StudentWork
from pokercli.check.exercises import exercise_named
from pokercli.check.model import Case, Kind, Points
from pokercli.check.testing import examine
from pokercli.check.verdicts import Findings, Verdict
from pokercli.core.errors import UsageError
from tests.check.in_process import InProcess
from tests.check.support import RIGHT, WRONG
from tests.support import EACH, SAMPLES, poker, write


@pytest.mark.usefixtures("two_lines", "quick_start")
def test_rows_the_count_and_every_stray(tmp_path):
    metadata = "submission_1:\n  :submitters:\n  - :name: Ann Lee\n    :sid: 77\n"
    files = {
        "submission_1/a.py": WRONG,
        "submission_1/old/b.py": "print()",
        "bo.py": RIGHT,
        "cy.rar": "",
    }
    strays = [f"{number}.txt" for number in range(8)]
    write(tmp_path, files | {"submission_metadata.yml": metadata} | dict.fromkeys(strays, ""))
    run = poker("check", "normalize", *EACH, tmp_path)
    assert run.stdout.decode().splitlines() == [
        "ok    bo            passed; program bo.py",
        "FAIL  cy            found no .java, .c, .cpp or .py file, only cy.rar:"
        " the only archive that can be opened is a zip",
        "FAIL  submission_1  failed: ten-as-t; by Ann Lee; id 77; program a.py; 1 note",
    ]
    assert run.stderr.decode().splitlines() == [
        *(f"poker: not marked: {name}" for name in strays),
        "poker: 3 submissions: 1 passed, 1 failed, 1 could not be marked: cy; 8 files are nobody's",
    ]


@pytest.mark.usefixtures("two_lines", "quick_start")
def test_feedback_names_no_option_of_the_teachers(tmp_path):
    write(tmp_path / "class", {"ann/a.py": RIGHT, "ann/b.py": RIGHT, "bo.py": "while True: pass"})
    options = ["--timeout=0.1", "--feedback", tmp_path / "f"]
    run = poker("check", "normalize", *EACH, tmp_path / "class", *options)
    ann, bo = ((tmp_path / "f" / name).read_text() for name in ("ann.txt", "bo.txt"))
    assert ("a.py and b.py" in ann, "timed out" in bo, "--" in ann + bo) == (True, True, False)
    assert b"--main" in run.stdout


ADA = StudentWork("ada", [])
PASSED = Findings([Verdict(Kind("plain", "", [Case("1 2 3", "10")]), "ok")])
POINTS = Points(Fraction(50), Fraction(36), Fraction(5, 2))
UNMARKED = Findings(error=UsageError("there is no program"))


@pytest.mark.parametrize("findings", [PASSED, UNMARKED])
@pytest.mark.parametrize("seed", [0, 7])
def test_the_seed_is_recorded_for_an_appeal(findings, seed):
    seeded = findings._replace(seed=seed)
    assert json_row(ADA, "three-card", seeded)["seed"] == seed
    assert feedback_lines(seeded)[-1] == f"This check was run with --seed {seed}."


def test_without_a_seed_none_is_mentioned():
    assert json_row(ADA, "three-card", PASSED)["seed"] is None
    assert "seed" not in "".join(feedback_lines(PASSED))


@pytest.mark.parametrize(
    ("findings", "cells", "ending"),
    [
        (PASSED._replace(points=POINTS), ["88.5", "50", "36", "2.5"], "; 88.5 of 95 points"),
        (PASSED._replace(why_no_points="it hung"), [""] * 4, "; no points, as it hung"),
        (UNMARKED, [""] * 4, "there is no program"),
    ],
)
def test_a_report_has_its_points_before_its_kinds(findings, cells, ending):
    report = exercise_named("report")
    row = list(zip(sheet_header(report), sheet_row(ADA, findings, report), strict=True))
    assert row[8:12] == list(
        zip(["points", "cards", "categories", "straights"], cells, strict=True)
    )
    assert row[12][0] == "plain"
    assert dict(row)["error"] == ("" if findings.points else ending.removeprefix("; "))
    assert plain_row(ADA, 3, findings).endswith(ending)


def test_feedback_on_a_report_ends_with_its_output_for_the_sample_deck():
    findings = examine(InProcess("report"), exercise_named("report"))._replace(seed=7)
    sample = (SAMPLES / "deck.report.txt").read_text().splitlines()
    assert feedback_lines(findings)[-70:] == [f"| {line}" for line in sample]


@pytest.mark.parametrize(
    ("printed", "ending"),
    [
        ([], ["For the exercise's sample deck, the program printed nothing."]),
        (["a\tb\x1b[2J\udcff"], ["| a       b\\x1b[2J\\xff"]),
        (["x" * 9000] * 9000, ["| " + "x" * 200, "(and more)"]),
    ],
)
def test_the_sample_stays_text_and_is_cut_to_size(printed, ending):
    lines = feedback_lines(PASSED._replace(sample_output=printed))
    assert (lines[-len(ending) :], len(lines) < 200) == (ending, True)


def test_another_exercise_has_no_columns_for_points():
    assert sheet_header(exercise_named("three-card"))[7:9] == ["notes", "plain"]
