"""Splitting a Java file into blocks by its braces, in order to find its classes and methods."""

import re
from typing import NamedTuple

from pokercli.check.model import Name
from pokercli.check.submission.source import blanked, code_in

_TYPE = re.compile(r"(?<![.\w])(?:class|interface|enum|record)\s+(\w+)")
_ANNOTATION = re.compile(r"@(?!interface\b)[\w.]+(?:\s*\((?:[^()]|\([^()]*\))*\))?")


class Block(NamedTuple):
    """A pair of braces, and the `heading` that is before them, such as `class Hand`.

    `start` is the position where the heading starts, and `end` is just after the closing brace.
    """

    heading: str
    start: int
    end: int
    depth: int

    @property
    def type_name(self) -> str:
        """The name of the class, interface, enum or record that this block is the body of."""
        declared = _TYPE.search(self.heading)
        return declared[1] if declared else ""


def java_code(text: str) -> str:
    """Return some Java with spaces in place of its comments, strings and annotations."""
    return blanked(_ANNOTATION, code_in(text))


def blocks(code: str) -> list[Block]:
    """Return the blocks of some code, in order. One that is never closed runs to the end."""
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


def top_level_types(text: str) -> list[Block]:
    """Return the classes, interfaces, enums and records of a file that are not nested."""
    return [block for block in blocks(java_code(text)) if block.type_name and not block.depth]


def file_name(name: Name, text: str) -> str:
    """Return the name that `javac` needs a file to have, which is that of its public class."""
    for block in top_level_types(text):
        if "public" in block.heading.split():
            return f"{block.type_name}.java"
    # A file with no class is itself one, whose name may not hold a space or start with a digit.
    return re.sub(r"\W|^(?=[0-9])", "_", name.stem) + ".java"
