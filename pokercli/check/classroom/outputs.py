"""Writing a class's sheet and feedback: all at once at the end, and never over a student's work."""

import csv
import os
import re
import shutil
import sys
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from io import BytesIO, StringIO
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import NamedTuple

from pokercli.check.classroom.submissions import StudentWork
from pokercli.check.run.folders import real_path
from pokercli.check.submission.files import names_in
from pokercli.check.submission.ignored import SYSTEM_FILES
from pokercli.check.submission.zips import is_zip
from pokercli.core.errors import Hint, UsageError
from pokercli.core.wording import spelled_out, visible

# How the files that we write begin. A spreadsheet may have saved the sheet again in its own way.
_SHEET = re.compile(rb'(?:\xef\xbb\xbf)?"?folder"?[,;\t]"?passed')
_FEEDBACK = re.compile(rb"program: |ok    |FAIL  |\?     ")
_ZIP_COMMENT = b"Feedback from poker check"
_WORKBOOKS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods", ".numbers")
_LONGEST_NAME = 200  # Bytes. Most file systems allow 255.


class Outputs(NamedTuple):
    """The paths of `--csv` and `--feedback`, and whether to replace files that exist."""

    sheet: Path | None
    feedback: Path | None
    force: bool = False

    def is_ours(self, path: Path) -> bool:
        """Return whether an earlier run of `poker` wrote this file, or all in this folder."""
        real = real_path(path)
        sheet, feedback = (one and real_path(one) for one in (self.sheet, self.feedback))
        if os.path.isdir(path):
            written = [one for one in (sheet, feedback) if one and one.exists()]
            if not any(one.is_relative_to(real) for one in written):
                return False
            names = [name for name in names_in(path) if name not in SYSTEM_FILES]
            return all(self.is_ours(path / name) for name in names)
        if real == feedback:
            return _is_zip_of_feedback(path)
        if real == sheet or path.suffix.lower() == ".csv":
            return _begins_with(_SHEET, path)
        return real.parent == feedback and _begins_with(_FEEDBACK, path)

    def feedback_files(self, submissions: list[StudentWork]) -> list[Path]:
        """Return the files that `--feedback` writes: one for each submission, or one zip."""
        if not self.feedback:
            return []
        if is_zip(self.feedback):
            return [self.feedback]
        return [self.feedback / _file_name(one.label) for one in submissions]

    def check(self, download: Path, submissions: list[StudentWork]) -> None:
        """Raise an error if writing the outputs would harm a file, or would fail."""
        if self.sheet and self.sheet.suffix.lower() in _WORKBOOKS:
            fix = f"name it {self.sheet.with_suffix('.csv')}, which a spreadsheet opens"
            raise UsageError(visible(f"--csv writes text, and not a workbook: {fix}"))
        owners = {real_path(path): one.label for one in submissions for _, path in one.parts}
        feedback = self.feedback_files(submissions)
        targets = [("--csv", self.sheet), ("--feedback", self.feedback)]
        for option, target in [*targets, *(("--feedback", file) for file in feedback)]:
            if target and (danger := self._danger(real_path(target), real_path(download), owners)):
                cause = visible(f"{option} would write {target}, {danger}")
                raise UsageError(f"{cause}: choose another path")
        taken = {real_path(path) for path in [self.feedback, *feedback] if path}
        if self.sheet and real_path(self.sheet) in taken:
            raise UsageError("--csv and --feedback would write the same file: choose another path")
        for file in [*filter(None, [self.sheet]), *feedback]:
            if _has_content(file) and not self.force:
                hint = Hint("choose another name, or add {} to replace all of it", {"force": True})
                raise UsageError(f"{visible(str(file))} exists", hint=hint)
            with _writing(file):
                self._try_writing(file)

    def _danger(self, target: Path, download: Path, owners: dict[Path, str]) -> str:
        for place in (target, *target.parents):
            if place in owners:
                return f"which is in the submission of {owners[place]}"
        if _has_content(target) and target.is_relative_to(download) and not self.is_ours(target):
            return "which is part of the class's download"
        return ""

    def _try_writing(self, file: Path) -> None:
        """Test that a file can be written, without changing it. If not, raise `OSError`."""
        if _is_stream(file):
            return
        if file.exists():
            file.open("ab").close()  # This fails while Excel has it open.
        folder = real_path(file).parent
        if self.feedback and real_path(self.feedback).is_relative_to(folder):  # We will make it.
            folder = next(one for one in (folder, *folder.parents) if os.path.lexists(one))
        TemporaryFile(dir=folder).close()


