"""As much of Java's grammar as it takes to find classes and methods."""

import re
from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import NamedTuple

from pokercli.check.building.sources import Main, SourceFile

_TYPE = re.compile(r"(?<![.\w])(?:class|interface|enum|record)\s+(\w+)")
_PACKAGE = re.compile(r"\bpackage\s+([\w.]+)\s*;")
_MAIN = re.compile(r"\bvoid\s+main\s*\(")
_AN_INT = r"\s*(?:final\s+)?int\s+\w+\s*"
_CALCULATE = re.compile(rf"\bcalculate\s*\({_AN_INT},{_AN_INT},{_AN_INT}\)")


class Block(NamedTuple):
    """What is between two braces, and the `heading` before them, which begins at `start`."""

    heading: str
    start: int
    end: int
    depth: int

    @property
    def type_name(self) -> str:
        """That of the class or the like whose body this is, if it is one."""
        declared = _TYPE.search(self.heading)
        return declared[1] if declared else ""


def blocks(source: SourceFile) -> list[Block]:
    """In the order in which they start. One that is never closed runs to the end."""
    found: list[Block] = []
    unclosed: list[int] = []
    start = 0
    for mark in re.finditer("[{};]", source.code):
        if mark[0] == "{":
            heading = source.code[start : mark.start()]
            found.append(Block(heading, start, len(source.code), len(unclosed)))
            unclosed.append(len(found) - 1)
        elif mark[0] == "}" and unclosed:
            at = unclosed.pop()
            found[at] = found[at]._replace(end=mark.end())
        start = mark.end()
    return found


def package(source: SourceFile) -> list[str]:
    declared = _PACKAGE.search(source.code)
    return declared[1].split(".") if declared else []


def classes(source: SourceFile) -> set[str]:
    return {block.type_name for block in blocks(source) if not block.depth} - {""}


def file_name(source: SourceFile) -> PurePosixPath:
    """What `javac` needs the file to be called: after its public class."""
    for block in blocks(source):
        if not block.depth and block.type_name and "public" in block.heading.split():
            return source.name.with_name(f"{block.type_name}.java")
    return source.name.with_suffix(".java")


def mains(sources: list[SourceFile]) -> list[Main]:
    return [main for source in sources for main in _owners(_MAIN, source)]


def calculators(sources: list[SourceFile]) -> list[Main]:
    """The classes that have the three-card exercise's `calculate(int, int, int)`."""
    return [main for source in sources for main in _owners(_CALCULATE, source)]


def _owners(method: re.Pattern[str], source: SourceFile) -> Iterator[Main]:
    types = [block for block in blocks(source) if block.type_name]
    for found in method.finditer(source.code):
        around = [block.type_name for block in types if block.start <= found.start() < block.end]
        yield Main(source, ".".join([*package(source), "$".join(around) or source.name.stem]))
