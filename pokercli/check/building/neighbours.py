"""The files around a source file that the user named, which may lie in a crowded folder."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path

from pokercli.check.building.archives import MOST_FILES
from pokercli.check.building.gathering import entries
from pokercli.check.building.java.outline import package_folders
from pokercli.check.building.languages import source_suffixes
from pokercli.check.building.sources import Files, Layout, Name, read_source, words_in
from pokercli.check.run.folders import leads_out
from pokercli.core.errors import PokerError, UsageError
from pokercli.core.wording import visible

MOST_NEIGHBOURS = 300

_INCLUDED_HEADER = re.compile(r'#\s*include\s*"([^"\n\0]+\.(?:h|hh|hpp))"')


def layout_around(paths: list[Path]) -> Layout:
    """Source files that the user named, with the files near them that they may need."""
    files: Files = {}
    named, tops = [], []
    for given in paths:
        text, path = read_source(given), Path(os.path.abspath(given))
        top = _above_package(path, text)
        own = top.parent if top.name == "src" else top
        near_files = [
            one for one in _neighbours(path, text, own) if one == path or not leads_out(one, own)
        ]
        near_files += _headers_above(near_files)
        project = Path(os.path.commonpath([own, *near_files]))
        for near in near_files:
            files.setdefault(Name(near.relative_to(project).as_posix()), near)
        names = [name for name, near in files.items() if near == path]
        if not names:
            raise UsageError(f"two files are called {visible(path.name)}: name their folder")
        named.append(names[0])
        tops.append(Name(top.relative_to(project).as_posix()))
    return Layout(files, tuple(dict.fromkeys(named)), tops[0])


def _headers_above(files: list[Path]) -> list[Path]:
    """The headers that some files include by a path such as ../common/hand.h, and theirs."""
    found = list(files)
    for file in found:  # The list grows as headers are found.
        if file.suffix.lower() in source_suffixes():
            with suppress(PokerError):
                for name in _INCLUDED_HEADER.findall(read_source(file)):
                    header = Path(os.path.normpath(file.parent / name))
                    if header not in found and os.path.isfile(header) and not header.is_symlink():
                        found.append(header)
    return found[len(files) :]


def _above_package(path: Path, text: str) -> Path:
    """A file's folder or, if that is a Java package's, the folder that holds the package."""
    top = path.parent
    for folder in reversed(package_folders(text)):
        if top.name == folder:
            top = top.parent
    return top


def _neighbours(path: Path, text: str, project: Path) -> list[Path]:
    """A file and as many of its project's as the limit allows, the likeliest to matter first."""
    folders = [folder for folder in path.parents if folder.is_relative_to(project)]
    around = [entry for folder in folders for entry in _readable_entries(folder)]
    same_language = [entry for entry in around if entry.suffix == path.suffix]
    found: dict[Path, None] = {}
    for file in chain([path], _mentioned(text, around), _files_in(same_language + around)):
        found[file] = None
        if len(found) > MOST_NEIGHBOURS:
            break
    return list(found)


def _mentioned(text: str, around: list[Path]) -> Iterator[Path]:
    """The files whose names or folders a source mentions, and those that they mention in turn."""
    unseen: dict[str, list[Path]] = {}
    for entry in around:
        unseen.setdefault(entry.stem, []).append(entry)
    texts = [text]
    for one in texts:  # The list grows as sources are found.
        words = sorted(words_in(one) & unseen.keys())
        for file in _files_in([entry for word in words for entry in unseen.pop(word)]):
            yield file
            if file.suffix.lower() in source_suffixes():
                with suppress(PokerError):
                    texts.append(read_source(file))


def _files_in(paths: list[Path]) -> Iterator[Path]:
    """The files among some paths, and then those in the folders among them, the nearest first."""
    pending = list(paths)
    for path in pending:  # The list grows as folders are opened.
        if os.path.isfile(path):
            yield path
        elif len(pending) < MOST_FILES and not path.is_symlink():
            pending += _readable_entries(path)


def _readable_entries(folder: Path) -> list[Path]:
    try:
        return entries(folder)
    except UsageError:
        return []
