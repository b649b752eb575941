"""The records that the steps of a check pass to each other.

A *case* is one input. A *kind* is a group of cases that try one thing.

A case may *involve* other kinds, whose rules it also depends on. It is left out when one of those
is skipped, and is not held against its own kind when one of those has gone wrong.

A *fault* is one wrong answer. If the mistake itself shows which kind it belongs to, as a space at
the end of a line does, the name of that kind is the fault's *symptom*.
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from pathlib import PurePosixPath
from typing import NamedTuple

Name = PurePosixPath  # A file's path within its submission.

PLAIN, MIXED = "plain", "mixed"
FILE_AND_CLASS, ALLOWED_JAVA = "file-and-class", "allowed-java"
ANY_KIND = "*"  # What a case involves if almost any mistake could upset it, as with a random typo.


class Case(NamedTuple):
    """One test of a program: its `input`, and the output that is `expected`.

    `involves` names the other rules that a program must know to pass it. A test of lower-case
    letters that happens to have an ace in it involves "ace".
    """

    input: str
    expected: str
    involves: frozenset[str] = frozenset()


class Kind(NamedTuple):
    """A group of cases that try one thing. `about` is that rule, in words for a student."""

    name: str
    about: str
    cases: list[Case]
    builds_on: frozenset[str] = frozenset()  # The kinds that all of its cases involve.
    runs_alone: bool = False  # It tries how the input starts and ends, so it has its own run.
    # A fault with its symptom counts against it, even if another kind's case showed that fault.
    owns_symptom: bool = False
    # Words for its symptom, if that is only a format error, which leaves the answer itself right.
    format_error: str = ""
    hint: str = ""  # An option that may suit a program which fails it.


class Fault(NamedTuple):
    """A wrong answer: its case, what the program printed, and the `problem` in words."""

    case: Case
    got: str
    problem: str
    symptom: str = ""
    is_garbled: bool = False  # The output cannot even be read as one answer.
    is_cut_short: bool = False  # The output ends too soon, so a crash would explain it.
    is_excerpt: bool = False  # `got` is already cut down to the lines that matter.
    only_for_symptom: bool = False  # It counts against its symptom's kind, and no other.
    is_flaky: bool = False  # Another run of the same input did not have it.
    timed_out: bool = False


@dataclass
class Result:
    """What happened to the cases of one kind: their faults, and how many were left `untried`.

    All the other cases were answered correctly.
    """

    faults: list[Fault] = field(default_factory=list)
    untried: int = 0


Results = dict[str, Result]  # By the name of the kind.


class Points(NamedTuple):
    """The points that a `report` program earns for cards, categories and straights with an ace."""

    cards: Fraction
    categories: Fraction
    straights: Fraction

    @property
    def total(self) -> Fraction:
        return self.cards + self.categories + self.straights


FULL_POINTS = Points(cards=Fraction(50), categories=Fraction(40), straights=Fraction(5))


class Note(NamedTuple):
    """A remark on a line of a submission or, with no `file`, on a run of its program.

    If it has a `kind`, it is a fault of that kind.
    """

    file: str
    line: int
    text: str
    kind: str = ""
    source: str = ""  # The line itself.


class Exercise(NamedTuple):
    """A task that a program can be checked on: its kinds, plainest first, and how it is run.

    `judge` gives all the faults in the output for one case.
    """

    name: str
    kinds: list[Kind]
    judge: Callable[[Case, str], list[Fault]]
    reads_lines: bool = False  # One run answers many cases, a line each.
    takes_arguments: bool = False
    given: str = "these lines as its input, and no arguments"  # How a program gets its cases.
    has_calculate: bool = False  # A solution in Java may be a method, in place of a program.
    calls_method: bool = False  # This solution is such a method, which a driver of ours calls.
    source_kinds: Sequence[Kind] = ()  # They have no cases, and judge a solution's Java source.
    # Looks at all the results together, and may change which kind their faults count against.
    blame: Callable[[list[Kind], Results], None] = lambda kinds, results: None
    has_points: bool = False
    spare_lines: int = 1000  # How much of a run's output is kept, beyond a line for each case.
    skipped: Collection[str] = ()  # The names of the kinds that the user left out.

    def faults(self, case: Case, output: str) -> list[Fault]:
        """Return the faults in the output for one case, without those of the skipped kinds.

        Output that cannot be read as an answer is a fault whatever is skipped.
        """
        found = self.judge(case, output)
        return [one for one in found if one.is_garbled or one.symptom not in self.skipped]


def kind_of_cases(name: str, about: str, cases: Iterable[Case]) -> Kind:
    """Make a kind from its cases.

    If all the cases involve some other kind, that is recorded once for the whole kind, in
    `builds_on`. Skipping that other kind then does not leave out these cases.
    """
    cases = list(cases)
    common = frozenset.intersection(*(case.involves for case in cases))
    own = [case._replace(involves=case.involves - common) for case in cases]
    return Kind(name, about, own, builds_on=common)
