"""What a language has to say about itself, so that programs in it can be built."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pokercli.check.building.sources import Name, Note, mentions_main
from pokercli.check.building.workspace import Workspace
from pokercli.check.run.process import Run


class Built(NamedTuple):
    """A program that is ready to run from its main file's folder."""

    command: list[str]
    files: list[Name]  # Its source files, the main first.
    action: str  # What the command does, as in "running main.c".
    notes: Sequence[Note] = ()
    advise: Callable[[Run], str] = lambda run: ""  # What else there is to say of a crash.


class Candidates(NamedTuple):
    """The files in which a program may start, before the compiler has been asked."""

    likely: list[Name]
    unlikely: Sequence[Name] = ()  # They are tried if the submission has no other main.
    passed_over: Sequence[Name] = ()  # Only a guess has ruled these out.


def mentioning_main(workspace: Workspace, names: list[Name]) -> Candidates:
    likely = [name for name in names if mentions_main(workspace.text(name))]
    return Candidates(likely, unlikely=[name for name in names if name not in likely])


@dataclass(frozen=True)
class Language:
    """How to build the programs of one language.

    `build` is given the compiler and a main file, and decides which files the compiler gets. It
    raises `NoMainError` if no program starts in that file.
    """

    name: str
    suffixes: tuple[str, ...]
    compilers: tuple[str, ...]  # The first that is on the PATH is taken.
    build: Callable[[Workspace, str, Name], Built]
    trivial_program: str  # It prints "ok", and so shows whether the tools work.
    candidates: Callable[[Workspace, list[Name]], Candidates] = mentioning_main
    headers: tuple[str, ...] = ()
