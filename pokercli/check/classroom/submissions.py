"""Telling one student's work from another's, among the files and folders of a download."""

from collections import Counter
from pathlib import Path
from typing import NamedTuple

from pokercli.check.classroom.gradescope import Student
from pokercli.check.classroom.systems import System, Upload, read_upload
from pokercli.check.model import Name
from pokercli.check.submission.files import Part, entries
from pokercli.check.submission.ignored import SYSTEM_FILES, VENV_MARK, is_ignored
from pokercli.check.submission.source import language_of
from pokercli.check.submission.zips import archive_stem
from pokercli.core.wording import listed, visible


class Entry(NamedTuple):
    """One row of a class. `parts` are its files and folders; a `fault` keeps it from a mark."""

    label: str  # What its row and its feedback are called. No two are the same.
    parts: list[Part]
    name: str | None = None
    id: str | None = None
    fault: str = ""

    @property
    def folder(self) -> Path | None:
        """The submission's own folder, if it has one."""
        return next((path for name, path in self.parts if name == Name()), None)


class Class(NamedTuple):
    """What is in a download."""

    submissions: list[Entry]
    strays: list[Path]  # The files and folders that are nobody's.
    warnings: list[str]


class _Labelled(NamedTuple):
    """A submission, with the label to fall back on if another has the same."""

    submission: Entry
    longer_label: str


def sort_out(paths: list[Path]) -> Class:
    """The submissions among the files and folders that lie side by side in a download."""
    groups: dict[tuple[System, str, str | None], list[tuple[Upload, Path]]] = {}
    found, strays = [], []
    warnings: list[str] = []
    for path in paths:
        if upload := read_upload(path.name, is_folder=path.is_dir()):
            groups.setdefault((upload.system, upload.key, upload.name), []).append((upload, path))
        elif label := _plain_label(path):
            part = Part(Name("" if path.is_dir() else path.name), path)
            found.append(_Labelled(Entry(label, [part]), path.name))
        elif path.name not in SYSTEM_FILES and not path.name.startswith("._"):
            strays.append(path)
    for system in dict.fromkeys(system for system, _, _ in groups):
        own = []
        for uploads in (uploads for key, uploads in groups.items() if key[0] == system):
            latest = _latest(uploads)
            strays += [path for upload, path in uploads if (upload, path) not in latest]
            own.append(_from_uploads(latest))
        index = paths[0].parent / system.index_file
        strays = [path for path in strays if path != index]
        if system.read_index:
            own, warning = _with_students(own, system, index)
            warnings += filter(None, [warning])
        found += own
    return Class(_with_unique_labels(found), sorted(strays), warnings)


def _plain_label(path: Path) -> str:
    """What to call a folder, an archive or a source file as a submission; nothing for the rest."""
    if is_ignored(path.name, ()):
        return ""
    if path.is_dir():
        is_only_a_venv = (path / VENV_MARK).exists() and not entries(path)
        return "" if is_only_a_venv else path.name
    return path.stem if language_of(path.name) else archive_stem(path.name)


def _latest(uploads: list[tuple[Upload, Path]]) -> list[tuple[Upload, Path]]:
    """One student's uploads, without any file that a later one of its name replaces."""
    in_order = sorted(uploads, key=lambda one: one[0].order)
    return list({upload.file or path: (upload, path) for upload, path in in_order}.values())


def _from_uploads(uploads: list[tuple[Upload, Path]]) -> _Labelled:
    first, _ = uploads[0]
    parts = [Part(Name(upload.file), path) for upload, path in uploads]
    folders = [path.name for name, path in parts if name == Name()]
    # A lone source file or zip lends its name to the row, as it does outside any system.
    work = [path.stem for name, path in parts if language_of(name.name) or name.suffix == ".zip"]
    longer = first.key if first.key != first.id else f"{first.name}_{first.id}"
    label = first.folder or next(iter(folders), work[0] if len(work) == 1 else longer)
    return _Labelled(Entry(label, parts, first.name, first.id), longer)


def _with_students(
    found: list[_Labelled], system: System, index: Path
) -> tuple[list[_Labelled], str]:
    """The submissions with the names in a system's index, and a warning if some are missing."""
    assert system.read_index
    try:
        with index.open(encoding="utf-8-sig", errors="replace") as lines:
            students = system.read_index(lines)
    except OSError as error:
        return found, f"cannot read {system.index_file}, so rows have no names: {error.strerror}"
    by_key = {longer: submission for submission, longer in found}
    absent = f"{system.index_file} lists it, but the download has no such folder"
    by_key |= {key: Entry(key, [], fault=absent) for key in students if key not in by_key}
    named = [
        _Labelled(_named(submission, students.get(key, [])), key)
        for key, submission in by_key.items()
    ]
    nameless = [key for submission, key in named if not submission.name]
    return named, visible(
        f"{system.index_file} has no name for {listed(nameless)}"
    ) if nameless else ""


def _named(submission: Entry, students: list[Student]) -> Entry:
    names, ids = (
        ", ".join(student[key] for student in students if student.get(key))
        for key in ("name", "sid")
    )
    return submission._replace(name=names or None, id=ids or None)


def _with_unique_labels(found: list[_Labelled]) -> list[Entry]:
    """The submissions in order of their labels, which differ even where letter case is ignored."""
    uses = Counter(submission.label.casefold() for submission, _ in found)
    taken = Counter[str]()
    submissions = []
    for submission, longer in found:
        label = submission.label if uses[submission.label.casefold()] == 1 else longer
        taken[label] += 1
        suffix = f" ({taken[label]})" if taken[label] > 1 else ""
        submissions.append(submission._replace(label=label + suffix))
    return sorted(submissions, key=lambda one: one.label)
