"""What a confined run may read: the system, and the installations of its tools."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from glob import glob
from pathlib import Path

from pokercli.check.run.folders import real_path

_SYSTEM = (
    *("/usr", "/bin", "/sbin", "/lib*", "/nix/store"),
    *("/etc/ld.so.*", "/etc/localtime", "/etc/timezone", "/etc/terminfo"),
    *("/etc/java*", "/etc/crypto-policies", "/etc/clang", "/etc/ssl/openssl.cnf"),
    *("/dev/zero", "/dev/random", "/dev/urandom"),
)
# What a tool keeps beside its bin. The rest may be the user's own, as ~/.local/share is.
_INSTALLED = ("bin", "lib*", "include", "*-linux-*", "conf", "jre", "pyvenv.cfg")


def installation(tool: Path) -> list[Path]:
    """A tool's own file and, if that is in a folder called bin, what was installed with it."""
    paths = [tool, *_beside_bin(tool), *_beside_bin(real_path(tool))]
    # A virtual environment has its Python from the folder that it calls its home.
    with suppress(OSError, UnicodeError):
        settings = (tool.parent.parent / "pyvenv.cfg").read_text("utf-8")
        for home in re.findall("^home = (.*)", settings, re.MULTILINE):
            paths += _beside_bin(Path(home, tool.name))
    return paths


def _beside_bin(file: Path) -> list[Path]:
    if file.parent.name != "bin":
        return []
    return [path for pattern in _INSTALLED for path in file.parent.parent.glob(pattern)]


def readable_paths(wanted: Iterable[Path], private: list[Path]) -> list[Path]:
    """The system's paths and some others, without anything that holds a `private` one."""
    system = [Path(path) for pattern in _SYSTEM for path in glob(pattern)]
    parts = [part for path in system for part in _public_parts(real_path(path), private)]
    others = [path for path in map(real_path, wanted) if not _holds_any(path, private)]
    return list(dict.fromkeys([*parts, *others]))


def _public_parts(path: Path, private: list[Path]) -> Iterator[Path]:
    """A path or, if a private one is inside it, as /usr/src/class is in /usr, the rest of it."""
    if not _holds_any(path, private):
        yield path
    elif path not in private and os.access(path, os.R_OK):
        for inner in path.iterdir():
            if not inner.is_symlink():
                yield from _public_parts(inner, private)


def _holds_any(folder: Path, paths: list[Path]) -> bool:
    return any(path.is_relative_to(folder) for path in paths)
