"""The students in Gradescope's `submission_metadata.yml`, of which only two keys are read."""

import codecs
import re
from collections.abc import Iterable, Iterator
from itertools import takewhile

_SUBMISSION = re.compile(r"""['"]?(submission_[0-9]+)['"]?:""")
_KEY = re.compile(r"(?P<lead> *(?:- +)?):(?P<key>\w+):(?: +(?P<value>.*))?")
_TAG = re.compile(r"^[!&]\S* +")
_NOTHING = ("", "~", "null")
_UNREAD = ("*", "|", ">", "[", "{", "!")  # Aliases, blocks and the like.

Student = dict[str, str]  # With the keys "name" and "sid", where the file has them.


def submitters(lines: Iterable[str]) -> dict[str, list[Student]]:
    """Who handed in each submission, by the name of its folder.

    >>> submitters(["submission_9:", "  :submitters:", "  - :name: Bo", "    :sid: '7'"])
    {'submission_9': [{'name': 'Bo', 'sid': '7'}]}
    """
    return {folder: _students(section) for folder, section in _sections(lines)}


def _sections(lines: Iterable[str]) -> Iterator[tuple[str, list[str]]]:
    """Each submission's name, with the indented lines under it."""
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


def _students(section: list[str]) -> list[Student]:
    """The students who handed in a submission, from its lines of the metadata.

    Its history and its results, further in, have names too, which are left out.
    """
    heading = " " * _indent(section[0]) + ":submitters:" if section else ""
    start = next((at + 1 for at, line in enumerate(section) if line.startswith(heading)), None)
    if start is None:
        return []
    depth = _indent(heading)
    items = list(takewhile(lambda line: line[depth : depth + 1] in " -", section[start:]))
    students: list[Student] = []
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
    """The text that a value in YAML stands for, or nothing if we do not read its form."""
    text = _TAG.sub("", text)
    if len(text) > 1 and text[0] == text[-1] == "'":
        return text[1:-1].replace("''", "'")
    if len(text) > 1 and text[0] == text[-1] == '"':
        escaped = text[1:-1].encode("ascii", "backslashreplace")
        return codecs.decode(escaped, "unicode_escape", "replace")
    return "" if text in _NOTHING or text.startswith(_UNREAD) else text


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))
