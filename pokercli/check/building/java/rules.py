"""What the three-card exercise does not allow in Java: imports, loops, arrays and helpers."""

import re
from collections.abc import Iterator

from pokercli.check.building.java.outline import Block, blocks
from pokercli.check.submission.source import code_in

_SIGNS = {
    "an import": r"\bimport\b",
    "a loop": r"\b(?:for|while|do)\b",
    "an array": r"\[",
}
_METHOD = re.compile(r"[\w>\]]\s+(\w+)\s*\([^()]*\)[\w\s,.]*$")
_END_OF_DO = re.compile(r"\s*while\b")


def forbidden_uses(text: str) -> list[tuple[int, str]]:
    """Each use of one of those outside `main`, after the number of its line."""
    whole = code = code_in(text)
    found = []  # Each with its position.
    for name, at, block in _methods(whole):
        if name == "main":
            code = _blanked(code, block.start, block.end)
        elif name != "calculate":
            found.append((at, f"a helper method, {name}"))
    for block in blocks(whole):
        if block.heading.split()[-1:] == ["do"] and (end := _END_OF_DO.match(code, block.end)):
            code = _blanked(code, *end.span())
    for what, sign in _SIGNS.items():
        found += [(use.start(), what) for use in re.finditer(sign, code)]
    return sorted({(whole.count("\n", 0, at) + 1, what) for at, what in found})


def _methods(code: str) -> Iterator[tuple[str, int, Block]]:
    """Each method but the constructors: its name, the position of that, and its block."""
    type_at_depth = {-1: "the file"}  # Since Java 25, a method needs no class around it.
    for block in blocks(code):
        type_at_depth[block.depth] = block.type_name
        owner, method = type_at_depth.get(block.depth - 1), _METHOD.search(block.heading)
        is_declaration = not block.type_name and "=" not in block.heading
        if owner and method and is_declaration and method[1] != owner:
            yield method[1], block.start + method.start(1), block


def _blanked(code: str, start: int, end: int) -> str:
    return code[:start] + " " * (end - start) + code[end:]
