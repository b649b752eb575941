"""A *case* is one input. A *kind* is a group of cases that try one thing.

A case may *involve* other kinds, as a lower-case ace involves the ace. It is left out when one of
those is skipped, and is not held against its own kind when one of those has failed.
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple

MIXED = "mixed"


class Case(NamedTuple):
    input: str
    expected: str
    involves: frozenset[str] = frozenset()


class Kind(NamedTuple):
    name: str
    about: str
    cases: list[Case]


class Fault(NamedTuple):
    """A case that went wrong. A `symptom` names the kind whose business such a mistake is."""

    case: Case
    got: str
    problem: str
    symptom: str = ""


class Exercise(NamedTuple):
    """`judge` gives the faults in a program's output for one case."""

    name: str
    kinds: list[Kind]
    judge: Callable[[Case, str], list[Fault]]
    lines_per_run: int = 0  # If not 0, one run answers many cases, a line each.
    takes_arguments: bool = False


def kind_of_cases(name: str, about: str, cases: Iterable[Case]) -> Kind:
    """What all of the cases involve is part of the kind itself, and so excuses none of them."""
    cases = list(cases)
    inherent = frozenset.intersection(*(case.involves for case in cases))
    return Kind(name, about, [case._replace(involves=case.involves - inherent) for case in cases])
