"""Opening a class as it was downloaded: a folder, or a zip."""

import re
from collections.abc import Callable
from pathlib import Path

from pokercli.check.classroom.submissions import Class, StudentWork, sort_out
from pokercli.check.classroom.systems import SYSTEMS, read_upload
from pokercli.check.submission.files import entries, names_in
from pokercli.check.submission.zips import is_zip, unpack

_LONGEST_LABEL = 50


def read_class(path: Path, scratch: Path, is_ours: Callable[[Path], bool]) -> Class:
    """The submissions in a folder, or in a zip, which is unpacked. Our own files are left out."""
    if not is_zip(path):
        return _read_folder(path, is_ours, may_be_wrapped=False)
    unpacked = scratch / "class"
    left_out = unpack(path, unpacked, is_kept=_is_students)
    found = _read_folder(unpacked, is_ours, may_be_wrapped=True)
    for name, fault in left_out.items():
        _record_fault(found, name, unpacked / name, fault)
    return found


def _read_folder(folder: Path, is_ours: Callable[[Path], bool], *, may_be_wrapped: bool) -> Class:
    """The class in a folder, or in the one folder that it holds.

    That is opened if it has a system's names in it, or if a zip was made of it.
    """
    paths = [folder / name for name in names_in(folder)]
    # A student's folder stays theirs, even if it holds nothing but our files.
    theirs = {path for path in paths if path.is_dir() and _is_students(path.name)}
    found = sort_out([path for path in paths if path in theirs or not is_ours(path)])
    lone = found.submissions[0].folder if len(found.submissions) == 1 else None
    if not lone or _is_students(lone.name):
        return found
    if may_be_wrapped or _holds_students(lone):
        inner = _read_folder(lone, is_ours, may_be_wrapped=False)
        return inner._replace(strays=found.strays + inner.strays)
    return found


def _holds_students(folder: Path) -> bool:
    """Whether a system's names are in a folder, or in the only folder that it has."""
    names = names_in(folder)
    inner = [path for path in entries(folder) if path.is_dir() and not path.is_symlink()]
    return any(map(_is_students, names)) or (len(inner) == 1 and _holds_students(inner[0]))


def _is_students(name: str) -> bool:
    """Whether a course system would give this name to a student's file or folder."""
    return any(read_upload(Path(name), is_folder=is_folder) for is_folder in (True, False))


def _record_fault(found: Class, name: str, path: Path, fault: str) -> None:
    """Give a file that could not be unpacked to its student, or else a row or a warning."""
    for at, submission in enumerate(found.submissions):
        if any(path.is_relative_to(part) for _, part in submission.parts):
            found.submissions[at] = submission._replace(fault=fault)
            return
    if path in found.strays or path.name in (
        system.index_file for system in SYSTEMS if system.index_file
    ):
        found.warnings.append(fault)
    else:
        # Its label is made fit for a file of feedback, and unlike any student's.
        harmless = re.sub(r"[^\w.]", "_", name)[-_LONGEST_LABEL:]
        found.submissions.append(StudentWork(f"left-out-{harmless}", [], fault=fault))
