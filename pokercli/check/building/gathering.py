"""The files of a submission that comes as folders, files or zips."""

import os
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from tempfile import mkdtemp

from pokercli.check.building.archives import MOST_FILES, is_zip, unpack
from pokercli.check.building.clutter import is_clutter
from pokercli.check.building.languages import language_of
from pokercli.check.building.sources import Layout, Name, common_folder
from pokercli.check.run.folders import leads_out
from pokercli.core.errors import LimitError, UsageError
from pokercli.core.wording import visible

_ZIPS_WITHIN_ZIPS = 2

Part = tuple[Name, Path]  # A file or a folder of a submission: its name there, and where it is.


def names_in(folder: Path) -> list[str]:
    try:
        return sorted(os.listdir(folder))
    except OSError as error:
        raise UsageError(f"cannot read {visible(str(folder))}: {error.strerror}") from None


def entries(folder: Path) -> list[Path]:
    """What is in a folder, without its clutter."""
    names = dict.fromkeys(names_in(folder))
    return [folder / name for name in names if not is_clutter(name, names)]


def layout_of(parts: list[Part], scratch: Path, zips: int = _ZIPS_WITHIN_ZIPS) -> Layout:
    """Every file in some files and folders. A zip is opened if no source is beside it."""
    links: list[Name] = []
    found = (file for name, path in parts for file in _walk(name, path, links))
    files = dict(islice(found, MOST_FILES + 1))
    if len(files) > MOST_FILES:
        raise LimitError(f"the submission has more than the limit of {MOST_FILES:,} files")
    packed = [name for name, path in files.items() if is_zip(path)]
    if not zips or not packed or any(language_of(name.name) for name in files):
        return Layout(files, top=common_folder(files), links=tuple(links))
    if len(packed) > 1:
        raise UsageError(f"the submission has no source, but {len(packed)} zips: keep one")
    folder = Path(mkdtemp(dir=scratch), "unpacked")
    for cause in unpack(files[packed[0]], folder).values():
        raise UsageError(cause)
    return layout_of([(Name(), folder)], scratch, zips - 1)


def _walk(name: Name, path: Path, links: list[Name]) -> Iterator[tuple[Name, Path]]:
    pending = [(name, path)]
    for inner, found in pending:  # The list grows as folders are opened.
        if os.path.isfile(found) and (
            found.is_symlink() if found == path else leads_out(found, path)
        ):
            links.append(inner)
        elif os.path.isfile(found):
            yield inner, found
        elif os.path.isdir(found) and (found == path or not found.is_symlink()):
            pending += [(inner / entry.name, entry) for entry in entries(found)]
