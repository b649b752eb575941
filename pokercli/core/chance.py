"""Random choices that are the same for a given seed on every version of Python."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


def seeded(seed: int | None) -> Random:
    """Return a random generator with this seed, or with an unpredictable one for None."""
    random = Random()
    # As text, because an integer seed loses its sign.
    random.seed(None if seed is None else f"{seed:x}", version=2)
    return random


class Chance:
    """Seeded random choices, all made from `Random.random`.

    That is the one method whose sequence Python promises to keep.
    """

    def __init__(self, seed: int | None) -> None:
        self.fraction = seeded(seed).random

    def below(self, limit: int) -> int:
        return int(self.fraction() * limit)

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def sample(self, items: Iterable[T], how_many: int) -> list[T]:
        pool = list(items)
        for index in range(how_many):
            other = index + self.below(len(pool) - index)
            pool[index], pool[other] = pool[other], pool[index]
        return pool[:how_many]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return self.sample(items, len(items))
