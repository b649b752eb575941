"""Scratch folders, and the private folder in which a run may write."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from pokercli.check.run.errors import raise_if_machine_fault
from pokercli.core.errors import UsageError
from pokercli.core.wording import one_line

_BLOCK = 4096  # Even an empty file or folder takes so many bytes of a disk.


@contextmanager
def scratch_folder(parent: Path | None = None) -> Iterator[Path]:
    """A new folder that is removed on leaving. An `OSError` meanwhile becomes an error of ours."""
    try:
        folder = TemporaryDirectory(prefix="poker-", dir=parent, ignore_cleanup_errors=True)
        try:
            yield real_path(folder.name)
        finally:
            with suppress(RecursionError):  # A program may have nested folders without end.
                folder.cleanup()
    except OSError as error:
        raise_if_machine_fault(error)
        raise UsageError(f"cannot copy its files: {one_line(str(error))}") from None


def real_path(path: str | Path) -> Path:
    """The absolute path that is left once all links are followed."""
    return Path(os.path.realpath(path))


def leads_out(path: Path, folder: Path) -> bool:
    """Whether a path is a link to something that is not in a folder."""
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
    """A folder that one run at a time may write in. It tells how it has changed since its start."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.home = path / ".poker-home"  # The run's home, and the place for its temporary files.
        self.home.mkdir(exist_ok=True)
        self._at_start = self._contents()

    def is_unchanged(self) -> bool:
        return self._contents() == self._at_start

    def bytes_written(self) -> int:
        """The size of the files that are new or have changed."""
        return sum(max(size, _BLOCK) for _, size, _ in self._contents() - self._at_start)

    def remove(self) -> None:
        with suppress(RecursionError):
            shutil.rmtree(self.path, ignore_errors=True)

    def _contents(self) -> set[tuple[str, int, int]]:
        """The path of everything in the folder, and for a file its size and time."""
        contents = set()
        for entry in _walk(self.path):
            with suppress(OSError):  # The run may have removed it just now.
                if entry.is_dir(follow_symlinks=False):
                    contents.add((entry.path, 0, 0))
                else:
                    status = os.lstat(entry.path)
                    contents.add((entry.path, status.st_size, status.st_mtime_ns))
        return contents


def _walk(folder: Path) -> Iterator["os.DirEntry[str]"]:
    """Everything in a folder, to any depth: `os.walk` is recursive before Python 3.12."""
    pending = [str(folder)]
    while pending:
        with suppress(OSError), os.scandir(pending.pop()) as entries:
            for entry in entries:
                yield entry
                if entry.is_dir(follow_symlinks=False):
                    pending.append(entry.path)
