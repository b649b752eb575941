"""The words for a run that hung or crashed."""

import pytest

from pokercli.check.run.crashes import crash_or_timeout
from pokercli.check.run.process import Run


@pytest.mark.parametrize(
    ("run", "words"),
    [
        (Run([], hung=True), "a loop that never ends?"),
        (Run([], status=3221225477), "it crashed (Access violation)"),
        (Run([], "Error: Could not find or load main class E1", 1), "Could not find or load"),
        (Run([], "Error: Main method not found in class E1", 1), "Main method not found"),
    ],
)
def test_crashes_and_timeouts_are_named(run, words):
    assert words in crash_or_timeout(run, 5)


def test_a_bare_exit_status_is_no_crash():
    assert not crash_or_timeout(Run(["7"], status=2), 5)


MESSAGE = "bad card\n  in this line\none\ntwo\nthree\n"


@pytest.mark.parametrize(
    "stderr",
    [
        f'Traceback:\n  File "a.py", line 1\n    f()\n    ^^^\nBadCard: {MESSAGE}',
        f'Cards? Exception in thread "main" BadCard: {MESSAGE}\tat A.main(A.java:3)\n',
        f"terminate called after throwing an instance of 'BadCard'\n  what():  {MESSAGE}",
        f"a.js:1\nthrow e\n^\nBadCardError: {MESSAGE}    at f (a.js:1:7)\n\nNode.js v20.1.0\n",
    ],
)
def test_a_crash_is_named_above_a_message_of_many_lines(stderr):
    assert "BadCard" in crash_or_timeout(Run([], stderr, 1), 5).split("\n")[1]


def test_error_output_that_is_all_indented_is_quoted_by_its_end():
    found = crash_or_timeout(Run([], " one\n two\n three\n four\n", 1), 5)
    assert found.split("\n")[1:] == [" two", " three", " four"]
