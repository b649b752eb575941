"""The build folder: a copy of a submission, where compilers can write without harm."""

import os
import shutil
from collections.abc import Hashable, Sequence
from pathlib import Path

from pokercli.check.model import Name
from pokercli.check.run.errors import raise_if_machine_fault
from pokercli.check.run.folders import PrivateFolder, make_folders
from pokercli.check.run.process import Launch, Run
from pokercli.check.run.runner import Runner
from pokercli.check.run.sandbox.access import installation
from pokercli.check.run.starting.lookup import find_command
from pokercli.check.submission.files import Submission
from pokercli.check.submission.source import is_source, language_of, read_source
from pokercli.core.errors import LimitError, PokerError, UsageError
from pokercli.core.wording import visible

MOST_COPIED = 50_000_000  # Bytes.

_TIMEOUTS_TO_BUILD, _LEAST_TO_BUILD = 6, 20  # A compiler gets so many timeouts, or seconds.


class CompileError(PokerError):
    """The source does not build. The `details` are the compiler's first errors."""

    def __init__(self, cause: str, details: Sequence[str] = ()) -> None:
        super().__init__(f"it does not compile: {cause}")
        self.cause = cause
        self.details = details


class BuildFolder:
    """A temporary folder with a copy of a submission, in which compilers are run.

    The copy is in `source`. `chosen` are the files that the user offered as the main file, by
    naming them or with `--main`.
    """

    def __init__(
        self, submission: Submission, scratch: Path, runner: Runner, main_names: Sequence[str] = ()
    ) -> None:
        self.submission = submission
        self.chosen = submission.files_called(main_names) or list(submission.named)
        self.runner = runner
        self.timeout = max(_TIMEOUTS_TO_BUILD * runner.timeout, _LEAST_TO_BUILD)  # For one tool.
        self.path = scratch / "build"
        self.source = self.path / "source"
        self.copied: list[Name] = []
        self.left_out: dict[Name, PokerError] = {
            link: UsageError(f"{visible(str(link))} is a link that leads out of the submission")
            for link in submission.links
        }
        self._texts: dict[Name, str] = {}
        self._runs: dict[tuple[str, ...], Run] = {}
        self._outputs: dict[Hashable, Path] = {}
        self.source.mkdir(parents=True)
        self._copy_submission()

    def files_in(self, *languages: str) -> list[Name]:
        return [name for name in self.copied if language_of(name.name) in languages]

    def text(self, name: Name) -> str:
        return self._texts[name]

    def output_folder(self, purpose: Hashable) -> Path:
        """Return a folder for a tool's output. The same `purpose` gives the same folder."""
        if purpose not in self._outputs:
            self._outputs[purpose] = self.path / f"built{len(self._outputs)}"
            self._outputs[purpose].mkdir()
        return self._outputs[purpose]

    def find_tool(self, name: str) -> Path | None:
        """Return the path of a tool on the PATH, which is never a file of the submission."""
        return find_command(name, self.path)

    def installations(self, *tools: str) -> list[Path]:
        """Return the files of some tools, with all that was installed with them."""
        found = filter(None, map(self.find_tool, tools))
        return [part for path in found for part in installation(path)]

    def run(self, tool: str, *arguments: str | Path, uses: Sequence[str] = ()) -> Run:
        """Run a tool in the copy of the submission. The result of each command is cached.

        `uses` names the other tools that it calls, or whose libraries it loads. The sandbox lets
        it read their installations as well as its own.
        """
        command = (str(self.find_tool(tool) or tool), *map(str, arguments))
        if command not in self._runs:
            access = self.runner.access_to(self.installations(tool, *uses))
            launch = Launch(
                command, self.source, self.timeout, "", PrivateFolder(self.path), access
            )
            self._runs[command] = self.runner.patiently(lambda: self.runner.run(launch))
        run = self._runs[command]
        if run.hung:
            raise CompileError(f"{Path(tool).stem} hung, and was stopped")
        if run.exceeded:
            raise CompileError(f"{Path(tool).stem} went past the limit of {run.exceeded.value}")
        return run

    def _copy_submission(self) -> None:
        room, files = MOST_COPIED, self.submission.files
        for name in sorted(files, key=lambda name: not is_source(name.name)):
            try:
                size = os.path.getsize(files[name])
                if size > room:
                    raise LimitError(f"{visible(str(name))} is beyond the 50 MB that are copied")
                self._copy(name, files[name])
            except PokerError as error:
                self.left_out[name] = error
            except OSError as error:
                raise_if_machine_fault(error)
                cause = f"cannot copy {visible(str(name))}: {error.strerror}"
                self.left_out[name] = UsageError(cause)
            else:
                self.copied.append(name)
                room -= size

    def _copy(self, name: Name, original: Path) -> None:
        copy = self.source / name
        make_folders(copy.parent)
        if is_source(name.name):
            copy.write_bytes(data := read_source(original))
            self._texts[name] = data.decode("utf-8", "replace")
        else:
            shutil.copyfile(original, copy)
