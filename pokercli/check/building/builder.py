"""Building a main file into a program, and telling a broken compiler from broken source."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from pokercli.check.building.c import CPP, C
from pokercli.check.building.folder import BuildFolder, CompileError
from pokercli.check.building.java.javac import JAVA
from pokercli.check.building.language import Executable, Language, NoMainError
from pokercli.check.building.layout import lay_out, notes_on_files_left_out
from pokercli.check.building.python import PYTHON
from pokercli.check.model import Name
from pokercli.check.run.errors import NO_SANDBOX, StartError, ToolError
from pokercli.check.run.folders import scratch_folder
from pokercli.check.run.process import Run
from pokercli.check.run.program import Copies, Program
from pokercli.check.run.runner import Runner
from pokercli.check.submission.files import Submission
from pokercli.check.submission.source import SUFFIXES
from pokercli.core.wording import listed, one_line, some_of, visible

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
    """Run the language's build. If that fails, first make sure that the tools are not to blame."""
    try:
        return main.language.build(folder, _compiler(folder, main.language), main.file)
    except (CompileError, StartError):
        require_working_tools(main.language, folder.runner)
        raise


def require_working_tools(language: Language, runner: Runner) -> None:
    """Raise `ToolError` unless a trivial program in a language builds and runs."""
    if error := _tool_error(LANGUAGES[language.name], runner):
        raise error


@cache
def _tool_error(language: Language, runner: Runner) -> ToolError | None:
    complaint = _try_trivial_program(language, runner)
    if not complaint:
        return None
    if runner.sandbox_version:
        with Runner(runner.timeout) as unconfined:
            if not _try_trivial_program(language, unconfined):
                cause = f"the tools for {language.name} work only outside the sandbox"
                return ToolError(cause, hint=NO_SANDBOX)
    return ToolError(f"the tools for {language.name} fail on a trivial program: {complaint}")


def _try_trivial_program(language: Language, runner: Runner) -> str:
    """What the tools say if they fail on a trivial program; nothing if they work."""
    with scratch_folder(runner.scratch) as scratch:
        main = Name(f"Ok{SUFFIXES[language.name][0]}")
        (scratch / main).write_text(language.trivial_program)
        folder = BuildFolder(Submission({main: scratch / main}), scratch, runner)
        try:
            executable = language.build(folder, _compiler(folder, language), main)
            run = BuiltProgram(folder, Main(main, language), executable).run()
            if "ok" in run.lines:
                return ""
            lines = [*run.stderr.split("\n"), *run.lines]
        except CompileError as error:
            lines = list(error.details) or [error.cause]
        except (StartError, NoMainError) as error:
            lines = [str(error)]
    unindented = [line for line in lines if line[:1].strip()]  # That leaves out a stack trace.
    return one_line(" ".join(unindented)) or "it printed nothing"


def _compiler(folder: BuildFolder, language: Language) -> str:
    for name in language.compilers:
        if folder.find_tool(name):
            return name
    names = listed(language.compilers, "or")
    raise ToolError(f"cannot build {language.name}: there is no {names} on the PATH")
