"""A copy of a submission in a scratch folder, where tools can write without harm."""

import os
import shutil
from collections.abc import Callable, Collection, Hashable, Sequence
from contextlib import suppress
from pathlib import Path

from pokercli.check.building.failures import CompileError
from pokercli.check.building.sources import Layout, Name, read_source
from pokercli.check.running.program import Run
from pokercli.core.errors import LimitError, PokerError, UsageError
from pokercli.core.wording import visible

MOST_COPIED = 50_000_000  # Bytes.

RunTool = Callable[[Sequence[str], Path], Run]  # Runs a command in a folder.


class Workspace:
    """A copy of a submission in `folder`, and the tools' runs on it.

    Files with one of the `suffixes` are source, and become UTF-8.
    """

    def __init__(
        self, layout: Layout, scratch: Path, suffixes: tuple[str, ...], run_tool: RunTool
    ) -> None:
        self.layout = layout
        self.folder = scratch / "source"
        self.copied: list[Name] = []
        self.left_out: dict[Name, PokerError] = {}
        self._scratch = scratch
        self._run_tool = run_tool
        self._texts: dict[Name, str] = {}
        self._runs: dict[tuple[str, ...], Run] = {}
        self._outputs: dict[Hashable, Path] = {}
        self.folder.mkdir()
        self._copy_all(suffixes)

    def sources(self, suffixes: tuple[str, ...]) -> list[Name]:
        return [name for name in self._texts if name.suffix.lower() in suffixes]

    def text(self, name: Name) -> str:
        return self._texts[name]

    def output_folder(self, purpose: Hashable) -> Path:
        """A folder for what a tool writes: a new one for each purpose."""
        if purpose not in self._outputs:
            self._outputs[purpose] = self._scratch / f"built{len(self._outputs)}"
            self._outputs[purpose].mkdir()
        return self._outputs[purpose]

    def run(self, *words: str | Path) -> Run:
        """Run a tool among the copies. A command is run once, however often it is asked for."""
        command = tuple(map(str, words))
        if command not in self._runs:
            self._runs[command] = self._run_tool(command, self.folder)
        if self._runs[command].hung:
            tool = Path(command[0]).stem
            raise CompileError(f"it does not compile: {tool} hung, and was stopped")
        return self._runs[command]

    def folder_to_run(self, main: Name) -> Path:
        """The main file's folder, filled up with copies of what is in the folders above it.

        Some editors run a program from its own folder, and others from the top of its project.
        """
        for above in main.parent.parents:
            for name in self.copied:
                if name.is_relative_to(above):
                    target = self.folder / main.parent / name.relative_to(above)
                    if not os.path.exists(target):
                        with suppress(OSError):  # A file there may have the name of its folder.
                            shutil.copyfile(self.folder / name, _with_folder(target))
        return self.folder / main.parent

    def _copy_all(self, suffixes: Collection[str]) -> None:
        room, files = MOST_COPIED, self.layout.files
        for name in sorted(files, key=lambda name: name.suffix.lower() not in suffixes):
            try:
                size = os.path.getsize(files[name])
                if size > room:
                    raise LimitError(f"{visible(str(name))} is beyond the 50 MB that are copied")
                if name.suffix.lower() in suffixes:
                    self._copy_source(name, files[name])
                else:
                    shutil.copyfile(files[name], _with_folder(self.folder / name))
            except PokerError as error:
                self.left_out[name] = error
            except OSError as error:
                self.left_out[name] = UsageError(
                    f"cannot copy {visible(str(name))}: {error.strerror}"
                )
            else:
                self.copied.append(name)
                room -= size

    def _copy_source(self, name: Name, path: Path) -> None:
        text = read_source(path)
        _with_folder(self.folder / name).write_bytes(text.encode())
        self._texts[name] = text


def _with_folder(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path
