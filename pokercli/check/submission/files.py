"""The files of a submission: all that a folder or a zip holds, or those around a named file."""

import os
import posixpath
import re
from collections import defaultdict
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
    is_source,
    language_of,
    package_folders,
    source_text,
    words_in,
)
from pokercli.check.submission.zips import MOST_FILES, is_zip, unpack_whole
from pokercli.core.errors import LimitError, PokerError, UsageError
from pokercli.core.wording import visible

MOST_NEARBY = 300  # Files that come with a named one, whose folder may be crowded.

_ZIPS_WITHIN_ZIPS = 2
_HEADER_ABOVE = re.compile(r'#\s*include\s*"(\.\.[^"\n\0]+\.(?:h|hh|hpp|hxx))"')


class Part(NamedTuple):
    """A file or a folder that belongs to a submission: its name there, and where it is."""

    name: Name
    path: Path


class Submission(NamedTuple):
    """The files among which a program is to be found, each with the place where it is."""

    files: dict[Name, Path]
    top: Name = Name()  # The folder whose name messages leave out.
    named: tuple[Name, ...] = ()  # The files that the user named, which are always used.
    links: tuple[Name, ...] = ()  # Links that lead out of it, and so are not among its files.

    def short(self, name: Name) -> str:
        """A file's name as messages give it."""
        return str(name.relative_to(self.top) if name.is_relative_to(self.top) else name)

    def files_called(self, names: Sequence[str]) -> list[Name]:
        """The files whose paths end in one of these names, in any case, without their copies."""
        endings = tuple(f"/{PureWindowsPath(name).as_posix()}".casefold() for name in names)
        found = [one for one in self.named or self.files if f"/{one}".casefold().endswith(endings)]
        return best_first(found)[0] if found else []


def load(paths: Sequence[Path] | Sequence[Part], scratch: Path) -> Submission:
    """The submission at the paths that a user gave, or in the parts that a class has for it."""
    parts = [one for one in paths if isinstance(one, Part)]
    given = [one for one in paths if isinstance(one, Path)]
    if given and (given[0].is_dir() or is_zip(given[0])):
        if not given[0].exists():
            raise UsageError(f"cannot read {visible(str(given[0]))}: No such file or directory")
        parts = [Part(Name("" if given[0].is_dir() else given[0].name), real_path(given[0]))]
    elif given:
        return _around(given)
    return _all_of(parts, scratch, _ZIPS_WITHIN_ZIPS)


def names_in(folder: Path) -> list[str]:
    try:
        return sorted(os.listdir(folder))
    except OSError as error:
        raise UsageError(f"cannot read {visible(str(folder))}: {error.strerror}") from None


def entries(folder: Path) -> list[Path]:
    """What is in a folder, without what is ignored."""
    names = dict.fromkeys(names_in(folder))
    return [folder / name for name in names if not is_ignored(name, names)]


def common_folder(names: Iterable[Name]) -> Name:
    """The deepest folder that holds all of some files."""
    return Name(posixpath.commonpath([name.parent for name in names] or [Name()]))


def _walk(top: Path, *, skip_unreadable: bool = False) -> Iterator[Path]:
    """The files in a folder, the nearest first, or else the file itself."""
    pending = [top]
    for path in pending:  # The list grows as folders are opened.
        if os.path.isfile(path):
            yield path
        elif os.path.isdir(path) and (path == top or not path.is_symlink()):
            with suppress(*[UsageError] if skip_unreadable else ()):
                pending += entries(path)


def _all_of(parts: Sequence[Part], scratch: Path, zips: int) -> Submission:
    """Every file in some files and folders. A zip is opened if no source is beside it."""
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
    if not zips or not packed or any(language_of(name.name) for name in files):
        return Submission(files, common_folder(files), links=tuple(links))
    if len(packed) > 1:
        raise UsageError(f"the submission has no source, but {len(packed)} zips: keep one")
    folder = Path(mkdtemp(dir=scratch), "unpacked")
    unpack_whole(packed[0], folder)
    return _all_of([Part(Name(), folder)], scratch, zips - 1)


def _around(given: Sequence[Path]) -> Submission:
    """Source files that the user named, with the files near them that they may need."""
    files: dict[Name, Path] = {}
    named, tops = [], []
    for one in given:
        top = _above_package(one)
        path = Path(os.path.abspath(one))
        project = top.parent if top.name == "src" else top
        nearby = _nearby(path, project)
        root = Path(os.path.commonpath([project, *nearby]))
        for file in nearby:
            files.setdefault(Name(file.relative_to(root).as_posix()), file)
        names = [name for name, file in files.items() if file == path]
        if not names:
            raise UsageError(f"two files are called {visible(path.name)}: name their folder")
        named.append(names[0])
        tops.append(Name(top.relative_to(root).as_posix()))
    return Submission(files, tops[0], named=tuple(dict.fromkeys(named)))


def _above_package(file: Path) -> Path:
    """A file's folder or, if that is in a package of Java or Python, the folder that holds that."""
    top = Path(os.path.abspath(file)).parent
    for folder in reversed(package_folders(source_text(file))):
        if top.name == folder:
            top = top.parent
    while language_of(file.name) == "Python" and top.name and (top / "__init__.py").exists():
        top = top.parent
    return top


def _nearby(main: Path, project: Path) -> list[Path]:
    """A file and as many of its project's as the limit allows, starting with those it mentions."""
    folders = dict.fromkeys([main.parent, project])
    walks = (islice(_walk(folder, skip_unreadable=True), MOST_FILES) for folder in folders)
    others = [path for path in chain(*walks) if not leads_out(path, project)]
    by_word = defaultdict(list)
    for path in others:
        for word in {path.stem, *path.parent.parts[len(project.parts) :]}:
            by_word[word].append(path)
    found = [main]
    for path in islice(found, MOST_NEARBY):  # The list grows as files are mentioned.
        if is_source(path.name):
            with suppress(PokerError):
                text = source_text(path)
                mentioned = [
                    one for word in sorted(words_in(text)) for one in by_word.pop(word, ())
                ]
                found += [one for one in _headers_above(path, text) if one not in found]
                found += mentioned
    others.sort(key=lambda path: path.suffix != main.suffix)
    return list(dict.fromkeys([*found, *others]))[: 1 + MOST_NEARBY]


def _headers_above(file: Path, text: str) -> list[Path]:
    """The headers that a file includes by a path such as ../common/hand.h."""
    paths = [Path(os.path.normpath(file.parent / name)) for name in _HEADER_ABOVE.findall(text)]
    return [path for path in paths if os.path.isfile(path) and not path.is_symlink()]
