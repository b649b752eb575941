"""The course systems, such as Moodle, and how each names the files that students hand in."""

import re
from collections.abc import Callable, Collection
from pathlib import Path
from typing import NamedTuple

from pokercli.core.wording import spelled_out

_LONGEST_NAME = 40  # Of a student, in the name of a file.
_SHORTEST_CANVAS_ID = 3  # Digits.

_Matches = Collection[re.Match[str]]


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

_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
# As in "Oct 3, 2026 904 PM" or "3 October 2026 21_04".
_BRIGHTSPACE_TIME = re.compile(
    rf"(?P<day_first>[0-9]+ )?(?P<month>{'|'.join(_MONTHS)})[a-z]*(?P<day> [0-9]+)?,? "
    r"(?P<year>[0-9]{4}) (?P<hour>[0-9]{1,2})[^0-9]?(?P<minute>[0-9]{2})\b\s?(?P<half>[AP]M)?"
)

# Of two that read a name alike, the more particular comes first.
SYSTEMS = [MOODLE, BLACKBOARD, BRIGHTSPACE, GRADESCOPE, ANONYMOUS_CANVAS, CANVAS]


def read_uploads(paths: list[Path]) -> list[Upload]:
    """Find which course system a download is from, and read the names that fit that system.

    A system puts a prefix before the student's own file name, which may look like any system's. So
    the system is the one that fits the most names, and a tie goes to the shortest prefixes.

    >>> (upload,) = read_uploads([Path("kim_LATE_1002_5003_Ann_7_assignsubmission_file_a.py")])
    >>> upload.name, upload.id, upload.late, upload.file
    ('kim', '1002', True, 'Ann_7_assignsubmission_file_a.py')
    """
    names = {path: path.name + "/" * path.is_dir() for path in paths}
    matches = {
        system: {path: match for path in paths if (match := _match(system, names[path]))}
        for system in SYSTEMS
    }
    if _is_blackboards_title(matches[CANVAS].values(), matches[BLACKBOARD].values()):
        del matches[CANVAS]

    def most_names_then_shortest(system: System) -> tuple[int, int]:
        return -len(matches[system]), sum(map(_length_of_prefix, matches[system].values()))

    system = min(matches, key=most_names_then_shortest)
    return [_upload(path, system, match) for path, match in matches[system].items()]


def is_students(name: str) -> bool:
    """Return whether some course system would give this name to a student's file or folder."""
    return any(_match(system, name + end) for system in SYSTEMS for end in ("", "/"))


def _match(system: System, name: str) -> re.Match[str] | None:
    # macOS keeps a file's attributes under its name, with ._ in front.
    return None if name.startswith("._") else system.pattern.fullmatch(name)


def _length_of_prefix(match: re.Match[str]) -> int:
    return match.start("file") if match.groupdict().get("file") else match.end()


def _is_blackboards_title(canvas: _Matches, blackboard: _Matches) -> bool:
    """Whether what seems to be one Canvas student, such as Etude_5, is a title in Blackboard.

    It is if the number is too short for a Canvas id, or if an attempt has both uploads and a
    *receipt*: the text file that Blackboard adds to each attempt.
    """
    ids = {match["id"] for match in canvas}
    if len(ids) != 1 or len(blackboard) < len(canvas):
        return False
    receipts = {match["key"] for match in blackboard if not match["file"]}
    has_receipt = any(match["file"] and match["key"] in receipts for match in blackboard)
    return has_receipt or len(ids.pop()) < _SHORTEST_CANVAS_ID


def _upload(path: Path, system: System, match: re.Match[str]) -> Upload:
    found, is_folder = match.groupdict(), match.string.endswith("/")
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


def without_suffix(upload: Upload) -> str:
    """Return a file's name without what its system may have added, such as the -1 of E1-1.java."""
    stem, dot, rest = upload.file.partition(".")
    return upload.system.suffix.sub("", stem) + dot + rest if upload.system.suffix else upload.file


def with_sortable_time(name: str) -> str:
    """Return a name with any time in Brightspace's English rewritten so that it sorts.

    >>> with_sortable_time("Ann Lee - Oct 3, 2026 904 PM")
    'Ann Lee - 2026-10-03 21:04'
    """

    def rewritten(time: re.Match[str]) -> str:
        month, day = _MONTHS.index(time["month"]) + 1, int(time["day"] or time["day_first"] or 0)
        hour = int(time["hour"])
        if time["half"]:
            hour = hour % 12 + (12 if time["half"] == "PM" else 0)
        return f"{time['year']}-{month:02}-{day:02} {hour:02}:{time['minute']}"

    return _BRIGHTSPACE_TIME.sub(rewritten, name)
