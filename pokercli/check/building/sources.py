"""A source file, read so that its code can be searched."""

import re
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from pokercli.core.errors import LimitError, UsageError
from pokercli.core.wording import visible
from pokercli.text.lines import MIB, line_blocks

Files = dict[PurePosixPath, Path]  # A submission: the name of each file in it, and where that is.

NAME = re.compile(r"[^\W\d]\w*")

_STRINGS = r'''"""(?s:.*?)"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*\''''
NOT_CODE_IN_C = re.compile(rf"//.*|/\*(?s:.*?)(?:\*/|\Z)|{_STRINGS}")
NOT_CODE_IN_PYTHON = re.compile(rf"#.*|'''(?s:.*?)'''|{_STRINGS}")


class SourceFile(NamedTuple):
    name: PurePosixPath
    text: str
    code: str  # The text, with spaces in place of comments and strings.

    def line_at(self, position: int) -> int:
        return self.code.count("\n", 0, position) + 1


class Main(NamedTuple):
    """Where a program starts: a file and, in Java, the full name of a class in it."""

    source: SourceFile
    name: str


def read_source(name: PurePosixPath, path: Path, not_code: re.Pattern[str]) -> SourceFile:
    """Bytes that are not UTF-8, as in an accent saved as Windows-1252, become U+FFFD."""
    try:
        with path.open("rb") as file:
            data = file.read(MIB + 1)
    except OSError as error:
        raise UsageError(f"cannot read {visible(str(name))}: {error.strerror}") from None
    if len(data) > MIB:
        raise LimitError(f"{visible(str(name))} is larger than the limit of 1 MiB")
    text = b"".join(block for _, block in line_blocks([data])).decode("utf-8", "replace")
    return SourceFile(name, text, not_code.sub(lambda found: re.sub(".", " ", found[0]), text))
