"""What the findings tell the author of a program."""

import json
from fractions import Fraction

import pytest

from pokercli.check.model import Case, Fault, Kind, Note, Points
from pokercli.check.output import findings_json, findings_text
from pokercli.check.verdicts import Findings, Verdict, first_to_fix
from tests.check.in_process import InProcess, graded, kinds_with


@pytest.mark.parametrize(
    ("name", "right", "wrong", "kinds", "words"),
    [
        ("normalize", "print(answer(line))", 'print(answer(line), end="")', ["plain"], "line, but"),
        ("normalize", "in stdin:", "in arguments[0]:", ["plain"], "its input, and no arguments"),
        ("report", "RANKS[number % 13]", "RANKS[(number + 1) % 13]", ["rank-names"], "remainder"),
        ("report", '"High Card"', "None", ["plain"], "**** None"),
        ("three-card", "else 1", "else None", ["plain"], "a whole number"),
    ],
)  # fmt: skip
def test_a_finding_fits_what_the_program_did(name, right, wrong, kinds, words):
    verdicts = graded(name, InProcess(name, right, wrong), most=4)
    assert kinds_with(verdicts, "failed") == kinds
    assert words in "\n".join(findings_text(Findings(verdicts)))


def test_if_the_plainest_kind_fails_it_is_the_one_to_fix():
    fifth_is_fourth = "category(hand[:4] + hand[3:4]))"
    program = InProcess("report", "category(hand))", fifth_is_fourth)
    assert first_to_fix(graded("report", program, most=2)) == "plain"


def failure(name, problem, hint=""):
    case = Case(f"input of {name}", "1")
    kind = Kind(name, f"About {name}", [case], hint=hint)
    return Verdict(kind, "failed", 1, Fault(case, "2", problem))


def test_kinds_with_one_problem_share_one_example_and_keep_their_rows():
    verdicts = [failure("a", "same"), failure("b", "other"), failure("c", "same", hint="skip c")]
    lines = [" ".join(line.split()) for line in findings_text(Findings(verdicts))]
    assert lines == [
        *["FAIL a 1 of 1 About a", "FAIL c 1 of 1 About c"],
        "These 2 kinds have one problem. For example:",
        *["input input of a", "expected 1", "got 2", "problem same", "hint skip c"],
        "FAIL b 1 of 1 About b",
        *["input input of b", "expected 1", "got 2", "problem other"],
        "3 of 3 kinds failed.",
    ]
    examples = [kind["example"] for kind in findings_json("", Findings(verdicts))["kinds"]]
    assert [example["input"][-1] for example in examples] == ["a", "b", "c"]


def test_a_long_input_is_shown_by_its_ends():
    verdict = failure("a", "wrong")
    many = Case("\n".join(map(str, range(300))), "1")
    long = verdict._replace(example=verdict.example._replace(case=many))
    shown = [line[16:] for line in findings_text(Findings([long]))[1:12]]
    assert shown == [*"01234", "(290 more lines)", *map(str, range(295, 300))]


def test_the_points_come_just_before_the_last_line():
    points = Points(Fraction(50), Fraction(361, 10), Fraction(5, 2))
    findings = Findings([failure("a", "wrong")], points=points)
    assert findings_text(findings)[-2] == (
        "Points: 88.6 of 95 (cards 50 of 50, categories 36.1 of 40, straights with an ace 2.5 of "
        "5). Alignment and documentation are not judged."
    )
    assert json.dumps(findings_json("report", findings)["points"]) == (
        '{"cards": 50, "categories": 36.1, "straights": 2.5, "total": 88.6}'
    )


def test_no_points_are_not_0():
    findings = Findings([failure("a", "wrong")], why_no_points="a kind was skipped")
    assert findings_text(findings)[-2] == "No points are counted, as a kind was skipped."
    assert findings_json("report", findings)["points"] is None


def test_a_note_on_a_run_has_no_file():
    findings = Findings([failure("a", "wrong")], [Note("", 0, "it crashed:\nEOFError")])
    assert findings_text(findings)[-3:-1] == ["note  it crashed:", "      EOFError"]
    assert findings_json("", findings)["notes"] == [
        {"file": None, "line": None, "text": "it crashed:\nEOFError"}
    ]
