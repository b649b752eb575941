"""A command that the teacher gives for a class, which runs in a copy of each student's folder."""

import errno
import os
import re
from collections.abc import Sequence
from pathlib import Path

from pokercli.check.run.errors import NO_SANDBOX, StartError, ToolError
from pokercli.check.run.folders import PrivateFolder, scratch_folder
from pokercli.check.run.process import Launch, Run
from pokercli.check.run.program import Copies, Program
from pokercli.check.run.runner import Runner
from pokercli.check.run.sandbox.access import installation
from pokercli.check.run.starting.lookup import find_command
from pokercli.core.wording import one_line, quoted

_BETWEEN_PATHS = re.compile(f"([={os.pathsep}])")  # As in --lib=a.jar:b.jar.
_DENIED = os.strerror(errno.EACCES)
_CANNOT_EXECUTE = 126  # A shell's exit status.


class ClassCommand(Program):
    """A command that runs in copies of a folder, and may read the files that it names."""

    def __init__(self, command: Sequence[str], folder: Path, scratch: Path, runner: Runner) -> None:
        words = [_with_full_paths(word, folder) for word in command]
        pieces = [piece for word in words for piece in [word, *_BETWEEN_PATHS.split(word)]]
        named = [piece.removesuffix("*") for piece in pieces if os.path.isabs(piece)]
        needs = [Path(path) for path in named if os.path.exists(path)]
        if tool := find_command(words[0], scratch):
            needs += installation(tool)
        self._is_found = bool(find_command(words[0], folder))
        super().__init__(words, runner, Copies(folder, scratch), needs)

    def _run(self, arguments: Sequence[str], stdin: str) -> Run:
        """Run it. If the sandbox keeps it from starting, that is not held against the student."""
        try:
            run = super()._run(arguments, stdin)
        except StartError as error:
            if self._runner.sandbox_version and self._is_found and _DENIED in error.reason:
                raise _not_in_sandbox(error.reason) from None  # Its #! names a tool out of reach.
            raise
        if self._runner.sandbox_version and run.status == _CANNOT_EXECUTE and run.stderr:
            # It has called a tool that is out of reach, or a program that it has just compiled.
            raise _not_in_sandbox(one_line(run.stderr.strip().rpartition("\n")[2]))
        return run


def _not_in_sandbox(cause: str) -> ToolError:
    return ToolError(f"the command does not run in the sandbox: {cause}", hint=NO_SANDBOX)


def _with_full_paths(word: str, folder: Path) -> str:
    """A word in which a path such as ../marker.py, which no copy has, is written in full."""

    def in_full(piece: str) -> str:
        path = os.path.abspath(folder / piece)
        is_outside = Path(piece).parts[:1] == ("..",) and os.path.exists(path.removesuffix("*"))
        return path if is_outside else piece

    return "".join(map(in_full, _BETWEEN_PATHS.split(word)))


def require_works_confined(name: str, runner: Runner) -> None:
    """Raise `ToolError` if a tool tells its version outside the sandbox, but not inside it."""
    with scratch_folder(runner.scratch) as folder:
        tool = find_command(name, folder)
        if not tool or not runner.sandbox_version:
            return
        free = Launch([str(tool), "--version"], folder, runner.timeout)
        access = runner.access_to(installation(tool))
        confined = free._replace(private=PrivateFolder(folder), access=access)
        if not _succeeds(confined, runner) and _succeeds(free, runner):
            raise ToolError(f"{quoted(name)} works only outside the sandbox", hint=NO_SANDBOX)


def _succeeds(launch: Launch, runner: Runner) -> bool:
    try:
        run = runner.patiently(lambda: runner.run(launch))
    except StartError:
        return False
    return not run.status
