"""What a confined run may read: the system, and the installations of its tools."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from glob import escape, glob
from pathlib import Path

import pokercli
from pokercli.check.run.folders import real_path
from pokercli.check.run.sandbox.confinement import Access

_SYSTEM = (
    *("/usr", "/bin", "/sbin", "/lib*", "/nix/store"),
    *("/etc/ld.so.*", "/etc/localtime", "/etc/timezone", "/etc/terminfo"),
    *("/etc/java*", "/etc/crypto-policies", "/etc/clang", "/etc/ssl/openssl.cnf"),
    *("/dev/zero", "/dev/random", "/dev/urandom"),
)
# What a tool keeps beside its bin. The rest may be the user's own, as ~/.local/share is.
_INSTALLED = ("bin", "lib*", "include", "*-linux-*", "conf", "jre", "pyvenv.cfg")
_OUR_PACKAGE = real_path(pokercli.__file__).parent
# Where packages are, from a folder such as site-packages, lib, a virtual environment or /usr.
_PACKAGES = (
    *("", "*-packages", "python*/*-packages"),
    *("lib*/python*/*-packages", "local/lib*/python*/*-packages"),
)


def installation(tool: Path) -> list[Path]:
    """Return a tool's file and, if that is in a folder called bin, what was installed with it."""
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


def access_to(wanted: Iterable[Path], private: list[Path]) -> Access:
    """Return what a confined run may read: the system, and the paths that it wants.

    A wanted folder is left out if it holds a `private` path. So is every copy of our own package,
    which has the answers.
    """
    system = [real_path(path) for pattern in _SYSTEM for path in glob(pattern)]
    allowed = [part for path in system for part in _parts_without(private, path)]
    allowed += [path for path in map(real_path, wanted) if not _holds_any(path, private)]
    allowed = [path for path in dict.fromkeys(allowed) if not _holds_any(_OUR_PACKAGE, [path])]
    ours = [_OUR_PACKAGE, *(copy for path in allowed for copy in _copies_of_our_package(path))]
    readable = [str(part) for path in allowed for part in _parts_without(ours, path)]
    # Python has to list the folder that holds our package, in order to find the others there.
    listable = [str(path) for path in allowed if _holds_any(path, ours)]
    return Access(readable, listable)


@cache
def _copies_of_our_package(folder: Path) -> list[Path]:
    """Return the copies that are in a folder, or that are installed for a Python in it."""
    patterns = (os.path.join(escape(str(folder)), place, _OUR_PACKAGE.name) for place in _PACKAGES)
    return [real_path(path) for pattern in patterns for path in glob(pattern)]


def _parts_without(hidden: list[Path], path: Path) -> Iterator[Path]:
    """Yield the largest parts of a path that have nothing `hidden` in them.

    If /usr/src/class is hidden, those of /usr are /usr/bin, /usr/lib, /usr/src/linux and so on.
    """
    if not _holds_any(path, hidden):
        yield path
    elif path not in hidden and os.access(path, os.R_OK):
        for inner in path.iterdir():
            if not inner.is_symlink():  # A rule on a link would open what it leads to.
                yield from _parts_without(hidden, inner)


def _holds_any(folder: Path, paths: list[Path]) -> bool:
    return any(f"{path}/".startswith(os.path.join(folder, "")) for path in paths)
