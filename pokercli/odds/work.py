"""The interface of the engines that compute equities, and the limits on their work.

*Work* is an estimate of running time. It is computed from the *spot* (the players, the board and
the dead cards) and never from the clock, so that a question gets the same method on any machine. A
unit is about a microsecond on the machine in docs/benchmarks.md.
"""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import Protocol

from pokercli.odds.pots import Pots

Advance = Callable[[int], None]  # Says that so many more steps are done.
# Given a number of steps, shows a bar and lends a function that moves it on.
Progress = Callable[[int], AbstractContextManager[Advance]]

_SECOND = 1_000_000
NOTICEABLE = _SECOND  # More than this gets a progress bar.
QUICK = 2 * _SECOND  # More than this is sampled, unless a full count is asked for.
LIMIT = 300 * _SECOND


class Engine(Protocol):
    """A method, exact or sampled, of finding how often each set of players wins in one spot.

    `cost` is its estimated work. `tally` does that work and returns the counts. As it goes, it
    calls `advance` with the number of steps just done, out of `steps` in all, for a progress bar.
    """

    cost: float
    steps: int

    def tally(self, advance: Advance) -> Pots: ...


def no_progress(steps: int) -> AbstractContextManager[Advance]:
    return nullcontext(lambda steps: None)


def progress_if_slow(
    progress: Progress, work: float, steps: int
) -> AbstractContextManager[Advance]:
    return (progress if work > NOTICEABLE else no_progress)(steps)
