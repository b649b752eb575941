"""Files that are not the student's program.

*Ignored* files are what systems and tools put in a folder unasked, and are never used. *Fallback*
files are tests, old copies and tools' output, and are used only where nothing else serves.
"""

from collections.abc import Callable, Container, Iterable
from fnmatch import fnmatchcase
from itertools import groupby

from pokercli.check.model import Name

SYSTEM_FILES = ("__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini")
VENV_MARK = "pyvenv.cfg"

# Eclipse adds module-info.java, with which javac would look for a module and not for classes.
_TOOLS_FILES = ("__pycache__", "CMakeFiles", "module-info.java")
_VENV_PARTS = (VENV_MARK, "bin", "scripts", "lib", "lib64", "include", "share", "etc")

# Patterns for the names of folders, and of files without their suffix. One in small letters
# matches either case.
_COPIES = (
    *("*([0-9])", "*([0-9][0-9])", "*[ _-]copy", "*[ _-]copy [0-9]", "copy of *"),
    *("old", "*[ _.-]old", "old[ _-]*", "backup*", "*[ _.-]backup", "*[ _.-]bak"),
)
_TEST_FOLDERS = ("test", "tests")
_TEST_FILES = (
    *("test", "tests", "test[0-9_-]*", "*[_-]test", "*[_-]tests", "conftest"),
    *("*Test", "*Tests", "*Tester", "Test[A-Z]*"),
)
_OUTPUT_FOLDERS = ("cmake-build-*", "build", "target", "out", "dist", "venv", "node_modules")


def is_ignored(name: str, siblings: Container[str]) -> bool:
    """Return whether a name is hidden, is made by a tool, or is part of a virtual environment.

    >>> is_ignored("lib", ["main.py"]), is_ignored("lib", ["pyvenv.cfg"])
    (False, True)
    """
    if VENV_MARK in siblings and name.lower() in _VENV_PARTS:
        return True
    return name.startswith(".") or name in SYSTEM_FILES or name in _TOOLS_FILES


def fallback_rank(name: Name) -> tuple[int, int]:
    """Return a key that sorts a student's own work first, then tests and copies, then build output.

    >>> names = map(Name, ["out/hand.c", "old/hand_test.c", "hand (1).c", "hand.c"])
    >>> print(*sorted(names, key=fallback_rank), sep=", ")
    hand.c, hand (1).c, old/hand_test.c, out/hand.c
    """
    folders = name.parent.parts
    tests = _matches(folders, _TEST_FOLDERS) + _matches([name.stem], _TEST_FILES)
    return _matches(folders, _OUTPUT_FOLDERS), tests + _matches([*folders, name.stem], _COPIES)


def is_fallback(name: Name) -> bool:
    return any(fallback_rank(name))


def best_first(
    names: Iterable[Name], rank: Callable[[Name], tuple[int, ...]] = fallback_rank
) -> list[list[Name]]:
    """Return some files in groups of equal `rank`, the group to try first at the front."""
    return [list(group) for _, group in groupby(sorted(sorted(names), key=rank), rank)]


def _matches(parts: Iterable[str], patterns: tuple[str, ...]) -> int:
    """Return how many parts of a path match one of the patterns."""
    return sum(
        any(fnmatchcase(part, one) or fnmatchcase(part.lower(), one) for one in patterns)
        for part in parts
    )
