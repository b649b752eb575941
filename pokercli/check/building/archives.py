"""Unpacking a zip that cannot be trusted."""

import shutil
import zipfile
from contextlib import suppress
from pathlib import Path, PureWindowsPath

from pokercli.core.errors import LimitError, UsageError
from pokercli.core.wording import one_line, quoted, visible

MOST_FILES = 10_000
MOST_BYTES = 200_000_000

_NAMED_IN_UTF8 = 0x800
_EXECUTABLE = 0o100 << 16


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and not path.is_dir()


def unpack(path: Path, folder: Path) -> dict[str, str]:
    """Unpack into a new folder, and never outside it. Gives the cause for each file left out."""
    name = visible(path.name)
    folder.mkdir()
    try:
        archive = zipfile.ZipFile(path)
    except OSError as error:
        raise UsageError(f"cannot read {name}: {error.strerror or error}") from None
    except Exception as error:  # Damage shows as errors of many types.
        raise UsageError(f"{name} is damaged, or is no zip: {one_line(str(error))}") from None
    with archive:
        members = archive.infolist()
        if sum(not member.filename.endswith("/") for member in members) > MOST_FILES:
            raise LimitError(f"{name} has more than the limit of {MOST_FILES:,} files")
        # No member gives more bytes than it declares.
        if sum(member.file_size for member in members) > MOST_BYTES:
            raise LimitError(f"{name} unpacks to more than the limit of 200 MB")
        left_out = {}
        for member in members:
            inner = _name_of(member)
            if fault := _unpack_member(archive, member, inner, folder):
                left_out[inner] = f"{quoted(inner)} in {name} {fault}"
    return left_out


def _name_of(member: zipfile.ZipInfo) -> str:
    name = member.filename.replace("\\", "/")  # As Windows PowerShell writes them.
    if not member.flag_bits & _NAMED_IN_UTF8:
        with suppress(UnicodeError):  # macOS writes UTF-8 without saying so.
            return name.encode("cp437").decode()
    return name


def _unpack_member(
    archive: zipfile.ZipFile, member: zipfile.ZipInfo, name: str, folder: Path
) -> str:
    # Windows reads a name in every way that another system does, and drops dots at its end.
    written = PureWindowsPath(name)
    if written.anchor or any(not part.strip(". ") or part[1:2] == ":" for part in written.parts):
        return "would be written outside its folder"
    target = folder / name
    try:
        if name.endswith("/"):
            target.mkdir(parents=True, exist_ok=True)
            return ""
        target.parent.mkdir(parents=True, exist_ok=True)
        with archive.open(member) as packed, target.open("wb") as file:
            shutil.copyfileobj(packed, file)
        if member.external_attr & _EXECUTABLE:
            target.chmod(0o755)
    except Exception as error:
        return f"cannot be unpacked: {one_line(getattr(error, 'strerror', '') or str(error))}"
    return ""
