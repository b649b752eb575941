"""Finding a command as a shell in some folder would, and saying why it cannot be started."""

import errno
import os
from pathlib import Path

from pokercli.check.run.errors import StartError, raise_if_machine_fault
from pokercli.core.errors import Hint
from pokercli.core.wording import quoted

_WINDOWS_SUFFIXES = (".com", ".exe", ".bat", ".cmd")  # What it starts with no other program's help.


def find_command(name: str, folder: Path) -> Path | None:
    """Return the file that runs when `name` is typed in `folder`, or None if there is none.

    `shutil.which` and Windows itself look in our own folder, where the teacher's program may be.
    """
    if os.path.dirname(name):
        places = [""]
    else:
        places = ["", *os.get_exec_path()] if os.name == "nt" else os.get_exec_path()
    names = [name]
    if os.name == "nt" and not name.lower().endswith(_WINDOWS_SUFFIXES):
        names = [name + suffix for suffix in _WINDOWS_SUFFIXES]
    for place in places:
        for spelling in names:
            path = folder.absolute() / place.strip('"') / spelling
            if os.path.isfile(path) and os.access(path, os.X_OK):
                return path
    return None


def require_command(name: str, folder: Path) -> str:
    """Return the path of the file that a command's name runs, or raise `OSError`."""
    if path := find_command(name, folder):
        return str(path)
    cause = errno.EACCES if os.path.dirname(name) and (folder / name).exists() else errno.ENOENT
    raise OSError(cause, os.strerror(cause))


def start_error(name: str, folder: Path, error: OSError) -> StartError:
    """Return the error to raise for a command that did not start, with the likely fix."""
    raise_if_machine_fault(error)
    hint = None
    if os.path.isfile(folder / name):
        python = "py" if os.name == "nt" else "python3"
        hint = Hint(f"name what runs it, such as {python}, or put ./ before a compiled one")
    elif " " in name:
        hint = Hint("there is no shell, so give each word as an argument")
    elif name == "python3" and os.name == "nt":
        hint = Hint("on Windows, Python is py or python")
    return StartError(f"cannot start {quoted(name)}: {error.strerror or error}", hint=hint)
