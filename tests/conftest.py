from functools import cache
from queue import SimpleQueue

import pytest

from pokercli.check.exercises import EXERCISES, three_card
from pokercli.check.model import Case, Exercise, Kind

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
