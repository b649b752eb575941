"""The files of a submission: all that a folder or a zip holds, or the source near a named file."""

import os
import posixpath
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path, PureWindowsPath
from tempfile import mkdtemp
from typing import NamedTuple

from pokercli.check.model import Name
from pokercli.check.run.folders import leads_out, real_path
from pokercli.check.submission.ignored import best_first, is_ignored
from pokercli.check.submission.source import (
    builds_with,
    is_c_or_cpp,
    language_of,
    package_folders,
    source_text,
)
from pokercli.check.submission.zips import MOST_FILES, is_zip, unpack_whole
from pokercli.core.errors import LimitError, PokerError, UsageError
from pokercli.core.wording import visible

_ZIPS_WITHIN_ZIPS = 2
_HEADER_ABOVE = re.compile(r'#\s*include\s*"(\.\.[^"\n\0]+\.(?:h|hh|hpp|hxx))"')


class Part(NamedTuple):
    """A file or a folder of a submission: its `name` in the submission, and its `path` on disk."""

    name: Name
    path: Path


Source = Sequence[Path] | Sequence[Part]  # What a user has named, or what a class has for one row.


class Submission(NamedTuple):
    """The files in which to look for a program. `files` has the path on disk of each name."""

    files: dict[Name, Path]
    top: Name = Name()  # The folder whose name messages leave out.
    named: tuple[Name, ...] = ()  # The files that the user named, which are always used.
    links: tuple[Name, ...] = ()  # Links that lead out of it, and so are not among its files.
    beside: tuple[Path, ...] = ()  # All that is beside the named files, for a note to mention.
    loose: tuple[Name, ...] = ()  # Files that lie in a class's download, named by others.

    def short(self, name: Name) -> str:
        """Return a file's name for a message, without the folders that all its files share."""
        return str(name.relative_to(self.top) if name.is_relative_to(self.top) else name)

    def files_called(self, names: Sequence[str]) -> list[Name]:
        """Return the files that have one of these names or partial paths, in any letter case.

        Tests and old copies are left out, unless there are no others.
        """
        endings = tuple(f"/{PureWindowsPath(name).as_posix()}".casefold() for name in names)
        found = [one for one in self.named or self.files if f"/{one}".casefold().endswith(endings)]
        return best_first(found)[0] if found else []


def load(paths: Source, scratch: Path) -> Submission:
    """Return the submission in some files, folders or zips. Zips are unpacked in `scratch`."""
    parts = [one for one in paths if isinstance(one, Part)]
    given = [one for one in paths if isinstance(one, Path)]
    if given and (given[0].is_dir() or is_zip(given[0])):
        if not given[0].exists():
            raise UsageError(f"cannot read {visible(str(given[0]))}: No such file or directory")
        parts = [Part(Name("" if given[0].is_dir() else given[0].name), real_path(given[0]))]
    elif given:
        return _around(given)
    return _load_parts(parts, scratch, _ZIPS_WITHIN_ZIPS)


def names_in(folder: Path) -> list[str]:
    try:
        return sorted(os.listdir(folder))
    except OSError as error:
        raise UsageError(f"cannot read {visible(str(folder))}: {error.strerror}") from None


def entries(folder: Path) -> list[Path]:
    """Return what is in a folder, without hidden files and the like."""
    names = dict.fromkeys(names_in(folder))
    return [folder / name for name in names if not is_ignored(name, names)]


def common_folder(names: Iterable[Name]) -> Name:
    """Return the deepest folder that holds all of some files."""
    return Name(posixpath.commonpath([name.parent for name in names] or [Name()]))


def _walk(top: Path, *, skip_unreadable: bool = False) -> Iterator[Path]:
    """Yield the files in a folder and below it, the nearest first. For a file, yield itself."""
    pending = [top]
    for path in pending:  # The list grows as folders are opened.
        if os.path.isfile(path):
            yield path
        elif os.path.isdir(path) and (path == top or not path.is_symlink()):
            with suppress(*[UsageError] if skip_unreadable else ()):
                pending += entries(path)


def _load_parts(parts: Sequence[Part], scratch: Path, zips_left: int) -> Submission:
    """Return the submission that is made of some files and folders, with all that is in those.

    A student may hand in just a zip. So if there is a zip and no source, the zip is unpacked in
    `scratch`, and is the submission. `zips_left` is how many zips within zips may still be opened.
    """
    files, links = {}, []
    for name, top in parts:
        for path in _walk(top):
            if path.is_symlink() and (path == top or leads_out(path, top)):
                links.append(name / path.relative_to(top).as_posix())
            else:
                files[name / path.relative_to(top).as_posix()] = path
            if len(files) > MOST_FILES:
                raise LimitError(f"the submission has more than the limit of {MOST_FILES:,} files")
    packed = [path for path in files.values() if is_zip(path)]
    if not zips_left or not packed or any(language_of(name.name) for name in files):
        loose = tuple(name for name, _ in parts if name in files)
        return Submission(files, common_folder(files), links=tuple(links), loose=loose)
    if len(packed) > 1:
        raise UsageError(f"the submission has no source, but {len(packed)} zips: keep one")
    folder = Path(mkdtemp(dir=scratch), "unpacked")
    unpack_whole(packed[0], folder)
    return _load_parts([Part(Name(), folder)], scratch, zips_left - 1)


def _around(given: Sequence[Path]) -> Submission:
    """Return the source files that the user named, and those near them that a build may use."""
    files: dict[Name, Path] = {}
    named, tops, beside = [], [], []
    for one in given:
        top = _above_package(one)
        path = Path(os.path.abspath(one))
        project = top.parent if top.name == "src" else top
        sources = _sources_near(path, project)
        root = Path(os.path.commonpath([project, *sources]))
        for file in sources:
            files.setdefault(Name(file.relative_to(root).as_posix()), file)
        names = [name for name, file in files.items() if file == path]
        if not names:
            raise UsageError(f"two files are called {visible(path.name)}: name their folder")
        named.append(names[0])
        tops.append(Name(top.relative_to(root).as_posix()))
        with suppress(UsageError):
            beside += [*entries(path.parent), *entries(project)]
    return Submission(files, tops[0], tuple(dict.fromkeys(named)), beside=tuple(beside))


def _above_package(file: Path) -> Path:
    """Return a file's folder or, if the file is in a package, the folder that holds the package."""
    top = Path(os.path.abspath(file)).parent
    for folder in reversed(package_folders(source_text(file))):
        if top.name == folder:
            top = top.parent
    while language_of(file.name) == "Python" and top.name and (top / "__init__.py").exists():
        top = top.parent
    return top


def _sources_near(main: Path, project: Path) -> list[Path]:
    """Return a file, and those in its project that can be built with it, the nearest first."""
    folders = dict.fromkeys([main.parent, project])
    walks = (islice(_walk(folder, skip_unreadable=True), MOST_FILES) for folder in folders)
    sources = [
        path
        for path in dict.fromkeys(chain([main], *walks))
        if path == main or (builds_with(main.name, path.name) and not leads_out(path, project))
    ]
    if is_c_or_cpp(main.name):
        for source in sources:  # The list grows as headers are found.
            sources += [header for header in _headers_above(source) if header not in sources]
    return sources


def _headers_above(file: Path) -> list[Path]:
    """Return the headers that a file includes by a path such as ../common/hand.h."""
    try:
        names = _HEADER_ABOVE.findall(source_text(file))
    except PokerError:
        return []
    paths = [Path(os.path.normpath(file.parent / name)) for name in names]
    return [path for path in paths if os.path.isfile(path) and not path.is_symlink()]
