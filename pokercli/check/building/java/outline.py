"""As much of Java's grammar as it takes to place a file for `javac`, and a note on its line."""

import re
from typing import NamedTuple

from pokercli.check.building.sources import Name, code_in

_TYPE = re.compile(r"(?<![.\w])(?:class|interface|enum|record)\s+(\w+)")
_PACKAGE = re.compile(r"\bpackage\s+([\w.]+)\s*;")


class Block(NamedTuple):
    """What is between two braces, and the `heading` before them, which begins at `start`."""

    heading: str
    start: int
    end: int
    depth: int

    @property
    def type_name(self) -> str:
        """The name of the class or the like whose body this is, if it is one."""
        declared = _TYPE.search(self.heading)
        return declared[1] if declared else ""


def blocks(code: str) -> list[Block]:
    """The blocks of some code, as they start. One that is never closed runs to the end."""
    found: list[Block] = []
    unclosed: list[int] = []
    start = 0
    for mark in re.finditer("[{};]", code):
        if mark[0] == "{":
            found.append(Block(code[start : mark.start()], start, len(code), len(unclosed)))
            unclosed.append(len(found) - 1)
        elif mark[0] == "}" and unclosed:
            at = unclosed.pop()
            found[at] = found[at]._replace(end=mark.end())
        start = mark.end()
    return found


def package_folders(text: str) -> tuple[str, ...]:
    """The folders that a file belongs in, by the package that it declares."""
    declared = _PACKAGE.search(code_in(text))
    return tuple(declared[1].split(".")) if declared else ()


def file_name(name: Name, text: str) -> str:
    """What `javac` needs a file to be called: after its public class, or like some class."""
    for block in blocks(code_in(text)):
        if not block.depth and block.type_name and "public" in block.heading.split():
            return f"{block.type_name}.java"
    # A file with no class is itself one, whose name may not hold a space or start with a digit.
    return re.sub(r"\W|^(?=[0-9])", "_", name.stem) + ".java"
