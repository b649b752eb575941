"""The ways in which a build fails, and whose fault each is."""

import os
import re
from collections.abc import Mapping, Sequence

from pokercli.check.building.sources import Name
from pokercli.check.run.errors import ToolError
from pokercli.check.run.process import Run
from pokercli.core.errors import PokerError, UsageError
from pokercli.core.wording import one_line, visible

_ERROR_LINES, _ERROR_WIDTH = 12, 200
_CAUSE = re.compile("error|undefined|multiple definition", re.IGNORECASE)
_UNREADABLE_CHARACTER = re.compile(r"u\+?fffd", re.IGNORECASE)


class ChoiceError(UsageError):
    """Two files could serve, and only the user can say which is meant."""


class NoMainError(Exception):
    """The file compiles, but no program starts in it."""


class CompileError(PokerError):
    """The source does not build. The `details` are the compiler's first errors."""

    def __init__(self, reason: str, details: Sequence[str] = ()) -> None:
        super().__init__(reason)
        self.details = details


def compile_error(run: Run, names: Mapping[str, Name]) -> CompileError:
    """The error of a compiler's failed run. `names` has the user's name for each path of ours."""
    text = f"{run.stderr}\n{run.output}"
    for path, name in names.items():
        text = text.replace(path, str(name)).replace(path.replace("/", os.sep), str(name))
    lines = [line.expandtabs(4)[:_ERROR_WIDTH] for line in text.split("\n") if line.strip()]
    details = [visible(line) for line in lines[:_ERROR_LINES]]
    cause = next(filter(_CAUSE.search, details), details[0] if details else "no reason").strip()
    if _UNREADABLE_CHARACTER.search(text):
        cause = "its source is in another encoding: save it as UTF-8"
        details.append(cause)
    return CompileError(f"it does not compile: {cause}", details)


def tool_error(what: str, words: str) -> ToolError:
    """A broken tool's error, with the first of its own words on the same line."""
    lines = [line for line in words.split("\n") if line[:1].strip()]  # A stack is indented.
    return ToolError(f"{what}: {one_line(' '.join(lines)) or 'it printed nothing'}")
