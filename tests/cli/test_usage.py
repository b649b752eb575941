"""A command line that cannot be parsed gets the help to read, and a guess only if it is close."""

import pytest

from tests.support import refusal


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("help", "No such command: help; see poker --help"),
        ("score 1 2 3", "No such command: score; see poker --help"),
        ("normalise", "No such command: normalise (did you mean normalize?); see poker --help"),
        ("THREE", "No such command: THREE (did you mean three-card?); see poker --help"),
        ("ran", "No such command: ran (did you mean rank or range?); see poker --help"),
        ("--verison", "No such option: --verison (did you mean --version?); see poker --help"),
        ("rank --vs", "No such option: --vs; see poker rank --help"),
        ("rank -x", "No such option: -x; see poker rank --help"),
        ("rank --jsno", "No such option: --jsno (did you mean --json?); see poker rank --help"),
        ("three-card --vs=1", "No such option: --vs; see poker three-card --help"),
        ("report --name", "Option '--name' requires an argument; see poker report --help"),
        ("\x1b[2J", "No such command: \\x1b[2J; see poker --help"),
    ],
)
def test_messages(arguments, message):
    assert refusal(*arguments.split()) == f"poker: {message}"
