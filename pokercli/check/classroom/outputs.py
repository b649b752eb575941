"""A class's sheet and feedback, which appear whole, and never over a student's work."""

import csv
import os
import re
import shutil
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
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
        """Whether an earlier run wrote this file, or everything in this folder."""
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
        """The files that `--feedback` writes: one for each submission, or else one zip."""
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
                replace = Hint("to replace it, add {}", {"force": True})
                raise UsageError(f"{visible(str(file))} exists", hint=replace)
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
        """Raise the `OSError` that writing a file would, but change nothing."""
        if _is_stream(file):
            return
        if file.exists():
            file.open("ab").close()  # This fails while Excel has it open.
        folder = real_path(file).parent
        if self.feedback and real_path(self.feedback).is_relative_to(folder):  # We will make it.
            folder = next(one for one in (folder, *folder.parents) if os.path.lexists(one))
        TemporaryFile(dir=folder).close()


class Drafts:
    """The outputs while a class is being marked. They stay in `scratch` until `publish`."""

    def __init__(self, outputs: Outputs, scratch: Path, header: list[str]) -> None:
        self._outputs = outputs
        self._folder = scratch / "drafts"
        self._folder.mkdir()
        self._texts: dict[Path, StudentWork] = {}
        self._sheet = self._folder / "sheet"
        self._add_row(header)

    def add(self, submission: StudentWork, row: list[str], feedback: bytes) -> None:
        self._add_row(row)
        draft = self._folder / str(len(self._texts))
        with _writing(draft):
            draft.write_bytes(feedback)
        self._texts[draft] = submission

    def publish(self) -> None:
        """Copy every draft beside its place, and only then move them all in."""
        with ExitStack() as cleanup:
            staging: dict[Path, Path] = {}  # A temporary folder in each folder that we write to.
            ready = {}
            for file, draft in self._by_target().items():
                with _writing(file):
                    if _is_stream(file):
                        file.write_bytes(draft.read_bytes())
                        continue
                    folder = real_path(file).parent
                    if folder not in staging:
                        folder.mkdir(parents=True, exist_ok=True)
                        temporary = TemporaryDirectory(prefix=".poker-", dir=folder)
                        staging[folder] = Path(cleanup.enter_context(temporary))
                    ready[file] = shutil.copyfile(draft, staging[folder] / draft.name)
            for file, copy in ready.items():
                with _writing(file):
                    os.replace(copy, real_path(file))

    def _by_target(self) -> dict[Path, Path]:
        sheet, feedback, _ = self._outputs
        drafts = [self._zipped()] if feedback and is_zip(feedback) else list(self._texts)
        files = self._outputs.feedback_files(list(self._texts.values()))
        return dict(zip(files, drafts, strict=False)) | ({sheet: self._sheet} if sheet else {})

    def _zipped(self) -> Path:
        path = self._folder / "zip"
        with _writing(path), zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.comment = _ZIP_COMMENT
            for draft, submission in self._texts.items():
                archive.write(draft, submission.feedback_name or _file_name(submission.label))
        return path

    def _add_row(self, cells: list[str]) -> None:
        # Excel reads UTF-8 only after a byte-order mark.
        with _writing(self._sheet), self._sheet.open("a", encoding="utf-8-sig", newline="") as file:
            csv.writer(file).writerow(cells)


def _file_name(label: str) -> str:
    """The name of a submission's feedback. A long one is cut, and kept apart by a checksum."""
    data = spelled_out(label).encode()
    if len(data) <= _LONGEST_NAME:
        return f"{data.decode()}.txt"
    return f"{data[:_LONGEST_NAME].decode(errors='ignore')}-{zlib.crc32(data):08x}.txt"


def _has_content(path: Path) -> bool:
    return os.path.isfile(path) and os.path.getsize(path) > 0


def _is_stream(path: Path) -> bool:
    """Whether a path is a device or a pipe, such as /dev/stdout, which cannot be replaced."""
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
