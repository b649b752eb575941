"""Opening a class as it was downloaded: a folder, or a zip."""

import os
import re
from collections import defaultdict
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from pokercli.check.classroom.submissions import Class, StudentWork, sort_out
from pokercli.check.classroom.systems import SYSTEMS, is_students
from pokercli.check.run.errors import MachineError
from pokercli.check.run.machine import require_room
from pokercli.check.submission.files import entries, names_in
from pokercli.check.submission.source import language_of
from pokercli.check.submission.zips import Zip, is_zip
from pokercli.core.errors import UsageError
from pokercli.core.wording import quoted, some_of, visible

_LONGEST_LABEL = 50


def read_class(path: Path, scratch: Path, is_ours: Callable[[Path], bool]) -> Class:
    """Return the submissions in a folder, or in a zip, which is unpacked in `scratch`.

    `is_ours` tells which files are the sheet and feedback of an earlier run. Those are left out.
    """
    if not is_zip(path):
        return _read_folder(path, is_ours, may_be_wrapped=False)
    unpacked = scratch / "class"
    with closing(Zip(path, is_kept=is_students)) as archive:
        # The names come first, as they tell whose each file is, and the limits are per student.
        failures = archive.unpack(archive.members, unpacked, empty=True)
        owners = _Owners(_read_folder(unpacked, is_ours, may_be_wrapped=True), unpacked)
        by_owner = defaultdict(list)
        for name in archive.members:
            by_owner[owners.of(name) or name].append(name)
        # The smallest come first, so that one which fills the disk takes room from nobody.
        for owner, names in sorted(by_owner.items(), key=lambda item: archive.size(item[1])):
            failures |= _unpack_submission(archive, owner, names, unpacked)
    return _with_faults(_read_folder(unpacked, is_ours, may_be_wrapped=True), unpacked, failures)


def _unpack_submission(archive: Zip, owner: str, names: list[str], folder: Path) -> dict[str, str]:
    """Unpack the members of a zip that one student owns. Return the cause for each that fails."""
    if excess := archive.excess(names):
        return {names[0]: f"{quoted(owner)} {excess}"}
    try:
        failures = archive.unpack(names, folder)
        require_room(folder)
    except MachineError as error:
        archive.unpack(names, folder, empty=True)
        require_room(folder)
        return {names[0]: f"{quoted(owner)} is too large for this machine: {error.cause}"}
    return failures


class _Owners:
    """Looks up the submission that a member of a zip belongs to, once the zip is unpacked."""

    def __init__(self, found: Class, folder: Path) -> None:
        self._folder = folder
        self._labels = {path: one.label for one in found.submissions for _, path in one.parts}

    def of(self, member: str) -> str | None:
        path = self._folder / member
        return next(filter(None, map(self._labels.get, [path, *path.parents])), None)


def _read_folder(folder: Path, is_ours: Callable[[Path], bool], *, may_be_wrapped: bool) -> Class:
    """Return the submissions in a folder.

    If it holds just one folder, that may be the whole class, and not one student. It is read as the
    class if its files are named as Moodle, Canvas or the like name submissions, or if
    `may_be_wrapped` is true, as it is for a zip.
    """
    paths = [folder / name for name in names_in(folder)]
    # A student's folder stays theirs, even if it holds nothing but our files.
    theirs = {path for path in paths if path.is_dir() and is_students(path.name)}
    found = sort_out([path for path in paths if path in theirs or not is_ours(path)])
    lone = found.submissions[0].folder if len(found.submissions) == 1 else None
    if not lone or is_students(lone.name):
        return found
    if may_be_wrapped or _holds_students(lone):
        inner = _read_folder(lone, is_ours, may_be_wrapped=False)
        return inner._replace(strays=found.strays + inner.strays)
    return found


def _holds_students(folder: Path) -> bool:
    """Return whether a folder has files that are named as Moodle or the like name submissions.

    If it has none, but has exactly one subfolder, the search goes on in that.
    """
    while not any(map(is_students, names_in(folder))):
        inner = [path for path in entries(folder) if os.path.isdir(path) and not path.is_symlink()]
        if len(inner) != 1:
            return False
        folder = inner[0]
    return True


def _with_faults(found: Class, folder: Path, failures: dict[str, str]) -> Class:
    """Return a class in which each file that could not be unpacked is accounted for.

    A student's file keeps that student from being marked. A stray file or a course system's index
    gets a warning. Any other file, such as one that would be written outside the folder, is added
    as a submission of its own that cannot be marked.
    """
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


def submissions_to_mark(found: Class, path: Path, *, by_command: bool) -> Class:
    """Return the class that was found at a path, or raise an error if nothing in it can be marked.

    `by_command` says that the teacher's command is to run in each student's folder. A source file
    outside those folders is then probably the teacher's, and is moved to the strays.
    """
    submissions, strays, warnings = found
    if by_command:
        if not any(one.folder or one.fault for one in submissions):
            fix = "give each program one of its own, or leave out the command"
            raise UsageError(f"{visible(str(path))} has no folders: {fix}")
        loose = [one for one in submissions if _is_loose_source(one)]
        strays = strays + [file for one in loose for _, file in one.parts]
        submissions = [one for one in submissions if one not in loose]
    elif not submissions:
        others = f", only {some_of([stray.name for stray in strays])}" if strays else ""
        raise UsageError(visible(f"{path} has no folders, zips or source files{others}"))
    return Class(submissions, strays, warnings)


def may_be_work(stray: Path) -> bool:
    """Return whether a file that belongs to no submission could be a student's. A readme is not."""
    return not re.fullmatch(r"read[ _-]?me(\.\w+)?", stray.name, re.IGNORECASE) or stray.is_dir()


def _is_loose_source(submission: StudentWork) -> bool:
    return not submission.id and any(language_of(name.name) for name, _ in submission.parts)
