"""*Clutter* is what systems and tools put in a folder unasked. It is never part of a program."""

from collections.abc import Container

SYSTEM_FILES = ("__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini")
VENV_MARK = "pyvenv.cfg"

_TOOLS_FOLDERS = ("__pycache__", "CMakeFiles")
_VENV_PARTS = (VENV_MARK, "bin", "scripts", "lib", "lib64", "include", "share", "etc")


def is_clutter(name: str, siblings: Container[str]) -> bool:
    """Whether a file or a folder is hidden, is a tool's, or is part of a virtual environment.

    >>> is_clutter("lib", ["main.py"]), is_clutter("lib", ["pyvenv.cfg"])
    (False, True)
    """
    if VENV_MARK in siblings and name.lower() in _VENV_PARTS:
        return True
    return name.startswith(".") or name in SYSTEM_FILES or name in _TOOLS_FOLDERS
