"""The course systems, such as Moodle, and how each names the files that students hand in."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from pokercli.core.wording import spelled_out

_LONGEST_NAME = 40  # Of a student, in the name of a file.


class System(NamedTuple):
    """A course system. Its `pattern` matches a file's name, or a folder's with a / after it.

    The pattern's groups, all but the first optional, are:
    key: the part that all files of one submission share.
    name, id: the student's.
    late: empty for work that was on time.
    file: the name that the student gave the file. A folder with none holds the whole submission.
    folder: what to call the submission, in place of the name of its file or its key.
    upload: the system's number for the file.
    """

    pattern: re.Pattern[str]
    suffix: re.Pattern[str] | None = None  # What it adds to a name that it has seen before.
    receipt: str = ""  # What to call a file with no name of its own.
    index_file: str = ""  # A file of its own beside the submissions.
    # The name under which it takes back a student's feedback, if it does.
    feedback_name: Callable[["Upload"], str] = lambda upload: ""


class Upload(NamedTuple):
    """One file or folder in a download, with the student and the other facts in its name."""

    path: Path
    system: System
    key: str
    name: str | None
    id: str | None
    late: bool | None
    file: str
    folder: str
    number: str


def _moodle_feedback(upload: Upload) -> str:
    # Moodle splits the name at each _, and skips one that starts with . or ~.
    name = (
        spelled_out(upload.name or "").replace("_", " ").lstrip(". ~")[:_LONGEST_NAME] or "Student"
    )
    return f"{name}_{upload.id}_assignsubmission_file_feedback.txt"


def _canvas_feedback(upload: Upload) -> str:
    # Canvas takes the first two parts that are all digits for the user and one of their uploads.
    name = spelled_out(upload.name or "").replace("_", "")[:_LONGEST_NAME]
    name = f"student{name}" if name.isdigit() else name
    # It shows a reply under the name of that upload, so a reply to a zip has to be a zip.
    suffix = ".zip" if upload.file.lower().endswith(".zip") else ".txt"
    return upload.number and f"{name}_{upload.id}_{upload.number}_feedback{suffix}"


MOODLE = System(
    re.compile(
        # The first id counts, as the student's own file may have a name from an earlier download.
        r"(?P<key>(?P<name>.*?)_(?P<id>[0-9]+)_assignsubmission)_[a-z]+(?:_(?P<file>[^/]*))?/?"
    ),
    feedback_name=_moodle_feedback,
)
# Its title and its user names may both have a _, so `students.py` tells them apart.
BLACKBOARD = System(
    re.compile(
        # Before the time comes the word "attempt", in the course's language.
        r"(?P<key>.*?_.+?_[^\W\d_][^_]*_[0-9]{4}(?:-[0-9]{2}){5})(?:\.txt|_(?P<file>[^/]+)/?)"
    ),
    receipt="receipt.txt",
)
BRIGHTSPACE = System(
    re.compile(
        # Some schools put a student's number before the name.
        r"(?P<key>(?P<id>[0-9]+-[0-9]+) - (?:\w*[0-9]\w* - )?(?P<name>.+?) ?- [^-]*?[0-9]{4}[^/]*?)"
        r"(?: - (?P<file>[^/]+))?/?"
    ),
    index_file="index.html",
)
GRADESCOPE = System(
    re.compile(r"(?P<key>submission_[0-9]+)/"), index_file="submission_metadata.yml"
)
# After the student come the upload's number and its name, or else their text or link.
_CANVAS_FILE = r"_(?:(?P<upload>[0-9]{1,30})_|(?=(?:text|link)\.html$))(?P<file>[^/]+)"
_CANVAS_SUFFIX = re.compile(
    r"(?<=[^.])(?:-[0-9]+)?(?:-[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})?(?=\.|$)"
)
ANONYMOUS_CANVAS = System(
    re.compile(r"(?P<late>LATE_|)(?P<name>anon)_(?P<key>(?P<id>[A-Za-z0-9]{5}))" + _CANVAS_FILE),
    suffix=_CANVAS_SUFFIX,
    feedback_name=_canvas_feedback,
)
CANVAS = System(
    re.compile(
        # A group such as team_1 ends in a number that is too short to be a student's.
        r"(?P<name>[^_]+_[0-9]{1,2}(?=_[0-9]{3,}_[0-9]{3,}_)|(?P<folder>[^_]+)|.+?)"
        r"_(?P<late>LATE_|late_|)(?P<key>(?P<id>[0-9]+))" + _CANVAS_FILE
    ),
    suffix=_CANVAS_SUFFIX,
    feedback_name=_canvas_feedback,
)

# The most particular come first.
SYSTEMS = [MOODLE, BLACKBOARD, BRIGHTSPACE, GRADESCOPE, ANONYMOUS_CANVAS, CANVAS]


def read_upload(path: Path, *, is_folder: bool) -> Upload | None:
    """Return the facts in the name of a file or a folder, or None if no system would give it.

    >>> upload = read_upload(Path("kimbo_LATE_1002_5003_E1-1.java"), is_folder=False)
    >>> upload.name, upload.id, upload.late, upload.file
    ('kimbo', '1002', True, 'E1-1.java')
    """
    if path.name.startswith("._"):
        return None  # macOS keeps a file's attributes under its name, with this in front.
    for system in SYSTEMS:
        if match := system.pattern.fullmatch(path.name + "/" * is_folder):
            found = match.groupdict()
            file = found.get("file") or ("" if is_folder else system.receipt or path.name)
            return Upload(
                path,
                system,
                match["key"],
                found.get("name"),
                found.get("id"),
                late=bool(found["late"]) if "late" in found else None,
                file=file if file.strip(". ") or is_folder else path.name,
                folder=found.get("folder") or "",
                number=found.get("upload") or "",
            )
    return None


def without_suffix(upload: Upload) -> str:
    """Return a file's name without what its system may have added, such as the -1 of E1-1.java."""
    stem, dot, rest = upload.file.partition(".")
    return upload.system.suffix.sub("", stem) + dot + rest if upload.system.suffix else upload.file
