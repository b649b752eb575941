"""Scratch folders, and the private folder in which a run may write."""

import math
import os
import shutil
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import chain, takewhile
from pathlib import Path
from tempfile import TemporaryDirectory
from uuid import uuid4

from pokercli.check.run.errors import raise_if_machine_fault
from pokercli.core.errors import UsageError
from pokercli.core.wording import one_line

_BLOCK = 4096  # Even an empty file or folder takes so many bytes of a disk.
# The errors for a file that a run has removed just now. Windows may refuse access to that.
_GONE = (OSError,) if os.name == "nt" else (FileNotFoundError, NotADirectoryError)


@contextmanager
def scratch_folder(parent: Path | None = None) -> Iterator[Path]:
    """Make a new folder, and remove it on leaving. An `OSError` meanwhile becomes our own error."""
    try:
        with TemporaryDirectory(prefix="poker-", dir=parent, ignore_cleanup_errors=True) as folder:
            try:
                yield real_path(folder)
            finally:
                remove_folder(Path(folder))
    except OSError as error:
        raise_if_machine_fault(error)
        raise UsageError(f"cannot copy its files: {one_line(str(error))}") from None


def remove_folder(folder: Path) -> None:
    """Remove a folder with all that is in it, however deep that is and whatever its permissions."""
    if os.name == "nt":  # Only rmtree knows not to follow a junction.
        shutil.rmtree(folder, ignore_errors=True)
        return
    # rmtree is recursive, and a path has a longest length. So inner folders are moved to the top.
    with suppress(OSError):
        folder.chmod(stat.S_IRWXU)
        pending = [folder]
        while pending:
            for path in list((emptied := pending.pop()).iterdir()):
                if path.is_symlink() or not path.is_dir():
                    path.unlink()
                else:
                    path.chmod(stat.S_IRWXU)
                    pending.append(path.rename(folder / uuid4().hex))
            if emptied != folder:
                emptied.rmdir()
        folder.rmdir()


def make_folders(folder: Path) -> None:
    """Make a folder, and any missing folders above it.

    `mkdir(parents=True)` would raise `RecursionError` on a very deep path.
    """
    missing = takewhile(lambda path: not path.is_dir(), chain([folder], folder.parents))
    for path in reversed(list(missing)):
        path.mkdir()


def real_path(path: str | Path) -> Path:
    """Return a path as an absolute one, with all links followed."""
    return Path(os.path.realpath(path))


def leads_out(path: Path, folder: Path) -> bool:
    """Return whether a path is a link to something outside a folder."""
    return path.is_symlink() and not real_path(path).is_relative_to(real_path(folder))


def copy_folder(source: Path, target: Path) -> None:
    """Copy what a folder holds into another, except for links that lead out of it."""
    for entry in _walk(source):
        path = Path(entry.path)
        copy = target / path.relative_to(source)
        if entry.is_dir(follow_symlinks=False):
            copy.mkdir()
        elif entry.is_file(follow_symlinks=False):
            shutil.copy2(path, copy)
        elif entry.is_symlink() and not leads_out(path, source):
            copy.symlink_to(os.path.relpath(real_path(path), real_path(path.parent)))


class PrivateFolder:
    """A folder that one run at a time may write in. It measures what has been written there."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.home = path / ".poker-home"  # The run's home, and the place for its temporary files.
        self.home.mkdir(exist_ok=True)
        self._at_start = self._contents()

    def is_unchanged(self) -> bool:
        return self._contents() == self._at_start

    def bytes_written(self) -> float:
        """Return the size of what is new or changed, or infinity if a folder hides its files."""
        contents = self._contents()
        if contents is None or self._at_start is None:
            return math.inf
        return sum(max(size, _BLOCK) for _, size, _ in contents - self._at_start)

    def _contents(self) -> set[tuple[str, int, int]] | None:
        """Return the path of everything in the folder, and for a file its size and time.

        Return None if a folder in it is locked, or is too deep to have a path.
        """
        contents = set()
        try:
            for entry in _walk(self.path):
                if entry.is_dir(follow_symlinks=False):
                    contents.add((entry.path, 0, 0))
                else:
                    with suppress(*_GONE):
                        status = os.lstat(entry.path)
                        contents.add((entry.path, status.st_size, status.st_mtime_ns))
        except OSError as error:
            raise_if_machine_fault(error)
            return None
        return contents


def _walk(folder: Path) -> Iterator["os.DirEntry[str]"]:
    """Yield everything in a folder, to any depth.

    Before Python 3.12, `os.walk` raises `RecursionError` in a very deep folder.
    """
    pending = [str(folder)]
    while pending:
        with suppress(*_GONE), os.scandir(pending.pop()) as entries:
            for entry in entries:
                yield entry
                if entry.is_dir(follow_symlinks=False):
                    pending.append(entry.path)
