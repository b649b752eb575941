"""Java for the three-card exercise, where the solution is the method `calculate`, not a main."""

import re
from dataclasses import replace
from difflib import get_close_matches
from functools import partial
from pathlib import Path

from pokercli.check.building.folder import BuildFolder
from pokercli.check.building.java.class_file import (
    ABSTRACT,
    PUBLIC,
    STATIC,
    SYNTHETIC,
    ClassFile,
    Member,
)
from pokercli.check.building.java.javac import JAVA, Classes
from pokercli.check.building.java.outline import file_name
from pokercli.check.building.java.rules import forbidden_uses, line_of_method
from pokercli.check.building.language import Executable
from pokercli.check.model import ALLOWED_JAVA, FILE_AND_CLASS, Name, Note
from pokercli.check.run.process import Run
from pokercli.check.submission.source import code_in
from pokercli.core.wording import visible

NO_CALCULATE = "it has no calculate(int, int, int) that returns the score, so its main was run"

_DRIVER = Path(__file__).with_name("PokerCheckDriver.java")
_MENTION = re.compile(r"\b(?i:calculate)\s*\(\s*(?:final\s+)?int\b")
_PRINTED = re.compile(r"^calculate printed, at line ([0-9]{1,9}) of (.*)", re.MULTILINE)
_CLASS, _METHOD = "E1", "calculate"
# How the descriptor of a method ends if it returns an int, a short, a byte or an Integer.
_RESULTS_THAT_FIT_AN_INT = (")I", ")S", ")B", ")Ljava/lang/Integer;")
_NOT_ALLOWED = "which the exercise does not allow"


def _likely_mains(folder: BuildFolder, files: list[Name]) -> list[Name]:
    return [file for file in files if _MENTION.search(code_in(folder.text(file)))]


def _build(folder: BuildFolder, javac: str, main: Name) -> Executable:
    """Build a file with our driver, which calls its method for each line of input."""
    driver = folder.output_folder("driver") / _DRIVER.name
    driver.write_bytes(_DRIVER.read_bytes())
    classes = Classes(folder, javac, main, [driver])
    solution = classes.only(lambda compiled: bool(_callable_method(compiled)))
    method, files = _callable_method(solution), classes.files()
    assert method
    reasons = _why_not_callable(solution, method)
    if main.name != f"{_CLASS}.java" and main not in folder.submission.loose:
        reasons.append(f"the file is {main.name}, and must be {_CLASS}.java")
    return Executable(
        classes.command(f"pokercheck.{_DRIVER.stem}", solution.name, method.name),
        main.parent,
        files,
        f"calling {solution.name}.{method.name} on every hand",
        _notes_on_source(folder, files, method.name, reasons),
        notes_on_run=partial(_notes_on_printing, folder, files),
        reads=[classes.folder],
    )


def _build_main(folder: BuildFolder, javac: str, main: Name) -> Executable:
    """Build a file that has a main but no `calculate` to call, with notes that say so."""
    executable = JAVA.build(folder, javac, main)
    compiled = Classes(folder, javac, main).of_main_file()
    scorers = [method.name for one in compiled for method in one.methods if _is_scorer(method)]
    # The nearest name may be a typo, and is then no helper method.
    name = next(iter(get_close_matches(_METHOD, scorers, n=1, cutoff=0)), _METHOD)
    reason = NO_CALCULATE if name == _METHOD else f"it has {name}, and not calculate"
    return executable._replace(notes=_notes_on_source(folder, executable.files, name, [reason]))


def _notes_on_source(
    folder: BuildFolder, files: list[Name], method: str, reasons: list[str]
) -> list[Note]:
    """Return a note for each way in which some Java source breaks the exercise's rules.

    Each of the `reasons` why the course could not call `method` becomes a note. So does each
    import, loop, array and helper method, which the exercise forbids.
    """
    line = line_of_method(folder.text(files[0]), method)
    notes = [_note(folder, files[0], line, reason, FILE_AND_CLASS) for reason in reasons]
    for file in files:
        for line, use in forbidden_uses(folder.text(file), method):
            notes.append(_note(folder, file, line, f"{use}, {_NOT_ALLOWED}", ALLOWED_JAVA))
    return notes


def _is_scorer(method: Member) -> bool:
    """Return whether a method takes three ints and gives a result."""
    parameters, _, result = method.descriptor.partition(")")
    return parameters == "(III" and result != "V" and not method.flags & SYNTHETIC


def _callable_method(compiled: ClassFile) -> Member | None:
    """Return a class's `calculate`, unless it needs an object that we cannot make."""
    can_be_made = not compiled.flags & ABSTRACT and any(
        (one.name, one.descriptor) == ("<init>", "()V") for one in compiled.methods
    )
    for method in sorted(compiled.methods, key=lambda one: one.name != _METHOD):
        if method.name.lower() == _METHOD and _is_scorer(method):
            return method if method.flags & STATIC or can_be_made else None
    return None


def _why_not_callable(solution: ClassFile, method: Member) -> list[str]:
    """Return each reason why the exercise's own marker could not call `E1.calculate`."""
    package, _, name = solution.name.rpartition(".")
    reasons = {
        f"it has {method.name}, and not calculate": method.name != _METHOD,
        "calculate must be public": not method.flags & PUBLIC,
        "calculate must be static": not method.flags & STATIC,
        "calculate must return an int": not method.descriptor.endswith(_RESULTS_THAT_FIT_AN_INT),
        f"the class is {name.replace('$', '.')}, and must be {_CLASS}": name != _CLASS,
        f"it is in the package {package}, and must be in none": bool(package),
    }
    return [reason for reason, is_so in reasons.items() if is_so]


def _notes_on_printing(folder: BuildFolder, files: list[Name], run: Run) -> list[Note]:
    """Return a note on the line that printed, if the driver says that `calculate` did."""
    printed = _PRINTED.search(run.stderr)
    if not printed:
        return []
    named = (file for file in files if file_name(file, folder.text(file)) == printed[2])
    text = f"calculate prints, {_NOT_ALLOWED}"
    return [_note(folder, next(named, files[0]), int(printed[1]), text, ALLOWED_JAVA)]


def _note(folder: BuildFolder, file: Name, line: int, text: str, kind: str) -> Note:
    source = "".join(folder.text(file).split("\n")[line - 1 : line]).strip()
    return Note(folder.submission.short(file), line, visible(text), kind, source)


JAVA_CALCULATE = replace(JAVA, build=_build, likely_mains=_likely_mains)
JAVA_WITHOUT_CALCULATE = replace(JAVA, build=_build_main)
