"""One small slip hides no other fault, and can be forgiven."""

import pytest

from pokercli.check.output import findings_text
from pokercli.check.verdicts import Findings
from tests.check.in_process import InProcess, graded, kinds_with
from tests.check.planted import FAULTS

AFTER_CARDS = (
    '" ".join(f"{NAMES.get(rank, rank)}{suit}"',
    '"".join(f"{NAMES.get(rank, rank)}{suit} "',
)
AFTER_ALL = ("print(answer(line))", 'print(answer(line) + " ")')
ROYAL_FOR_NOTHING = ('["High Card", ', '["Royal flush", ')


def fault(name, kind):
    return next(one[1:] for one in FAULTS[name] if one[0] == kind)


@pytest.mark.parametrize("space", [AFTER_CARDS, AFTER_ALL])
def test_a_trailing_space_fails_one_kind_and_the_others_say_so(space):
    marks = graded("normalize", InProcess("normalize", *space))
    assert kinds_with(marks, "failed") == ["trailing-space"]
    assert marks[1].example.problem == "a space is extra at the end of the line"
    assert {one.why_unjudged for one in marks if one.status == "unjudged"} == {
        "right but for a space at the end, so not judged until trailing-space passes"
    }
    assert findings_text(Findings(marks))[-1].endswith("Fix trailing-space first.")


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["suit-order", "ace-as-1", "empty-line", "bad-suit", "huge-rank"])
def test_a_second_fault_fails_beside_a_trailing_space_as_it_does_alone(kind):
    second = fault("normalize", kind)
    alone = kinds_with(graded("normalize", InProcess("normalize", *second)), "failed")
    both = InProcess("normalize", *second, changes=[AFTER_CARDS])
    assert kind in alone
    assert kinds_with(graded("normalize", both), "failed") == ["trailing-space", *alone]
    assert kinds_with(graded("normalize", both, ["trailing-space"]), "failed") == alone


def test_the_problem_of_a_wrong_line_is_not_its_trailing_space():
    program = InProcess("normalize", '" ".join(f"{NAMES', '"  ".join(f"{NAMES', changes=[AFTER_ALL])
    assert graded("normalize", program)[0].example.problem.startswith("column 4 has a space")


@pytest.mark.parametrize("space", [AFTER_CARDS, AFTER_ALL])
def test_a_skipped_trailing_space_is_forgiven_everywhere(space):
    program = InProcess("normalize", *space)
    assert {one.status for one in graded("normalize", program, ["trailing-space"])} == {"ok"}
    assert len(program.starts) <= 5


def test_a_skipped_symptom_does_not_forgive_an_extra_line():
    wrong = 'print(answer(line)); line == "HELLO" and print("Oops")'
    program = InProcess("normalize", "print(answer(line))", wrong)
    assert kinds_with(graded("normalize", program, ["invalid-echo"]), "failed") == ["not-cards"]


def test_a_wrong_filler_fails_plain_and_no_kind_whose_deck_it_fills():
    marks = graded("report", InProcess("report", *ROYAL_FOR_NOTHING))
    assert kinds_with(marks, "failed") == ["plain"]
    # These try hands that are High card themselves.
    assert kinds_with(marks, "unjudged") == ["wrap-around", "near-straight", "near-flush", "mixed"]
    assert findings_text(Findings(marks))[-1].endswith("Fix plain first.")


@pytest.mark.parametrize("kind", ["wheel", "two-pair", "wrap-around", "suit-names"])
@pytest.mark.slow
def test_a_second_fault_fails_beside_a_wrong_filler(kind):
    program = InProcess("report", *fault("report", kind), changes=[ROYAL_FOR_NOTHING])
    assert kinds_with(graded("report", program), "failed") == ["plain", kind]
    assert kinds_with(graded("report", program, ["plain"]), "failed") == [kind]


def test_a_skipped_filler_is_forgiven_everywhere():
    marks = graded("report", InProcess("report", *ROYAL_FOR_NOTHING), ["plain"])
    assert {one.status for one in marks} == {"ok"}


def test_wrong_names_of_suits_hide_no_kind_that_builds_on_another():
    changes = [fault("report", "suit-names"), fault("report", "wheel")]
    marks = graded("report", InProcess("report", changes=changes))
    assert kinds_with(marks, "failed") == ["suit-names", "wheel"]


@pytest.mark.parametrize("stdin", [False, True])
def test_the_kind_to_fix_first_explains_the_others(stdin):
    program = InProcess("three-card", "card > 52", "card > 52 or card in (26, 39, 52)")
    marks = graded("three-card", program, stdin=stdin, most=2000)
    assert kinds_with(marks, "failed") == ["king"]
    assert findings_text(Findings(marks))[-1].endswith("Fix king first.")


def test_of_two_faults_the_one_that_more_kinds_wait_for_comes_first():
    changes = [("return 8", "return 7"), ("card > 52", "card > 52 or card in (26, 39, 52)")]
    marks = graded("three-card", InProcess("three-card", changes=changes))
    assert kinds_with(marks, "failed") == ["three-of-a-kind", "king"]
    assert findings_text(Findings(marks))[-1].endswith("Fix king first.")
