"""The folder that a built program runs in, which has only the files that are its own."""

import os
import re
import shutil
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from pokercli.check.building.folder import BuildFolder
from pokercli.check.building.language import Executable
from pokercli.check.building.python import is_standard_module
from pokercli.check.model import Name, Note
from pokercli.check.run.folders import make_folders
from pokercli.check.submission.source import is_source
from pokercli.core.wording import some_of, visible

_INCLUDE = re.compile(r'#\s*include\s*"(.*)"')


def lay_out(folder: BuildFolder, executable: Executable, target: Path) -> None:
    """Copy the files that a program may use into the folder `target`.

    If the user gave a folder or a zip, that is all of its files. If they gave a source file, it is
    only the source that the build used, as the files around it may be private.
    """
    files = executable.files if folder.submission.named else folder.copied
    for name, place in _places(files, executable):
        # The first file for a place keeps it, also against one that needs it as a folder.
        with suppress(FileExistsError, NotADirectoryError):
            if not os.path.exists(target / place):
                make_folders((target / place).parent)
                shutil.copyfile(folder.source / name, target / place)


def _places(files: list[Name], executable: Executable) -> Iterator[tuple[Name, Name]]:
    """Yield pairs of a file and a path to copy it to.

    Each file is first copied to its own path. It may also be copied into the folder where the
    program starts, so that the program finds its data from there.
    """
    yield from zip(files, files, strict=True)
    if executable.package:
        yield from ((name, executable.package / name) for name in files)
    # Some editors run a program from its own folder, and others from the top of its project.
    for above in executable.start.parents:
        for name in files:
            if name.is_relative_to(above):
                inner = name.relative_to(above)
                if not (inner.suffix == ".py" and is_standard_module(inner)):
                    yield name, executable.start / inner


def notes_on_files_left_out(folder: BuildFolder, used: list[Name]) -> list[Note]:
    """Return a note for each file that the `used` source mentions, but that could not be copied."""
    text = "\n".join(map(folder.text, used))
    return [
        Note(folder.submission.short(file), 1, str(error))
        for file, error in folder.left_out.items()
        if re.search(rf"(?<!\w){re.escape(file.stem)}(?!\w)", text)
    ]


def notes_on_files_beside(folder: BuildFolder, used: list[Name]) -> list[Note]:
    """Return a note if a program mentions files that lie beside it, but that it was not given.

    That happens if the user gave a source file, and not its folder. `used` has the program's source
    files.
    """
    submission = folder.submission
    paths = [submission.files[name] for name in used]
    text = "\n".join(map(folder.text, used))
    text = _INCLUDE.sub(lambda line: "" if is_source(line[1]) else line[0], text)
    names = {
        path.name
        for path in submission.beside
        if path not in paths and _is_in_a_string(path.stem, text)
    }
    if not names:
        return []
    mention = f"it mentions {visible(some_of(sorted(names)))}"
    fix = "a file that is named alone has no other files: name its folder instead"
    return [Note(submission.short(used[0]), 1, f"{mention}, but {fix}")]


def _is_in_a_string(stem: str, text: str) -> bool:
    """Return whether some source has a name as a string, or as a part of a path in one."""
    return stem in text and bool(re.search(rf"""["'/\\]{re.escape(stem)}["'/\\.]""", text))
