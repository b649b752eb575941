"""The record that describes a programming language, and the errors of a failed build."""

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from pokercli.check.building.folder import BuildFolder, CompileError
from pokercli.check.model import Name, Note
from pokercli.check.run.process import Run
from pokercli.check.submission.source import mentions_main
from pokercli.core.errors import UsageError
from pokercli.core.wording import visible

_ERROR_LINES, _ERROR_WIDTH = 12, 200
_CAUSES = ("error", "undefined", "multiple definition")


class Executable(NamedTuple):
    """The result of a build: the `command` that runs the program, and facts about it.

    `start` is the subfolder of the submission in which the command has to be run.
    """

    command: list[str]
    start: Name
    files: list[Name]  # Its source files, the main first.
    action: str  # What the command does, as in "running main.c".
    notes: Sequence[Note] = ()
    advise: Callable[[Run], str] = lambda run: ""  # What else there is to say of a crash.
    notes_on_run: Callable[[Run], list[Note]] = lambda run: []
    uses: Sequence[str] = ()  # The tools whose libraries it may load, such as its compiler.
    reads: Sequence[Path] = ()  # What the build made for it, besides the command's own file.
    package: Name | None = None  # A folder that has to hold a copy of the whole submission.


def mentioning_main(folder: BuildFolder, files: list[Name]) -> list[Name]:
    return [file for file in files if mentions_main(folder.text(file))]


@dataclass(frozen=True)
class Language:
    """How to build the programs of one language.

    `build` is given a compiler and a main file, and raises `NoMainError` if no program starts in
    that. `likely_mains` picks the files that are worth giving to it first.
    """

    name: str
    compilers: tuple[str, ...]  # The first that is on the PATH is taken.
    build: Callable[[BuildFolder, str, Name], Executable]
    trivial_program: str  # It prints "ok", and so shows whether the tools work.
    likely_mains: Callable[[BuildFolder, list[Name]], list[Name]] = mentioning_main


class ChoiceError(UsageError):
    """Two files could each be the one that is needed, and only the user can say which."""


class NoMainError(Exception):
    """The file compiles, but it has no main, so it is not a program."""


def compiler_lines(run: Run, names: Mapping[str, Name]) -> list[str]:
    """Return the lines that a compiler printed, with each path in `names` replaced by its name."""
    text = f"{run.stderr}\n{run.output}"
    for path, name in names.items():
        text = text.replace(path, str(name)).replace(path.replace("/", os.sep), str(name))
    lines = [line.expandtabs(4)[:_ERROR_WIDTH] for line in text.split("\n") if line.strip()]
    return [visible(line) for line in lines]


def compile_error(run: Run, names: Mapping[str, Name]) -> CompileError:
    """Return the error to raise for a compiler's failed run."""
    details = compiler_lines(run, names)[:_ERROR_LINES]
    causes = [line for line in details if any(word in line.lower() for word in _CAUSES)]
    return CompileError([*causes, *details, "no reason"][0].strip(), details)
