"""What people leave beside their work. A leftover is used only where nothing else serves."""

from collections.abc import Callable, Iterable
from fnmatch import fnmatchcase
from itertools import groupby
from typing import NamedTuple

from pokercli.check.building.sources import Name


class Leftover(NamedTuple):
    """Patterns for the names of files, without their suffix, and of folders.

    A pattern in small letters matches either case.
    """

    files: tuple[str, ...]
    folders: tuple[str, ...]


_COPIES = (
    *("*([0-9])", "*([0-9][0-9])", "*[ _-]copy", "*[ _-]copy [0-9]", "copy of *"),
    *("old", "*[ _.-]old", "old[ _-]*", "backup*", "*[ _.-]backup", "*[ _.-]bak"),
)
TESTS = Leftover(
    files=(
        *("test", "tests", "test[0-9_-]*", "*[_-]test", "*[_-]tests", "conftest"),
        *("*Test", "*Tests", "*Tester", "Test[A-Z]*"),
    ),
    folders=("test", "tests"),
)
COPIES = Leftover(files=_COPIES, folders=_COPIES)
TOOLS_OUTPUT = Leftover(
    files=(), folders=("cmake-build-*", "build", "target", "out", "dist", "venv", "node_modules")
)


def leftover_rank(name: Name) -> tuple[int, int]:
    """How much of a leftover a file is, as a key that sorts the work itself first.

    >>> names = map(Name, ["out/hand.c", "old/hand_test.c", "hand (1).c", "hand.c"])
    >>> print(*sorted(names, key=leftover_rank), sep=", ")
    hand.c, hand (1).c, old/hand_test.c, out/hand.c
    """
    return _signs(TOOLS_OUTPUT, name), _signs(TESTS, name) + _signs(COPIES, name)


def is_leftover(name: Name) -> bool:
    return any(leftover_rank(name))


def best_first(
    names: Iterable[Name], rank: Callable[[Name], tuple[int, ...]] = leftover_rank
) -> list[list[Name]]:
    """The files in groups of equal rank. A group is used only if none before it serves."""
    return [list(group) for _, group in groupby(sorted(sorted(names), key=rank), rank)]


def _signs(leftover: Leftover, name: Name) -> int:
    """How many parts of a file's path mark it as this sort of leftover."""
    folders = sum(_matches(folder, leftover.folders) for folder in name.parent.parts)
    return folders + _matches(name.stem, leftover.files)


def _matches(part: str, patterns: tuple[str, ...]) -> bool:
    return any(fnmatchcase(part, one) or fnmatchcase(part.lower(), one) for one in patterns)
