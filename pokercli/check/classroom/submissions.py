"""Telling one student's work from another's, among the files and folders of a download."""

import os
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from pokercli.check.classroom.students import Student, blackboard_students, gradescope_students
from pokercli.check.classroom.systems import (
    BLACKBOARD,
    GRADESCOPE,
    Upload,
    read_uploads,
    with_sortable_time,
    without_suffix,
)
from pokercli.check.model import Name
from pokercli.check.submission.files import Part, entries
from pokercli.check.submission.ignored import SYSTEM_FILES, VENV_MARK, is_ignored
from pokercli.check.submission.source import is_source, language_of
from pokercli.check.submission.zips import archive_stem, is_zip
from pokercli.core.wording import listed, visible


class StudentWork(NamedTuple):
    """One submission of a class. `parts` are its files and folders.

    If it cannot be marked at all, `fault` says why.
    """

    label: str  # What its row and its feedback are called. No two are the same.
    parts: list[Part]
    name: str | None = None
    id: str | None = None
    late: bool | None = None
    fault: str = ""
    key: str = ""  # A longer label, in case another has the same.
    feedback_name: str = ""  # The name under which its course system takes feedback back.

    @property
    def folder(self) -> Path | None:
        """The submission's own folder, if it has one."""
        return next((path for name, path in self.parts if name == Name()), None)


class Class(NamedTuple):
    """The contents of a download: its submissions, the files that are nobody's, and warnings."""

    submissions: list[StudentWork]
    strays: list[Path]  # The files and folders that are nobody's.
    warnings: list[str]


def sort_out(paths: list[Path]) -> Class:
    """Group the files and folders at the top of a download into submissions."""
    groups = _by_submission(read_uploads(paths))
    system = groups[0][0].system if groups else None
    taken = {upload.path for group in groups for upload in group}
    found = Class([], [], [])
    for path in paths:
        if path in taken or (system and path.name == system.index_file):
            continue
        if label := _plain_label(path):
            part = Part(Name("" if path.is_dir() else path.name), path)
            found.submissions.append(StudentWork(label, [part], key=path.name))
        elif path.name not in SYSTEM_FILES and not path.name.startswith("._"):
            found.strays.append(path)
    own = list(map(_from_uploads, groups))
    if system is BLACKBOARD:
        own = _named(own, blackboard_students(groups))
    elif system is GRADESCOPE:
        own = _with_gradescope_index(own, paths[0].parent / system.index_file, found.warnings)
    return Class(_with_unique_labels(found.submissions + own), sorted(found.strays), found.warnings)


def _by_submission(uploads: list[Upload]) -> list[list[Upload]]:
    groups: dict[tuple[str, str | None], list[Upload]] = {}
    for upload in uploads:
        groups.setdefault((upload.key, upload.name), []).append(upload)
    # A system that adds suffixes gives no student two files of one name. Such names, as in
    # lab_5_1234567_poker.py and lab_5_2345678_poker.py, only look like its own.
    return [
        group
        for group in groups.values()
        if not group[0].system.suffix or len({upload.file for upload in group}) == len(group)
    ]


def _plain_label(path: Path) -> str:
    """Return the row's label for a folder, an archive or a source file; nothing for other files."""
    if is_ignored(path.name, ()):
        return ""
    if path.is_dir():
        is_only_a_venv = os.path.exists(path / VENV_MARK) and not entries(path)
        return "" if is_only_a_venv else path.name
    return path.stem if language_of(path.name) else archive_stem(path.name)


def _from_uploads(uploads: list[Upload]) -> StudentWork:
    first, parts = uploads[0], _parts(uploads)
    folders = [path.name for name, path in parts if name == Name()]
    # A lone source file or zip lends its name to the row, as it does outside any system.
    work = [path.stem for name, path in parts if language_of(name.name) or name.suffix == ".zip"]
    key = first.key if first.key != first.id else f"{first.name}_{first.id}"
    label = first.folder or next(iter(folders), work[0] if len(work) == 1 else key)
    late = next((True for upload in uploads if upload.late), first.late)
    replies = map(first.system.feedback_name, sorted(uploads, key=_unfit_for_reply))
    feedback = next(filter(None, replies), "")
    return StudentWork(label, parts, first.name, first.id, late, key=key, feedback_name=feedback)


def _unfit_for_reply(upload: Upload) -> tuple[bool, bool]:
    """Return a sort key for choosing which of a student's uploads to name the feedback after.

    Source files come first, and then zips.
    """
    return not is_source(upload.file), not is_zip(upload.path)


def _parts(uploads: list[Upload]) -> list[Part]:
    """Return uploads as the parts of a submission, under the names that the student gave them.

    A suffix that the course system added is taken off, unless two files would then have one name.
    """
    wanted = Counter(name for one in uploads for name in {one.file, without_suffix(one)})
    return [
        Part(Name(plain if wanted[plain := without_suffix(one)] == 1 else one.file), one.path)
        for one in uploads
    ]


def _named(found: list[StudentWork], students: dict[str, Student]) -> list[StudentWork]:
    """Return the submissions, each with the name and id that `students` has for its key."""
    return [work._replace(**students.get(work.key, Student())._asdict()) for work in found]


def _with_gradescope_index(
    found: list[StudentWork], index: Path, warnings: list[str]
) -> list[StudentWork]:
    """Return the submissions with their students' names, read from Gradescope's index.

    A submission that the index lists but the download lacks is added, with that as its fault.
    """
    try:
        students = gradescope_students(index)
    except OSError as error:
        warnings.append(f"cannot read {index.name}, so rows have no names: {error.strerror}")
        return found
    absent = f"{index.name} lists it, but the download has no such folder"
    missing = students.keys() - {work.key for work in found}
    found = _named(
        found + [StudentWork(key, [], fault=absent, key=key) for key in missing], students
    )
    if nameless := sorted(work.key for work in found if not work.name):
        warnings.append(visible(f"{index.name} has no name for {listed(nameless)}"))
    return found


def _with_unique_labels(found: list[StudentWork]) -> list[StudentWork]:
    """Return the submissions in order of label and time. Labels that clash are made longer."""
    uses = Counter(work.label.casefold() for work in found)
    taken = Counter[str]()
    submissions = []
    for work in found:
        label = work.label if uses[work.label.casefold()] == 1 else work.key
        taken[label.casefold()] += 1
        suffix = f" ({taken[label.casefold()]})" if taken[label.casefold()] > 1 else ""
        submissions.append(work._replace(label=label + suffix))
    return sorted(submissions, key=lambda work: with_sortable_time(work.label))
