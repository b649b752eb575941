"""Java for the three-card exercise, where the solution is the method `calculate`, not a main."""

import re
from dataclasses import replace
from pathlib import Path

from pokercli.check.build.folder import BuildFolder
from pokercli.check.build.java.class_file import ABSTRACT, PRIVATE, STATIC, ClassFile, Member
from pokercli.check.build.java.javac import JAVA, Classes
from pokercli.check.build.java.rules import style_notes
from pokercli.check.build.language import Executable
from pokercli.check.model import Name, Note
from pokercli.check.submission.source import code_in

_DRIVER = Path(__file__).with_name("PokerCheckDriver.java")
_MENTION = re.compile(r"\bcalculate\s*\(\s*(?:final\s+)?int\b")


def _likely_mains(folder: BuildFolder, names: list[Name]) -> list[Name]:
    return [name for name in names if _MENTION.search(code_in(folder.text(name)))]


def _build(folder: BuildFolder, javac: str, main: Name) -> Executable:
    """A command that calls the method for each line of stdin."""
    driver = folder.output_folder("driver") / _DRIVER.name
    driver.write_bytes(_DRIVER.read_bytes())
    classes = Classes(folder, javac, main, [driver])
    solution = classes.only(lambda compiled: bool(_callable_method(compiled)))
    notes = _notes_on_modifiers(solution, folder, main)
    for file in classes.files():
        notes += style_notes(folder.submission.short(file), folder.text(file))
    command = classes.command(f"pokercheck.{_DRIVER.stem}", solution.name)
    action = f"calling {solution.name}.calculate on every hand"
    return Executable(command, main.parent, classes.files(), action, sorted(notes))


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


def _notes_on_modifiers(solution: ClassFile, folder: BuildFolder, main: Name) -> list[Note]:
    method, code = _callable_method(solution), code_in(folder.text(main))
    assert method
    signs = {"private": method.flags & PRIVATE, "not static": not method.flags & STATIC}
    if not any(signs.values()):
        return []
    faults = " and ".join(fault for fault, is_so in signs.items() if is_so)
    # A mention that a semicolon ends is in an interface.
    definition = re.search(_MENTION.pattern + r"[^;{]*\{", code)
    line = code.count("\n", 0, definition.start() if definition else 0) + 1
    text = f"calculate is {faults}, but the exercise's marker calls public static int calculate"
    return [Note(folder.submission.short(main), line, text)]


JAVA_CALCULATE = replace(JAVA, build=_build, likely_mains=_likely_mains)
