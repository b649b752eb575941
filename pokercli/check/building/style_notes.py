"""What the three-card exercise does not allow in Java: imports, loops, arrays and helpers."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pokercli.check.building.java import Block, blocks
from pokercli.check.building.sources import SourceFile

_SIGNS = {
    "an import": r"\bimport\b",
    "a loop": r"\b(?:for|while|do)\b",
    "an array": r"\[",
}
_METHOD = re.compile(r"[\w>\]]\s+(\w+)\s*\([^()]*\)[\w\s,.]*$")
_END_OF_DO = re.compile(r"\s*while\b")


class Note(NamedTuple):
    file: str
    line: int
    text: str


def style_notes(source: SourceFile) -> list[Note]:
    """A note for each line that has one of them. `main` is the student's own, and may have any."""
    found, code = [], source.code
    for name, at, block in _methods(source):
        if name == "main":
            code = _blanked(code, block.start, block.end)
        elif name != "calculate":
            found.append((source.line_at(at), f"a helper method, {name}"))
    for block in blocks(source):
        if block.heading.split()[-1:] == ["do"] and (end := _END_OF_DO.match(code, block.end)):
            code = _blanked(code, *end.span())
    for what, sign in _SIGNS.items():
        found += [(source.line_at(use.start()), what) for use in re.finditer(sign, code)]
    return [
        Note(str(source.name), line, f"{what}, which the exercise does not allow")
        for line, what in sorted(set(found))
    ]


def _methods(source: SourceFile) -> Iterator[tuple[str, int, Block]]:
    """Each one's name, the position of that, and its block. Constructors are left out."""
    type_at_depth: dict[int, str] = {}
    for block in blocks(source):
        type_at_depth[block.depth] = block.type_name
        owner, method = type_at_depth.get(block.depth - 1), _METHOD.search(block.heading)
        is_declaration = not block.type_name and "=" not in block.heading
        if owner and method and is_declaration and method[1] != owner:
            yield method[1], block.start + method.start(1), block


def _blanked(code: str, start: int, end: int) -> str:
    return code[:start] + " " * (end - start) + code[end:]
