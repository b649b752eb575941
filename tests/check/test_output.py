"""What the findings tell the author of a program."""

import pytest

from pokercli.check.output import findings_text
from pokercli.check.verdicts import Findings, first_to_fix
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
    fifth_is_fourth = "deck[start : start + 4] + [deck[start + 3]]"
    program = InProcess("report", "deck[start : start + 5]", fifth_is_fourth)
    assert first_to_fix(graded("report", program, most=2)) == "plain"
