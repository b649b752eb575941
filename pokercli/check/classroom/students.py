"""Finding students' names and ids in Blackboard's receipts and in Gradescope's index file."""

import codecs
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from pokercli.check.classroom.systems import BLACKBOARD, Upload

_RECEIPT = re.compile(r"[^:]*: *(?P<name>.*) \((?P<id>[^()]+)\)\s*")
_LONGEST_RECEIPT_LINE = 1000
_SUBMISSION = re.compile(r"""['"]?(submission_[0-9]+)['"]?:""")
_KEY = re.compile(r"(?P<lead> *(?:- +)?):(?P<key>\w+):(?: +(?P<value>.*))?")
_TAG = re.compile(r"^[!&]\S* +")
_NOTHING = ("", "~", "null")
_UNREAD = ("*", "|", ">", "[", "{", "!")  # Aliases, blocks and the like.

_Submitter = dict[str, str]  # With the keys "name" and "sid", where Gradescope's index has them.


class Student(NamedTuple):
    """A student's name and id. For a group, each is a list that is joined by commas."""

    name: str | None = None
    id: str | None = None


def blackboard_students(groups: list[list[Upload]]) -> dict[str, Student]:
    """Return the student of each Blackboard submission, by the submission's key.

    A key is the assignment's title, a user name and a time. The user name is read from the receipt
    or, without one, is what follows the title.
    """
    heads = {group[0].key: group[0].key.rsplit("_", 2)[0] for group in groups}
    students = {}
    for upload in (upload for group in groups for upload in group):
        student = _in_receipt(upload.path) if upload.file == BLACKBOARD.receipt else None
        if student and heads[upload.key].endswith(f"_{student.id}"):
            students[upload.key] = student
    titles = [heads[key].removesuffix(student.id or "") for key, student in students.items()]
    shared = _shared_title(titles or list(heads.values()))
    for key, head in heads.items():
        user = (
            head.removeprefix(shared)
            if shared and head.startswith(shared)
            else head.partition("_")[2]
        )
        students.setdefault(key, Student(user, user))
    return students


def _in_receipt(path: Path) -> Student | None:
    """Return the student in a receipt's first line, such as "Name: Ann Lee (a_lee)"."""
    with suppress(OSError), path.open(encoding="utf-8-sig", errors="replace") as receipt:
        if found := _RECEIPT.fullmatch(receipt.readline(_LONGEST_RECEIPT_LINE)):
            return Student(found["name"], found["id"])
    return None


def _shared_title(names: list[str]) -> str:
    """Return the longest start that all of some names share and that ends in a _."""
    columns = zip(*(name.split("_")[:-1] for name in names), strict=False)
    return "".join(f"{same[0]}_" for same in takewhile(lambda parts: len(set(parts)) == 1, columns))


def gradescope_students(index: Path) -> dict[str, Student]:
    """Read `submission_metadata.yml`, and return the student or group of each folder."""

    def joined(group: list[_Submitter], key: str) -> str | None:
        return ", ".join(one[key] for one in group if one.get(key)) or None

    with index.open(encoding="utf-8-sig", errors="replace") as lines:
        groups = submitters(lines).items()
    return {folder: Student(joined(one, "name"), joined(one, "sid")) for folder, one in groups}


def submitters(lines: Iterable[str]) -> dict[str, list[_Submitter]]:
    """Return the name and id of each student of each submission, from Gradescope's index.

    >>> submitters(["submission_9:", "  :submitters:", "  - :name: Bo", "    :sid: '7'"])
    {'submission_9': [{'name': 'Bo', 'sid': '7'}]}
    """
    return {folder: _students(section) for folder, section in _sections(lines)}


def _sections(lines: Iterable[str]) -> Iterator[tuple[str, list[str]]]:
    """Yield the name of each submission in Gradescope's index, with the indented lines below."""
    folder, section = "", list[str]()
    for line in filter(None, map(str.rstrip, lines)):
        if line[0] == " ":
            section.append(line)
        elif line[0] != "#":
            if folder:
                yield folder, section
            heading = _SUBMISSION.match(line)
            folder, section = heading[1] if heading else "", []
    if folder:
        yield folder, section


def _students(section: list[str]) -> list[_Submitter]:
    """Return the students who handed in a submission, from its lines of Gradescope's index.

    Its history and its results, further in, have names too, which are left out.
    """
    heading = " " * _indent(section[0]) + ":submitters:" if section else ""
    start = next((at + 1 for at, line in enumerate(section) if line.startswith(heading)), None)
    if start is None:
        return []
    depth = _indent(heading)
    items = list(takewhile(lambda line: line[depth : depth + 1] in " -", section[start:]))
    students: list[_Submitter] = []
    for at, line in enumerate(items):
        if line.lstrip().startswith("-") and _indent(line) == _indent(items[0]):
            students.append({})
        entry = _KEY.fullmatch(line)
        if students and entry and entry["key"] in ("name", "sid"):
            # A long value goes on in lines that are indented further.
            key_depth = len(entry["lead"])
            rest = takewhile(lambda more: _indent(more) > key_depth, items[at + 1 :])  # noqa: B023
            value = " ".join([entry["value"] or "", *map(str.strip, rest)])
            students[-1].setdefault(entry["key"], _scalar(value.strip()))
    return students


def _scalar(text: str) -> str:
    """Return the text of a value in YAML, or nothing if it is in a form that we cannot read."""
    text = _TAG.sub("", text)
    if len(text) > 1 and text[0] == text[-1] == "'":
        return text[1:-1].replace("''", "'")
    if len(text) > 1 and text[0] == text[-1] == '"':
        escaped = text[1:-1].encode("ascii", "backslashreplace")
        return codecs.decode(escaped, "unicode_escape", "replace")
    return "" if text in _NOTHING or text.startswith(_UNREAD) else text


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))
