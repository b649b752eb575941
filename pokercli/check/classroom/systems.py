"""The course systems, as records of how each names what a student hands in."""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from pokercli.check.classroom.gradescope import Student, submitters


class System(NamedTuple):
    """A course system. Its `pattern` matches a file's name, or a folder's with a / after it.

    The pattern's groups, all but the first optional, are:
    key: the part that all files of one submission share.
    name, id: the student's.
    file: the file's own name. Without it, a folder is the submission's top.
    folder: what to call the submission, in place of the name of its file or its key.
    upload: a number that is higher in the later of two uploads of one file.
    """

    pattern: re.Pattern[str]
    reupload: re.Pattern[str] | None = None  # What it adds to a name that it has seen before.
    receipt: str = ""  # What to call a file with no name of its own.
    index_file: str = ""  # A file of its own beside the submissions.
    read_index: Callable[[Iterable[str]], dict[str, list[Student]]] | None = None  # By key.


_MOODLE = System(
    re.compile(
        r"(?P<key>(?P<name>.*)_(?P<id>[0-9]+)_assignsubmission)_[a-z]+(?:_(?P<file>[^/]*))?/?"
    )
)
_BLACKBOARD = System(
    re.compile(
        r"(?P<key>.*?_(?P<name>(?P<id>[^_]+))_attempt_[0-9]{4}(?:-[0-9]{2}){5})"
        r"(?:\.txt|_(?P<file>[^/]+)/?)"
    ),
    receipt="receipt.txt",
)
_BRIGHTSPACE = System(
    re.compile(
        r"(?P<key>(?P<id>[0-9]+-[0-9]+) - (?P<name>.+?) - [^-]*?[0-9]{4}[^/]*?)"
        r"(?: - (?P<file>[^/]+))?/?"
    ),
    index_file="index.html",
)
_GRADESCOPE = System(
    re.compile(r"(?P<key>submission_[0-9]+)/"),
    index_file="submission_metadata.yml",
    read_index=submitters,
)
# After the student come the upload's number and its name, or else their text or link.
_CANVAS_FILE = r"_(?:(?P<upload>[0-9]{1,30})_|(?=(?:text|link)\.html$))(?P<file>[^/]+)"
_CANVAS_REUPLOAD = re.compile(
    r"(?<=[^.])(?:-[0-9]+)?(?:-[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})?(?=\.|$)"
)
_ANONYMOUS_CANVAS = System(
    re.compile(r"(?:LATE_)?(?P<name>anon)_(?P<key>(?P<id>[A-Za-z0-9]{5}))" + _CANVAS_FILE),
    reupload=_CANVAS_REUPLOAD,
)
_CANVAS = System(
    re.compile(
        # A group such as team_1 ends in a number that is too short to be a student's.
        r"(?P<name>[^_]+_[0-9]{1,2}(?=_[0-9]{3,}_[0-9]{3,}_)|(?P<folder>[^_]+)|.+?)"
        r"_(?:LATE_|late_)?(?P<key>(?P<id>[0-9]+))" + _CANVAS_FILE
    ),
    reupload=_CANVAS_REUPLOAD,
)

# The most particular come first.
SYSTEMS = [_MOODLE, _BLACKBOARD, _BRIGHTSPACE, _GRADESCOPE, _ANONYMOUS_CANVAS, _CANVAS]


class Upload(NamedTuple):
    """What the name of one file or folder in a download says."""

    system: System
    key: str
    name: str | None
    id: str | None
    file: str
    folder: str
    order: int


def read_upload(name: str, *, is_folder: bool) -> Upload | None:
    """What a name says, if it is in the form of a course system.

    >>> upload = read_upload("kimbo_LATE_1002_5003_E1-1.java", is_folder=False)
    >>> upload.name, upload.id, upload.file
    ('kimbo', '1002', 'E1.java')
    """
    if name.startswith("._"):
        return None  # macOS keeps a file's attributes under its name, with this in front.
    for system in SYSTEMS:
        if match := system.pattern.fullmatch(name + "/" * is_folder):
            found = match.groupdict()
            file = found.get("file") or ("" if is_folder else system.receipt or name)
            if system.reupload:
                stem, dot, suffixes = file.partition(".")
                file = system.reupload.sub("", stem) + dot + suffixes
            return Upload(
                system,
                match["key"],
                found.get("name"),
                found.get("id"),
                file if file.strip(". ") or is_folder else name,
                found.get("folder") or "",
                int(found.get("upload") or 0),
            )
    return None
