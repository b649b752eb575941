"""Finding a command as a shell in some folder would."""

import os
from pathlib import Path

_WINDOWS_SUFFIXES = (".com", ".exe", ".bat", ".cmd")  # What it starts with no other program's help.


def find_command(name: str, folder: Path) -> Path | None:
    """The file that runs when `name` is typed in `folder`, if there is one.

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
