"""Finding the files of one submission."""

import os
from collections.abc import Iterator
from itertools import islice
from pathlib import Path, PurePosixPath
from tempfile import mkdtemp

from pokercli.check.building import java
from pokercli.check.building.archives import MOST_FILES, is_zip, unpack
from pokercli.check.building.languages import JAVA, language_of
from pokercli.check.building.sources import NAME, Files, read_source
from pokercli.core.errors import LimitError, UsageError
from pokercli.core.wording import visible

_ZIPS_WITHIN_ZIPS = 2


def entries(folder: Path) -> list[Path]:
    """What is in a folder, without hidden files and the folders that tools make."""
    try:
        names = sorted(os.listdir(folder))
    except OSError as error:
        raise UsageError(f"cannot read {visible(str(folder))}: {error.strerror}") from None
    kept = [name for name in names if name[0] != "." and name not in ("__MACOSX", "__pycache__")]
    return [folder / name for name in kept if not os.path.exists(folder / name / "pyvenv.cfg")]


def files_of(parts: Files, scratch: Path, zips: int = _ZIPS_WITHIN_ZIPS) -> Files:
    """Every file in some files and folders. A zip is opened if no source is beside it."""
    found = (file for name, path in parts.items() for file in _walk(name, path))
    files = dict(islice(found, MOST_FILES + 1))
    if len(files) > MOST_FILES:
        raise LimitError(f"the submission has more than the limit of {MOST_FILES:,} files")
    packed = [name for name, path in files.items() if is_zip(path)]
    if not zips or not packed or any(language_of(name.name) for name in files):
        return _without_common_folder(files)
    if len(packed) > 1:
        raise UsageError(f"the submission has no source, but {len(packed)} zips: keep one")
    folder = Path(mkdtemp(dir=scratch), "unpacked")
    for cause in unpack(files[packed[0]], folder).values():
        raise UsageError(cause)
    return files_of({PurePosixPath(): folder}, scratch, zips - 1)


def _walk(name: PurePosixPath, path: Path) -> Iterator[tuple[PurePosixPath, Path]]:
    pending = [(name, path)]
    for inner, found in pending:  # The list grows as folders are opened.
        if os.path.isfile(found):
            yield inner, found
        elif os.path.isdir(found) and (found == path or not found.is_symlink()):
            pending += [(inner / entry.name, entry) for entry in entries(found)]


def _without_common_folder(files: Files) -> Files:
    while len({name.parts[0] for name in files}) == 1 and all(name.parent.name for name in files):
        files = {PurePosixPath(*name.parts[1:]): path for name, path in files.items()}
    return files


def files_around(path: Path) -> tuple[Files, PurePosixPath]:
    """The files that one source file may need, and its own name among them.

    They are those beside it, and those in the folders that it names, as a Java package does.
    """
    name, top, language = PurePosixPath(path.name), path.absolute().parent, language_of(path.name)
    assert language
    source = read_source(PurePosixPath(path.as_posix()), path, language.not_code)
    for folder in reversed(java.package(source) if language is JAVA else []):
        if top.name == folder:
            name, top = folder / name, top.parent
    words = set(NAME.findall(source.text))
    files = {name: path}
    for entry in entries(top):
        if entry.name in words or not os.path.isdir(entry):
            files |= islice(_walk(PurePosixPath(entry.name), entry), MOST_FILES)
    return files, name
