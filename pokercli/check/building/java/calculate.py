"""Java for the three-card exercise, where the solution is the method `calculate`, not a main."""

import re
from dataclasses import replace
from pathlib import Path

from pokercli.check.building.java.class_file import ABSTRACT, PRIVATE, STATIC, ClassFile, Member
from pokercli.check.building.java.javac import JAVA, JavaBuild
from pokercli.check.building.java.style_notes import style_notes
from pokercli.check.building.language import Built, Candidates
from pokercli.check.building.sources import Name, Note, code_in
from pokercli.check.building.workspace import Workspace

_DRIVER = Path(__file__).with_name("PokerCheckDriver.java")
_MENTION = re.compile(r"\bcalculate\s*\(\s*(?:final\s+)?int\b")


def _candidates(workspace: Workspace, names: list[Name]) -> Candidates:
    return Candidates([name for name in names if _MENTION.search(code_in(workspace.text(name)))])


def _build(workspace: Workspace, javac: str, main: Name) -> Built:
    """A command that calls the method for each line of stdin."""
    driver = workspace.output_folder("driver") / _DRIVER.name
    driver.write_bytes(_DRIVER.read_bytes())
    build = JavaBuild(workspace, javac, main, [driver])
    solution = build.only_class(lambda compiled: bool(_callable_method(compiled)))
    notes = _notes_on_modifiers(solution, workspace, main)
    for file in build.files():
        notes += style_notes(workspace.layout.short(file), workspace.text(file))
    command = build.command(f"pokercheck.{_DRIVER.stem}", solution.name)
    action = f"calling {solution.name}.calculate on every hand"
    return Built(command, build.files(), action, sorted(notes))


def _callable_method(compiled: ClassFile) -> Member | None:
    """A class's `calculate`, if it gives a result and needs no object that we cannot make."""
    can_be_made = not compiled.flags & ABSTRACT and any(
        (one.name, one.descriptor) == ("<init>", "()V") for one in compiled.methods
    )
    for method in compiled.methods:
        parameters, _, result = method.descriptor.partition(")")
        if (method.name, parameters) == ("calculate", "(III") and result != "V":
            return method if method.flags & STATIC or can_be_made else None
    return None


def _notes_on_modifiers(solution: ClassFile, workspace: Workspace, main: Name) -> list[Note]:
    method, code = _callable_method(solution), code_in(workspace.text(main))
    assert method
    signs = {"private": method.flags & PRIVATE, "not static": not method.flags & STATIC}
    if not any(signs.values()):
        return []
    faults = " and ".join(fault for fault, is_so in signs.items() if is_so)
    # A mention that a semicolon ends is in an interface.
    definition = re.search(_MENTION.pattern + r"[^;{]*\{", code)
    line = code.count("\n", 0, definition.start() if definition else 0) + 1
    text = f"calculate is {faults}, but the exercise's marker calls public static int calculate"
    return [Note(workspace.layout.short(main), line, text)]


JAVA_CALCULATE = replace(JAVA, build=_build, candidates=_candidates)