class Drafts:
    """The outputs of a class that is being marked. They stay in memory until `publish`.

    So a program that fills the disk for a moment cannot cost us the sheet.
    """

    def __init__(self, outputs: Outputs, header: list[str]) -> None:
        self._outputs = outputs
        self._rows = [header]
        self._submissions: list[StudentWork] = []
        self._texts: list[bytes] = []

    def add(self, submission: StudentWork, row: list[str], feedback: str) -> None:
        self._rows.append(row)
        self._submissions.append(submission)
        self._texts.append(feedback.encode("utf-8", "surrogateescape"))

    def publish(self) -> None:
        """Write every output to a temporary file first, and then move them all into place."""
        with ExitStack() as cleanup:
            staging: dict[Path, Path] = {}  # A temporary folder in each folder that we write to.
            ready: dict[Path, Path] = {}
            for file, data in self._contents().items():
                with _writing(file):
                    if _is_stream(file):
                        file.write_bytes(data)
                        continue
                    folder = real_path(file).parent
                    if folder not in staging:
                        folder.mkdir(parents=True, exist_ok=True)
                        temporary = TemporaryDirectory(prefix=".poker-", dir=folder)
                        staging[folder] = Path(cleanup.enter_context(temporary))
                    ready[file] = staging[folder] / str(len(ready))
                    ready[file].write_bytes(data)
                    if file.exists():
                        _copy_permissions(file, ready[file])
            for file, copy in ready.items():
                with _writing(file):
                    os.replace(copy, real_path(file))

    def _contents(self) -> dict[Path, bytes]:
        """Return the bytes of each file that is to be written."""
        sheet, feedback, _ = self._outputs
        contents: dict[Path, bytes] = {}
        if feedback:
            texts = [self._zip_of_feedback()] if is_zip(feedback) else self._texts
            contents |= zip(self._outputs.feedback_files(self._submissions), texts, strict=True)
        if sheet:
            csv.writer(table := StringIO()).writerows(self._rows)
            # Excel reads UTF-8 only after a byte-order mark.
            contents[sheet] = table.getvalue().encode("utf-8-sig")
        return contents

    def _zip_of_feedback(self) -> bytes:
        files = []
        for submission, text in zip(self._submissions, self._texts, strict=True):
            name = submission.feedback_name or _file_name(submission.label)
            is_zipped = name.endswith(".zip")
            files.append((name, _zipped([("feedback.txt", text)]) if is_zipped else text))
        return _zipped(files)


def _copy_permissions(old: Path, new: Path) -> None:
    """Give a file the permissions of one that it replaces and, where we may, its owners."""
    if sys.platform != "win32":
        # The group goes first and by itself, as only root may change the user.
        with suppress(OSError):
            os.chown(new, -1, old.stat().st_gid)
            os.chown(new, old.stat().st_uid, -1)
    shutil.copymode(old, new)


def _zipped(files: list[tuple[str, bytes]]) -> bytes:
    with zipfile.ZipFile(data := BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.comment = _ZIP_COMMENT
        for name, content in files:
            archive.writestr(name, content)
    return data.getvalue()


def _file_name(label: str) -> str:
    """Return the name of a feedback file. A long name is cut, and gets a checksum to be unique."""
    data = spelled_out(label).encode()
    if len(data) <= _LONGEST_NAME:
        return f"{data.decode()}.txt"
    return f"{data[:_LONGEST_NAME].decode(errors='ignore')}-{zlib.crc32(data):08x}.txt"


def _has_content(path: Path) -> bool:
    return os.path.isfile(path) and os.path.getsize(path) > 0


def _is_stream(path: Path) -> bool:
    """Return whether a path is a device or a pipe, such as /dev/stdout, and not a plain file."""
    return path.is_char_device() or path.is_fifo()


def _is_zip_of_feedback(path: Path) -> bool:
    with suppress(OSError, zipfile.BadZipFile), zipfile.ZipFile(path) as archive:
        return archive.comment == _ZIP_COMMENT
    return False


def _begins_with(start: re.Pattern[bytes], path: Path) -> bool:
    with suppress(OSError), path.open("rb") as file:
        return bool(start.match(file.read(100)))
    return False


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UsageError(f"cannot write {visible(str(path))}: {error.strerror}") from None
