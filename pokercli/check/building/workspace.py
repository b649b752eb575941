"""A copy of a submission in a scratch folder, where tools can write without harm."""

import os
import shutil
from collections.abc import Collection, Hashable, Sequence
from contextlib import suppress
from pathlib import Path

from pokercli.check.building.failures import CompileError
from pokercli.check.building.sources import Layout, Name, read_source
from pokercli.check.run.access import installation
from pokercli.check.run.errors import raise_if_machine_fault
from pokercli.check.run.folders import PrivateFolder
from pokercli.check.run.lookup import find_command
from pokercli.check.run.process import Launch, Run
from pokercli.check.run.runner import Runner
from pokercli.core.errors import LimitError, PokerError, UsageError
from pokercli.core.wording import visible

MOST_COPIED = 50_000_000  # Bytes.

_TIMEOUTS_TO_BUILD, _LEAST_TO_BUILD = 6, 20  # A compiler gets so many timeouts, or seconds.


class Workspace:
    """A copy of a submission in `folder`, and the tools' runs on it.

    Files with one of the `suffixes` are source, and become UTF-8.
    """

    def __init__(
        self, layout: Layout, scratch: Path, suffixes: tuple[str, ...], runner: Runner
    ) -> None:
        self.layout = layout
        self.root = scratch / "build"
        self.folder = self.root / "source"
        self.copied: list[Name] = []
        self.left_out: dict[Name, PokerError] = {
            name: UsageError(f"{visible(str(name))} is a link that leads out of the submission")
            for name in layout.links
        }
        self._runner = runner
        self._texts: dict[Name, str] = {}
        self._runs: dict[tuple[str, ...], Run] = {}
        self._outputs: dict[Hashable, Path] = {}
        self.folder.mkdir(parents=True)
        self._copy_all(suffixes)

    def sources(self, suffixes: tuple[str, ...]) -> list[Name]:
        return [name for name in self._texts if name.suffix.lower() in suffixes]

    def text(self, name: Name) -> str:
        return self._texts[name]

    def output_folder(self, purpose: Hashable) -> Path:
        """A folder for what a tool writes: a new one for each purpose."""
        if purpose not in self._outputs:
            self._outputs[purpose] = self.root / f"built{len(self._outputs)}"
            self._outputs[purpose].mkdir()
        return self._outputs[purpose]

    def run(self, *words: str | Path) -> Run:
        """Run a tool among the copies. A command is run once, however often it is asked for."""
        command = tuple(map(str, words))
        if command not in self._runs:
            self._runs[command] = self._run_tool(command)
        run, tool = self._runs[command], Path(command[0]).stem
        if run.hung:
            raise CompileError(f"it does not compile: {tool} hung, and was stopped")
        if run.exceeded:
            limit = f"{tool} went past the limit of {run.exceeded.value}"
            raise CompileError(f"it does not compile: {limit}")
        return run

    def needs(self, tool: str) -> list[Path]:
        """What has to be readable for a tool to run."""
        path = find_command(tool, self.root)
        return [self.root, *(installation(path) if path else ())]

    def _run_tool(self, command: Sequence[str]) -> Run:
        seconds = max(_TIMEOUTS_TO_BUILD * self._runner.timeout, _LEAST_TO_BUILD)
        words = [str(find_command(command[0], self.root) or command[0]), *command[1:]]
        readable = self._runner.readable(self.needs(command[0]))
        launch = Launch(words, self.folder, seconds, "", PrivateFolder(self.root), readable)
        return self._runner.patiently(lambda: self._runner.run(launch))

    def folder_to_run(self, main: Name) -> Name:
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
        return main.parent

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
                raise_if_machine_fault(error)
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
