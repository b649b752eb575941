from functools import cache
from queue import SimpleQueue

import pytest

from pokercli.check.exercises import EXERCISES, exercise_named, three_card
from pokercli.check.model import Case, Exercise, Kind
from pokercli.check.run.runner import Runner

# An exercise's cases never change, and take longer to make than most tests take to use them.
EXERCISES.update({name: cache(make) for name, make in EXERCISES.items()})

IDLE_STARTERS = SimpleQueue()


@pytest.fixture
def quick_start(monkeypatch):
    """Reuse the starters of earlier checks, and confine programs without a new proof."""
    monkeypatch.setattr("pokercli.check.run.runner.SimpleQueue", lambda: IDLE_STARTERS)
    # A starter ends by itself when we do.
    monkeypatch.setattr("pokercli.check.run.starting.starter.Starter.close", lambda self: None)
    monkeypatch.setattr("pokercli.check.run.sandbox.proof._failure", lambda runner, private: "")


@pytest.fixture
def one_hand(monkeypatch):
    """Cut `three-card` down to one hand, so that a program which prints 8 passes."""

    def exercise(variant):
        stdin = variant.stdin
        kinds = [Kind("three-of-a-kind", "", [Case("2 15 28", "8")])]
        return Exercise(
            "three-card", kinds, three_card.judge_score, stdin, not stdin, has_calculate=True
        )

    monkeypatch.setitem(EXERCISES, "three-card", exercise)


@pytest.fixture
def two_lines(monkeypatch):
    """Cut `normalize` down to a plain line, and one that has a ten as T."""
    whole = exercise_named("normalize")
    plain = whole.kinds[0]._replace(cases=whole.kinds[0].cases[:1])
    ten = plain._replace(name="ten-as-t", cases=[Case("2C 3C 4C 5C TS", "2C 3C 4C 5C 10S")])
    monkeypatch.setitem(EXERCISES, "normalize", lambda variant: whole._replace(kinds=[plain, ten]))


@pytest.fixture
def runner():
    with Runner(30) as runner:
        yield runner


@pytest.fixture
def working_tools(monkeypatch):
    """Skip the trivial program that is built after a failure, to see whether the tools work."""
    monkeypatch.setattr("pokercli.check.building.trial._remembered_trial_error", lambda *_: None)
