"""From many lines on which a program goes wrong, to the fewest that show it."""

from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

_MOST_REMOVALS = 40


def shortest_start(lines: list[T], fails: Callable[[list[T]], bool]) -> list[T]:
    """The first lines, as far as the one at which failing lines begin to fail.

    >>> shortest_start([1, 2, 3, 4, 5], lambda some: 3 in some)
    [1, 2, 3]
    """
    passing, failing = 0, len(lines)
    while failing - passing > 1:
        middle = (passing + failing) // 2
        if fails(lines[:middle]):
            failing = middle
        else:
            passing = middle
    return lines[:failing]


def fewest(lines: list[T], fails: Callable[[list[T]], bool]) -> list[T]:
    """Failing lines without those that the last one does not need in order to fail.

    >>> fewest(list(range(100)), lambda some: {7, 50, 99} <= set(some))
    [7, 50, 99]
    """
    lines = shortest_start(lines[::-1], lambda some: fails(some[::-1]))[::-1]
    # Both ends are now needed. Between them, ever smaller stretches are taken out.
    size, at = len(lines) - 2, 1
    for _ in range(_MOST_REMOVALS):
        if at >= len(lines) - 1:
            size, at = (size + 1) // 2 if size > 1 else 0, 1
        if size <= 0 or len(lines) <= 2:
            break
        shorter = lines[:at] + lines[min(at + size, len(lines) - 1) :]
        if fails(shorter):
            lines = shorter
        else:
            at += size
    return lines
