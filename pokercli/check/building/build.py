"""From a submission's files to a command that runs its program."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from pokercli.check.building.choosing import Main, Probe, choose_main, files_called
from pokercli.check.building.failures import (
    ChoiceError,
    CompileError,
    NoMainError,
    tool_error,
)
from pokercli.check.building.language import Built, Language
from pokercli.check.building.languages import language_of, source_suffixes
from pokercli.check.building.sources import Layout, Name, Note
from pokercli.check.building.workspace import Workspace
from pokercli.check.run.commands import NO_SANDBOX
from pokercli.check.run.errors import StartError, ToolError
from pokercli.check.run.folders import scratch_folder
from pokercli.check.run.lookup import find_command
from pokercli.check.run.program import Copies, Program
from pokercli.check.run.runner import Runner
from pokercli.core.wording import listed, some_of, visible


class Build(NamedTuple):
    """A program that was built."""

    program: Program
    account: str  # What was built, and how it is run.
    notes: list[Note]


class Builder:
    """Builds any number of submissions, from any thread."""

    def __init__(
        self, runner: Runner, main_names: Sequence[str], preferred: Language | None
    ) -> None:
        self._runner = runner
        self._main_names = main_names
        self._preferred = preferred
        self._tool_errors: dict[str, ToolError | None] = {}  # By language, once it has been tried.
        self._lock = Lock()

    def workspace(self, layout: Layout, scratch: Path) -> Workspace:
        picked = files_called(self._main_names, layout.named or layout.files)
        layout = layout._replace(picked=tuple(picked))
        return Workspace(layout, scratch, source_suffixes(), self._runner)

    def find_main(self, workspace: Workspace) -> Main:
        return choose_main(workspace, self._preferred, partial(self._probe, workspace))

    def build(self, workspace: Workspace, main: Main) -> Build:
        built = self._compile(workspace, main)
        compiler = Path(_compiler(main.language, workspace)).stem
        account = visible(f"built {some_of(built.files)} with {compiler}; {built.action}")
        notes = [*built.notes, *_notes_on_choices(workspace, main, built)]
        copies = Copies(workspace.folder, workspace.root.parent, workspace.folder_to_run(main.file))
        needs = workspace.needs(built.command[0])
        program = Program(built.command, self._runner, copies, needs, built.advise)
        return Build(program, account, notes)

    def require_working_tools(self, main: Main) -> None:
        """Raise `ToolError` unless a trivial program in this one's language builds and runs."""
        language = language_of(main.file.name)
        assert language
        with self._lock:
            if language.name not in self._tool_errors:
                self._tool_errors[language.name] = self._try_tools(language)
        if error := self._tool_errors[language.name]:
            raise error

    def _probe(self, workspace: Workspace, main: Main) -> Probe:
        try:
            self._compile(workspace, main)
        except NoMainError:
            return "no main"
        except (CompileError, ChoiceError):
            return "broken"
        return "program"

    def _compile(self, workspace: Workspace, main: Main) -> Built:
        compiler = _compiler(main.language, workspace)
        try:
            return main.language.build(workspace, compiler, main.file)
        except (CompileError, StartError):
            self.require_working_tools(main)
            raise

    def _try_tools(self, language: Language) -> ToolError | None:
        error = self._try_trivial_program(language, self._runner)
        if error and self._runner.sandbox_version:
            with Runner(self._runner.timeout) as unconfined:
                if not self._try_trivial_program(language, unconfined):
                    cause = f"the tools for {language.name} work only outside the sandbox"
                    return ToolError(cause, hint=NO_SANDBOX)
        return error

    def _try_trivial_program(self, language: Language, runner: Runner) -> ToolError | None:
        failure = f"the tools for {language.name} fail on a trivial program"
        with scratch_folder(runner.scratch) as folder:
            source = Path(folder, f"Ok{language.suffixes[0]}")
            source.write_text(language.trivial_program)
            main = Name(source.name)
            workspace = Workspace(Layout({main: source}), folder, source_suffixes(), runner)
            try:
                built = language.build(workspace, _compiler(language, workspace), main)
                run = workspace.run(*built.command)
            except CompileError as error:
                return tool_error(failure, "\n".join(error.details) or error.reason)
            except (StartError, NoMainError) as error:
                return tool_error(failure, str(error))
        return None if "ok" in run.lines else tool_error(failure, f"{run.stderr}\n{run.output}")


def _compiler(language: Language, workspace: Workspace) -> str:
    for name in language.compilers:
        if find_command(name, workspace.root):
            return name
    names = listed(language.compilers, "or")
    raise ToolError(f"cannot build {language.name}: there is no {names} on the PATH")


def _notes_on_choices(workspace: Workspace, main: Main, built: Built) -> list[Note]:
    """Notes on files that might have been the program, or that it names and did not get."""
    short = workspace.layout.short
    guess = f"passed over for {short(main.file)}; if this is the program, choose it with --main"
    notes = [Note(short(file), 1, visible(guess)) for file in main.passed_over]
    for file, error in workspace.left_out.items():
        if any(file.stem in workspace.text(source) for source in built.files):
            notes.append(Note(short(file), 1, str(error)))
    return notes
