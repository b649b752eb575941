"""Skipping kinds, and the words for an answer in the wrong form."""

import pytest

from pokercli.check.exercises import exercise_named, kind_names
from pokercli.check.model import Case
from pokercli.core.errors import UsageError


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
