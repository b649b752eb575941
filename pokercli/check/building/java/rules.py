"""What the three-card exercise forbids in Java: imports, loops, arrays and helper methods."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pokercli.check.building.java.outline import Block, blocks, java_code

_SIGNS = {
    "an import": r"\bimport\b",
    "a loop": r"\b(?:for|while|do)\b",
    "an array": r"\[",
    "a lambda as a helper method": r"(?<!-)->",
}
_FULL_NAME = re.compile(r"(?<![\w.])(?P<package>javax?(?:\s*\.\s*[a-z]\w*)+)\s*\.\s*[A-Z]\w*")
# What only looks like another use: the name in an import, and the arrow of a switch.
_HARMLESS = re.compile(r"(?<=\bimport)\s[^;]*|\b(?:case\b[^;:{}]*?|default\s*)->")
_METHOD = re.compile(r"(\w+)\s*\(([^()]*)\)[\w\s,.]*$")
_ANONYMOUS_CLASS = re.compile(r"\bnew\b[\w\s.,<>]*\([^()]*\)\s*$")
_IDLE = re.compile(r"\{\s*(?:(?:super\s*\(\s*\)|throw\b[^;]*);\s*)?\}")  # A constructor's body.
_END_OF_DO = re.compile(r"\s*while\b")


class _Method(NamedTuple):
    """A method in some Java source."""

    name: str
    parameters: str  # The text between its round brackets.
    position: int  # Of its name.
    block: Block

    @property
    def is_main(self) -> bool:
        """Whether a program can start here, which it cannot in a helper such as main(int n)."""
        return self.name == "main" and ("String" in self.parameters or not self.parameters.strip())

    @property
    def has_three_parameters(self) -> bool:
        return len(self.parameters.split(",")) == 3


def forbidden_uses(text: str, solution: str = "calculate") -> list[tuple[int, str]]:
    """Return the line of each thing outside `main` that is not allowed, and words for it.

    `solution` is the name of the one other method that a file may have, which takes three cards.
    """
    whole = code = java_code(text)
    found = []  # Each with its position.
    methods = list(_methods(whole))
    mains = [method.block for method in methods if method.is_main]
    for main in mains:
        code = _blanked(code, main.start, main.end)
    for method in methods:
        is_in_main = any(main.start <= method.position < main.end for main in mains)
        is_solution = method.name == solution and method.has_three_parameters
        if not (is_in_main or is_solution):
            found.append((method.position, f"a helper method, {method.name}"))
    for block in blocks(whole):
        if block.heading.split()[-1:] == ["do"] and (end := _END_OF_DO.match(code, block.end)):
            code = _blanked(code, *end.span())
    for harmless in _HARMLESS.finditer(code):
        code = _blanked(code, *harmless.span())
    for what, sign in _SIGNS.items():
        found += [(use.start(), what) for use in re.finditer(sign, code)]
    for use in _FULL_NAME.finditer(code):
        if "".join(use["package"].split()) != "java.lang":
            found.append((use.start(), f"an import by its full name, {''.join(use[0].split())}"))
    return sorted({(whole.count("\n", 0, at) + 1, what) for at, what in found})


def line_of_method(text: str, name: str) -> int:
    """Return the line on which a method is defined, or 1 if there is no such method."""
    code = java_code(text)
    position = next((method.position for method in _methods(code) if method.name == name), 0)
    return code.count("\n", 0, position) + 1


def _methods(code: str) -> Iterator[_Method]:
    """Yield each method, and each constructor that does any work."""
    type_at_depth = {-1: "the file"}  # Since Java 25, a method needs no class around it.
    for block in blocks(code):
        type_name = "anonymous" if _ANONYMOUS_CLASS.search(block.heading) else block.type_name
        type_at_depth[block.depth] = type_name
        owner, method = type_at_depth.get(block.depth - 1), _METHOD.search(block.heading)
        is_declaration = not type_name and "=" not in block.heading
        is_idle = bool(_IDLE.fullmatch(code, block.start + len(block.heading), block.end))
        if owner and method and is_declaration and not (method[1] == owner and is_idle):
            yield _Method(method[1], method[2], block.start + method.start(1), block)


def _blanked(code: str, start: int, end: int) -> str:
    return code[:start] + " " * (end - start) + code[end:]
