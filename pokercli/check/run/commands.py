"""A command that the teacher gives for a class, which runs in a copy of each student's folder."""

import errno
import os
import re
from collections.abc import Sequence
from pathlib import Path

from pokercli.check.run.crashes import refused_permission
from pokercli.check.run.errors import StartError
from pokercli.check.run.process import Run
from pokercli.check.run.program import Copies, Program
from pokercli.check.run.runner import Runner
from pokercli.check.run.sandbox.access import installation
from pokercli.check.run.starting.lookup import find_command

_BETWEEN_PATHS = re.compile(f"([={os.pathsep}])")  # As in --lib=a.jar:b.jar.
_DENIED = os.strerror(errno.EACCES)


class ClassCommand(Program):
    """A command that runs in copies of a folder, and may read the files that it names.

    If one of its runs tells of a permission that was refused, `refusal` has those words.
    """

    def __init__(self, command: Sequence[str], folder: Path, scratch: Path, runner: Runner) -> None:
        words = [_with_full_paths(word, folder) for word in command]
        pieces = [piece for word in words for piece in [word, *_BETWEEN_PATHS.split(word)]]
        named = [piece.removesuffix("*") for piece in pieces if os.path.isabs(piece)]
        needs = [Path(path) for path in named if os.path.exists(path)]
        if tool := find_command(words[0], scratch):
            needs += installation(tool)
        self.refusal = ""
        self._is_found = bool(find_command(words[0], folder))
        super().__init__(words, runner, Copies(folder, scratch), needs)

    def _run(self, arguments: Sequence[str], stdin: str) -> Run:
        try:
            run = super()._run(arguments, stdin)
        except StartError as error:
            if self._is_found and _DENIED in error.reason:  # Its #! may name a tool out of reach.
                self.refusal = error.reason
            raise
        self.refusal = refused_permission(run) or self.refusal
        return run


def _with_full_paths(word: str, folder: Path) -> str:
    """Return a command's argument with any path such as ../marker.py made absolute.

    The command runs in a copy of `folder`, from where such a path would lead nowhere.
    """

    def in_full(piece: str) -> str:
        path = os.path.abspath(folder / piece)
        is_outside = Path(piece).parts[:1] == ("..",) and os.path.exists(path.removesuffix("*"))
        return path if is_outside else piece

    return "".join(map(in_full, _BETWEEN_PATHS.split(word)))
