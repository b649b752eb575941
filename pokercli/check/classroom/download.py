"""Opening a class as it was downloaded: a folder, or a zip."""

import os
import re
from collections import defaultdict
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from pokercli.check.classroom.submissions import Class, StudentWork, sort_out
from pokercli.check.classroom.systems import SYSTEMS, read_upload
from pokercli.check.submission.files import entries, names_in
from pokercli.check.submission.zips import Zip, is_zip
from pokercli.core.wording import quoted

_LONGEST_LABEL = 50


def read_class(path: Path, scratch: Path, is_ours: Callable[[Path], bool]) -> Class:
    """The submissions in a folder, or in a zip, which is unpacked. Our own files are left out."""
    if not is_zip(path):
        return _read_folder(path, is_ours, may_be_wrapped=False)
    unpacked = scratch / "class"
    with closing(Zip(path, is_kept=_is_students)) as archive:
        # The names come first, as they tell whose each file is, and the limits are per student.
        failures = archive.unpack(archive.members, unpacked, empty=True)
        owners = _Owners(_read_folder(unpacked, is_ours, may_be_wrapped=True), unpacked)
        by_owner = defaultdict(list)
        for name in archive.members:
            by_owner[owners.of(name) or name].append(name)
        for owner, names in by_owner.items():
            if excess := archive.excess(names):
                failures[names[0]] = f"{quoted(owner)} {excess}"
            else:
                failures |= archive.unpack(names, unpacked)
    return _with_faults(_read_folder(unpacked, is_ours, may_be_wrapped=True), unpacked, failures)


class _Owners:
    """Tells which submission each member of a zip is in, once that is unpacked in a folder."""

    def __init__(self, found: Class, folder: Path) -> None:
        self._folder = folder
        self._labels = {path: one.label for one in found.submissions for _, path in one.parts}

    def of(self, member: str) -> str | None:
        path = self._folder / member
        return next(filter(None, map(self._labels.get, [path, *path.parents])), None)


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
    """Return whether a course system's names are in a folder, or further down its only folder."""
    while not any(map(_is_students, names_in(folder))):
        inner = [path for path in entries(folder) if os.path.isdir(path) and not path.is_symlink()]
        if len(inner) != 1:
            return False
        folder = inner[0]
    return True


def _is_students(name: str) -> bool:
    """Whether a course system would give this name to a student's file or folder."""
    return any(read_upload(Path(name), is_folder=is_folder) for is_folder in (True, False))


def _with_faults(found: Class, folder: Path, failures: dict[str, str]) -> Class:
    """Give each member that could not be unpacked to its student, or else a warning or a row."""
    owners, faults = _Owners(found, folder), {}
    extra_rows: list[StudentWork] = []
    index_files = {system.index_file for system in SYSTEMS if system.index_file}
    for name, fault in failures.items():
        if label := owners.of(name):
            faults[label] = fault
        elif folder / name in found.strays or Path(name).name in index_files:
            found.warnings.append(fault)
        else:
            # Its label is made fit for a file of feedback, and unlike any other.
            harmless = re.sub(r"[^\w.]", "_", name)[-_LONGEST_LABEL:]
            label = f"left-out-{len(extra_rows) + 1}-{harmless}"
            extra_rows.append(StudentWork(label, [], fault=fault))
    rows = [one._replace(fault=faults.get(one.label, one.fault)) for one in found.submissions]
    return found._replace(submissions=rows + extra_rows)
