"""The files of a submission, and the text of those that are source."""

import posixpath
import re
from collections.abc import Iterable
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from pokercli.core.errors import LimitError, UsageError
from pokercli.core.wording import visible
from pokercli.text.lines import MIB, line_blocks

Name = PurePosixPath  # A file's path within its submission.
Files = dict[Name, Path]  # Where each file of a submission is on the disk.

_STRINGS = r'''"""(?s:.*?)"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*\''''
_NOT_CODE = re.compile(rf"//.*|/\*(?s:.*?)(?:\*/|\Z)|{_STRINGS}")


class Layout(NamedTuple):
    """The files among which a program is to be found."""

    files: Files
    named: tuple[Name, ...] = ()  # Those that the user named, which are always used.
    top: Name = Name()  # The folder whose name notes leave out.
    picked: tuple[Name, ...] = ()  # Those that --main matches.
    links: tuple[Name, ...] = ()  # Links that lead out of the submission, and are not followed.

    @property
    def chosen(self) -> tuple[Name, ...]:
        """The files that the user has put forward as the main, if any."""
        return self.picked or self.named

    def short(self, name: Name) -> str:
        """A file's name as notes give it."""
        return str(name.relative_to(self.top) if name.is_relative_to(self.top) else name)


class Note(NamedTuple):
    """A remark on a line of a submission, which changes no verdict."""

    file: str
    line: int
    text: str


def common_folder(names: Iterable[Name]) -> Name:
    """The deepest folder that holds all of some files."""
    return Name(posixpath.commonpath([name.parent for name in names] or [Name()]))


def read_source(path: Path) -> str:
    """A file's text. Bytes that are not UTF-8, such as an accent in Windows-1252, become U+FFFD."""
    try:
        with path.open("rb") as file:
            data = file.read(MIB + 1)
    except OSError as error:
        raise UsageError(f"cannot read {visible(str(path))}: {error.strerror}") from None
    if len(data) > MIB:
        raise LimitError(f"{visible(path.name)} is larger than the limit of 1 MiB")
    return b"".join(block for _, block in line_blocks([data])).decode("utf-8", "replace")


def code_in(text: str) -> str:
    """The text of Java, C or C++, with spaces in place of its comments and strings."""
    return _NOT_CODE.sub(lambda found: re.sub(".", " ", found[0]), text)


def words_in(text: str) -> set[str]:
    return set(re.findall(r"\w+", text))


def mentions_main(text: str) -> bool:
    """Whether a compiler is worth asking if this source has a main."""
    return bool(re.search(r"\bmain\s*\(", code_in(text)))
