"""Unpacking a zip that cannot be trusted."""

import re
import shutil
import zipfile
from collections.abc import Callable, Collection, Iterable
from contextlib import closing, suppress
from pathlib import Path, PureWindowsPath

from pokercli.check.model import Name
from pokercli.check.run.errors import raise_if_machine_fault
from pokercli.check.run.folders import make_folders
from pokercli.check.submission.ignored import VENV_MARK, is_ignored
from pokercli.core.errors import LimitError, UsageError
from pokercli.core.wording import one_line, quoted, visible

MOST_FILES = 10_000
MOST_BYTES = 200_000_000

_ARCHIVE = re.compile(r"(.+?)(?:\.tar)?\.(?:zip|rar|7z|tar|gz|tgz|bz2|xz|zst)", re.IGNORECASE)
_NAMED_IN_UTF8 = 0x800
_EXECUTABLE = 0o100 << 16


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and not path.is_dir()


def archive_stem(name: str) -> str:
    """Return an archive's name without its suffixes, or nothing if the name is no archive's.

    >>> archive_stem("ann.tar.gz"), archive_stem("bo.RAR"), archive_stem("readme.txt")
    ('ann', 'bo', '')
    """
    archive = _ARCHIVE.fullmatch(name)
    return archive[1] if archive else ""


class Zip:
    """An open zip. Unpacking it never writes outside the folder that is given.

    Hidden files and the like are unpacked as empty ones and count towards no limit, unless
    `is_kept` is true of their name.
    """

    def __init__(self, path: Path, is_kept: Callable[[str], bool] = lambda name: False) -> None:
        self._name = visible(path.name)
        try:
            self._archive = zipfile.ZipFile(path)
        except OSError as error:
            raise UsageError(f"cannot read {self._name}: {error.strerror or error}") from None
        except Exception as error:  # Damage shows as errors of many types.
            cause = one_line(str(error))
            raise UsageError(f"{self._name} is damaged, or is no zip: {cause}") from None
        members = {_name_of(member): member for member in self._archive.infolist()}
        members.pop("/", None)  # Some archivers list the top folder.
        venvs = {Name(name).parent for name in members if Name(name).name == VENV_MARK}
        self.members: dict[str, zipfile.ZipInfo | None] = {}  # None for what is ignored.
        for name, member in members.items():
            ignored = _ignored_part(name, venvs, is_kept)
            self.members[ignored or name] = None if ignored else member

    def close(self) -> None:
        self._archive.close()

    def size(self, names: Iterable[str]) -> int:
        """Return the size that some members declare in all. `zipfile` never unpacks more."""
        return sum(member.file_size for name in names if (member := self.members[name]))

    def excess(self, names: Collection[str]) -> str:
        """Return words for the limit that some members are past, or nothing if there is none."""
        members = [member for name in names if (member := self.members[name])]
        if sum(not member.filename.endswith("/") for member in members) > MOST_FILES:
            return f"has more than the limit of {MOST_FILES:,} files"
        if self.size(names) > MOST_BYTES:
            return "unpacks to more than the limit of 200 MB"
        return ""

    def unpack(self, names: Iterable[str], folder: Path, *, empty: bool = False) -> dict[str, str]:
        """Unpack some members, or write them `empty`. Return the reason for each that fails."""
        folder.mkdir(exist_ok=True)
        failures = {}
        for name in names:
            member = self.members[name]
            fault = _unpack_member(self._archive, None if empty else member, name, folder)
            if fault and member:
                failures[name] = f"{quoted(name)} in {self._name} {fault}"
        return failures


def unpack_whole(path: Path, folder: Path) -> None:
    """Unpack one submission's zip. Raise an error if any file in it cannot be unpacked."""
    with closing(Zip(path)) as archive:
        if excess := archive.excess(archive.members):
            raise LimitError(f"{visible(path.name)} {excess}")
        for cause in archive.unpack(archive.members, folder).values():
            raise UsageError(cause)


def _ignored_part(inner: str, venvs: set[Name], is_kept: Callable[[str], bool]) -> str:
    """Return the start of a member's path, up to its first ignored name; nothing if it has none."""
    path = Name(inner)
    for place in [*reversed(path.parents), path]:
        siblings = [VENV_MARK] if place.parent in venvs else []
        # A name of dots alone is no hidden file, but a way out of the folder.
        if place.name.strip(". ") and is_ignored(place.name, siblings) and not is_kept(place.name):
            return inner if place == path else f"{place}/"
    return ""


def _name_of(member: zipfile.ZipInfo) -> str:
    name = member.filename.replace("\\", "/")  # As Windows PowerShell writes them.
    if not member.flag_bits & _NAMED_IN_UTF8:
        with suppress(UnicodeError):  # macOS writes UTF-8 without saying so.
            return name.encode("cp437").decode()
    return name


def _unpack_member(
    archive: zipfile.ZipFile, member: zipfile.ZipInfo | None, name: str, folder: Path
) -> str:
    """Write a member of a zip, or for None an empty file. If that fails, return the reason."""
    # Windows reads a name in every way that another system does, and drops dots at its end.
    written = PureWindowsPath(name)
    if written.anchor or any(not part.strip(". ") or part[1:2] == ":" for part in written.parts):
        return "would be written outside its folder"
    target = folder / name
    try:
        if name.endswith("/"):
            make_folders(target)
            return ""
        make_folders(target.parent)
        if not member:
            target.write_bytes(b"")
            return ""
        with archive.open(member) as packed, target.open("wb") as file:
            shutil.copyfileobj(packed, file)
        if member.external_attr & _EXECUTABLE:
            target.chmod(0o755)
    except Exception as error:
        raise_if_machine_fault(error)
        return f"cannot be unpacked: {one_line(getattr(error, 'strerror', '') or str(error))}"
    return ""
