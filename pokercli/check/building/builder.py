"""Building a main file into a program that can be run."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from pokercli.check.building.c import CPP, C
from pokercli.check.building.folder import BuildFolder
from pokercli.check.building.java.javac import JAVA
from pokercli.check.building.language import Executable, Language
from pokercli.check.building.layout import lay_out, notes_on_files_left_out
from pokercli.check.building.python import PYTHON
from pokercli.check.model import Name
from pokercli.check.run.errors import ToolError
from pokercli.check.run.process import Run
from pokercli.check.run.program import Copies, Program
from pokercli.core.wording import listed, some_of, visible

LANGUAGES = {language.name: language for language in (JAVA, C, CPP, PYTHON)}


class Main(NamedTuple):
    """The file in which a program starts, and the language that builds it."""

    file: Name
    language: Language


class BuiltProgram(Program):
    """A program that was built from source: its `files`, and a `description` of how."""

    def __init__(self, folder: BuildFolder, main: Main, executable: Executable) -> None:
        command, compiler = executable.command, Path(_compiler(folder, main.language)).stem
        scratch = folder.path.parent
        lay_out(folder, executable, scratch / "program")
        copies = Copies(scratch / "program", scratch, executable.start)
        needs = [*executable.reads, *folder.installations(command[0], *executable.uses)]
        super().__init__(command, folder.runner, copies, needs, executable.advise)
        self.files = executable.files
        files = some_of(executable.files)
        self.description = visible(f"built {files} with {compiler}; {executable.action}")
        self.notes = [*executable.notes, *notes_on_files_left_out(folder, executable.files)]
        self._notes_on_run = executable.notes_on_run

    def _run(self, arguments: Sequence[str], stdin: str) -> Run:
        run = super()._run(arguments, stdin)
        self.notes += [note for note in self._notes_on_run(run) if note not in self.notes]
        return run


def build(folder: BuildFolder, main: Main) -> BuiltProgram:
    return BuiltProgram(folder, main, compile_main(folder, main))


def compile_main(folder: BuildFolder, main: Main) -> Executable:
    """Give a main file to its language's compiler, and return what runs the result."""
    return main.language.build(folder, _compiler(folder, main.language), main.file)


def _compiler(folder: BuildFolder, language: Language) -> str:
    for name in language.compilers:
        if folder.find_tool(name):
            return name
    names = listed(language.compilers, "or")
    raise ToolError(f"cannot build {language.name}: there is no {names} on the PATH")
