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
    ToolError,
    tool_error,
)
from pokercli.check.building.language import Built, Language
from pokercli.check.building.languages import language_of, source_suffixes
from pokercli.check.building.sources import Layout, Name, Note
from pokercli.check.building.workspace import RunTool, Workspace
from pokercli.check.running.lookup import find_command
from pokercli.check.running.program import StartError
from pokercli.check.running.workshop import scratch_folder
from pokercli.core.wording import listed, some_of, visible


class Build(NamedTuple):
    """A program that was built, and the folder to run its command in."""

    command: list[str]
    folder: Path
    account: str  # What was built, and how it is run.
    notes: list[Note]


class Builder:
    """Builds any number of submissions, from any thread."""

    def __init__(
        self, run_tool: RunTool, main_names: Sequence[str], preferred: Language | None
    ) -> None:
        self._run_tool = run_tool
        self._main_names = main_names
        self._preferred = preferred
        self._tool_errors: dict[str, ToolError | None] = {}  # By language, once it has been tried.
        self._lock = Lock()

    def workspace(self, layout: Layout, scratch: Path) -> Workspace:
        picked = files_called(self._main_names, layout.named or layout.files)
        layout = layout._replace(picked=tuple(picked))
        return Workspace(layout, scratch, source_suffixes(), self._run_tool)

    def find_main(self, workspace: Workspace) -> Main:
        return choose_main(workspace, self._preferred, partial(self._probe, workspace))

    def build(self, workspace: Workspace, main: Main) -> Build:
        built = self._compile(workspace, main)
        compiler = Path(_compiler(main.language, workspace)).stem
        account = visible(f"built {some_of(built.files)} with {compiler}; {built.action}")
        notes = [*built.notes, *_notes_on_choices(workspace, main, built)]
        return Build(built.command, workspace.folder_to_run(main.file), account, notes)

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
        failure = f"the tools for {language.name} fail on a trivial program"
        with scratch_folder() as folder:
            source = Path(folder, f"Ok{language.suffixes[0]}")
            source.write_text(language.trivial_program)
            main = Name(source.name)
            workspace = self.workspace(Layout({main: source}), Path(folder))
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
        if find_command(name, workspace.folder):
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
