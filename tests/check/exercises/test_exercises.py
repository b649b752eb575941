"""Skipping kinds, and the words for an answer in the wrong form."""

from itertools import product

import pytest

from pokercli.check.exercises import exercise_named, kind_names
from pokercli.check.model import Case
from pokercli.core.errors import UsageError
from tests.check.in_process import InProcess, graded


def test_not_every_kind_may_be_skipped():
    with pytest.raises(UsageError, match="every kind is skipped"):
        exercise_named("report", kind_names("report", None))


@pytest.mark.parametrize(
    ("got", "problem"),
    [
        ("7\n8", "it printed 2 lines, where the answer is one"),
        ("10\n10", "it printed the answer more than once"),
        ("threw Oops, at line 7 of E1.java", "calculate threw Oops, at line 7 of E1.java"),
    ],
)
def test_an_answer_in_the_wrong_form(got, problem):
    (fault,) = exercise_named("three-card").judge(Case("1 2 3", "10"), got)
    assert fault.problem == problem


@pytest.mark.parametrize("seed", [None, 1, 7])
def test_the_cards_at_each_end_of_a_suit_are_tried_in_each_place(seed):
    # A beginner writes the range and the suit of each of the three cards separately.
    def tried(name):
        (kind,) = [one for one in exercise_named("three-card", seed=seed).kinds if one.name == name]
        return {pair for case in kind.cases for pair in enumerate(map(int, case.input.split()))}

    assert tried("first-and-last") >= set(product(range(3), [1, 52]))
    assert tried("suit-borders") >= set(product(range(3), [13, 14, 26, 27, 39, 40]))


@pytest.mark.parametrize(
    ("line", "got", "problem"),
    [
        ("XXXX", "Invalid: XXX\nInvalid: X", "it printed 2 lines, where the answer is one"),
        ("XXXX", "Invalid: XXXX\nInvalid: ", "it also answered an empty line after the input had"),
        ("2C 3C 4C 5C 7C", "2C 3C 4C 5C 7C\nInvalid: ", "it also answered an empty line after"),
    ],
)
def test_a_second_refusal_is_no_prompt_and_no_chatter(line, got, problem):
    expected = f"Invalid: {line}" if line.isalpha() else line
    (fault,) = exercise_named("normalize").judge(Case(line, expected), got)
    assert fault.problem.startswith(problem)


def test_another_word_for_invalid_fails_one_kind():
    program = InProcess("normalize", edit=lambda _, x: [y.replace("Invalid", "Error") for y in x])
    (failed,) = [one for one in graded("normalize", program, most=5) if one.failed]
    assert (failed.kind.name, '"Invalid: "' in failed.example.problem) == ("invalid-echo", True)
