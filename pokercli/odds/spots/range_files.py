"""Reading a range from a file, such as @btn.txt.

A file that is named in input data, and not on the command line, is read with extra limits.
"""

import os
import re
from dataclasses import dataclass
from pathlib import Path

from pokercli.core.errors import LimitError, NotationError, PokerError, UsageError
from pokercli.core.games import Game
from pokercli.core.packing import Packed
from pokercli.core.wording import NOT_UTF8, has_stray_bytes
from pokercli.odds.spots.ranges import parse_weights, shortened
from pokercli.text.lines import MIB, line_blocks, refusing_zip

_LONGEST_PATH = 100


@dataclass(frozen=True)
class RangeFile:
    """A file with a range in it.

    `is_named_by_data` means that the name came from input data, such as a row of a table, which a
    stranger may have written. The file must then be a regular file in or below the current folder,
    and no error quotes its contents.
    """

    name: str
    is_named_by_data: bool = False

    @property
    def label(self) -> str:
        return f"@{self.name}"

    def weights(self, game: Game) -> dict[Packed, int]:
        try:
            return self._parse(self._text(), game)
        except PokerError as error:
            place = shortened(self.label, _LONGEST_PATH) + (f":{error.line}" if error.line else "")
            error.subjects, error.line = (place, *error.subjects), None
            raise

    def _parse(self, text: str, game: Game) -> dict[Packed, int]:
        try:
            return parse_weights(text, game)
        except PokerError as error:
            if not self.is_named_by_data:
                raise
            reason = "this is not a range: for the reason, give the file as an argument"
            raise UsageError(reason, line=error.line) from None

    def _text(self) -> str:
        """Return the file's text, without its comments."""
        data = self.read_bytes()
        if len(data) > MIB:
            raise LimitError("the file is larger than the limit of 1 MiB")
        blocks = line_blocks(refusing_zip(iter([data])))
        whole = b"".join(block for _, block in blocks).decode("utf-8", "surrogateescape")
        text = re.sub("#.*|\ufeff", "", whole)
        if "#" in whole and not text.strip():
            reason = "the file has only comments: all that follows a # on its line is one"
            raise NotationError(reason)
        for number, line in enumerate(text.split("\n"), 1):
            if has_stray_bytes(line):
                raise NotationError(NOT_UTF8, line=number)
        return text

    def read_bytes(self) -> bytes:
        """Return the file's bytes, or enough of them to show that it is too large."""
        try:
            path = os.path.expanduser(self.name)
            if self.is_named_by_data:
                _require_file_in_current_folder(path)
            with open(path, "rb") as file:
                return file.read(MIB + 1)
        except PokerError:
            raise
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", error)
            fix = "put a range file's name after the @"
            raise UsageError(f"cannot read the file: {cause}; {fix}") from None


def file_or_text(text: str, *, is_data: bool = False) -> RangeFile | str:
    """Return the file that text such as @btn.txt names, or else the text itself.

    `is_data` says that the text came from a file or a table, and not from the command line.
    """
    word = text.strip()
    return RangeFile(word[1:], is_data) if word.startswith("@") else text


def _require_file_in_current_folder(name: str) -> None:
    here = Path.cwd()
    # On Windows, merely to resolve \\host\share would call that host.
    is_on_this_drive = Path(os.path.abspath(name)).drive.casefold() == here.drive.casefold()
    if not (is_on_this_drive and Path(os.path.realpath(name)).is_relative_to(here.resolve())):
        raise UsageError("a line or a row may name only a file in or below the current folder")
    if os.path.exists(name) and not os.path.isfile(name):
        raise UsageError("a line or a row may name only a regular file")
