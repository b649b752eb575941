"""Where a class's sheet and feedback go, which must never be among a student's files."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from pokercli.check.classroom.submissions import StudentWork
from pokercli.check.submission.files import names_in
from pokercli.check.submission.ignored import SYSTEM_FILES
from pokercli.core.errors import UsageError
from pokercli.core.wording import visible

# How the files that we write begin. A spreadsheet may have saved the sheet again in its own way.
_SHEET = re.compile(rb'(?:\xef\xbb\xbf)?"?folder"?[,;\t]"?passed')
_FEEDBACK = re.compile(rb"program: |ok    |FAIL  |\?     ")


class Outputs(NamedTuple):
    """The paths of `--csv` and `--feedback`."""

    sheet: Path | None
    feedback: Path | None

    def feedback_file(self, submission: StudentWork) -> Path | None:
        return self.feedback and self.feedback / f"{submission.label}.txt"

    def is_ours(self, path: Path) -> bool:
        """Whether an earlier run wrote this file, or everything in this folder."""
        real, sheet, feedback = (one and _real(one) for one in (path, *self))
        assert real
        if not os.path.isdir(path):
            if real == sheet:
                return _begins_with(_SHEET, path)
            return real.parent == feedback and _begins_with(_FEEDBACK, path)
        holds_feedback = bool(feedback and feedback.is_relative_to(real))
        if not (holds_feedback or (sheet and sheet.is_relative_to(real) and sheet.exists())):
            return False
        names = [name for name in names_in(path) if name not in SYSTEM_FILES]
        return all(self.is_ours(path / name) for name in names)

    def refuse_overwriting(self, download: Path, submissions: list[StudentWork]) -> None:
        """Raise an error if anything would be written in a submission, or over a file beside it."""
        owners = {_real(path): one.label for one in submissions for _, path in one.parts}
        targets = [("--csv", self.sheet), ("--feedback", self.feedback)]
        targets += [("--feedback", self.feedback_file(one)) for one in submissions]
        for option, target in targets:
            if target and (danger := self._danger(_real(target), _real(download), owners)):
                cause = visible(f"{option} would write {target}, {danger}")
                raise UsageError(f"{cause}: choose another path")

    def _danger(self, target: Path, download: Path, owners: dict[Path, str]) -> str:
        for place in (target, *target.parents):
            if place in owners:
                return f"which is in the submission of {owners[place]}"
        has_content = os.path.isfile(target) and os.path.getsize(target) > 0
        if has_content and target.is_relative_to(download) and not self.is_ours(target):
            return "which is part of the class's download"
        return ""


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))


def _begins_with(start: re.Pattern[bytes], path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return bool(start.match(file.read(100)))
    except OSError:
        return False
