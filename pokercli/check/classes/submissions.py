"""Telling one student's work from another's, in a folder or a zip."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from pokercli.check.building.archives import is_zip, unpack
from pokercli.check.building.gathering import entries
from pokercli.check.building.languages import language_of
from pokercli.check.building.sources import Files

# The student, their number, the upload's number, and the file's name; a second try adds -1.
_CANVAS = re.compile(r"([^_]+)_(?:LATE_|late_)?([0-9]+)_([0-9]{1,30})_(.+?)(?:-[0-9]+)?(\.\w+)?")
_MOODLE = "_assignsubmission_"
_LONGEST_NAME = 50
_WHOLE = PurePosixPath()


class Submission(NamedTuple):
    """`parts` are its files, folders and zips. A `fault` keeps it from being marked."""

    name: str
    parts: Files
    fault: str = ""

    @property
    def folder(self) -> Path | None:
        """Where it is, if it is one folder."""
        return self.parts.get(_WHOLE)


class Class(NamedTuple):
    submissions: list[Submission]
    strays: list[str]  # The names of the files that are nobody's.


def read_class(path: Path, scratch: Path, ours: Collection[Path] = ()) -> Class:
    """The submissions in a folder, or in a zip, which is unpacked. We write `ours` ourselves."""
    if not is_zip(path):
        own = set(map(os.path.realpath, ours))
        return _sorted_out([one for one in entries(path) if os.path.realpath(one) not in own])
    unpacked = scratch / "class"
    left_out = unpack(path, unpacked)
    found = entries(unpacked)
    if len(found) == 1 and found[0].is_dir() and _MOODLE not in found[0].name:
        found = entries(found[0])  # It is a zip of the class's folder.
    submissions, strays = _sorted_out(found)
    for name, fault in left_out.items():
        owners = [at for at, one in enumerate(submissions) if _holds(one, unpacked / name)]
        if owners:
            submissions[owners[0]] = submissions[owners[0]]._replace(fault=fault)
        elif "__MACOSX" not in name:
            # Its name is made fit for a file of feedback, and unlike any student's.
            harmless = re.sub(r"[^\w.]", "_", name)[-_LONGEST_NAME:]
            submissions.append(Submission(f"left-out-{harmless}", {}, fault))
    return Class(submissions, strays)


def _holds(submission: Submission, path: Path) -> bool:
    return any(map(path.is_relative_to, submission.parts.values()))


def _sorted_out(found: list[Path]) -> Class:
    named = list(_named_submissions(found))
    uses = Counter(submission.name.casefold() for submission, _ in named)
    submissions = [
        one if uses[one.name.casefold()] == 1 else one._replace(name=longer)
        for one, longer in named
    ]
    taken = {path for submission in submissions for path in submission.parts.values()}
    strays = [path.name for path in found if path not in taken]
    return Class(sorted(submissions, key=lambda one: one.name), strays)


def _named_submissions(found: list[Path]) -> Iterator[tuple[Submission, str]]:
    """Each under its short name, and with a longer one in case another has that too."""
    uploads = defaultdict(list)
    for path in found:
        if path.is_dir():
            yield Submission(path.name, {_WHOLE: path}), path.name
        elif upload := _CANVAS.fullmatch(path.name):
            student, number, order, stem, suffix = upload.groups("")
            uploads[student, number].append((int(order), PurePosixPath(stem + suffix), path))
        elif is_zip(path) or language_of(path.name):
            yield Submission(path.stem, {PurePosixPath(path.name): path}), path.name
    for (student, number), files in uploads.items():
        # Of two tries at a file, the later counts.
        parts = {name: path for _, name, path in sorted(files)}
        yield Submission(student, parts), f"{student}_{number}"
