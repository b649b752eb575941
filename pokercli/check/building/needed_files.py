"""Finding the source files that define the names which a main file uses but does not define."""

from collections.abc import Callable
from functools import partial

from pokercli.check.building.folder import BuildFolder, CompileError
from pokercli.check.building.language import ChoiceError
from pokercli.check.model import Name
from pokercli.check.submission.files import common_folder
from pokercli.check.submission.ignored import best_first, fallback_rank
from pokercli.check.submission.source import mentions_main, words_in
from pokercli.core.errors import Hint
from pokercli.core.wording import listed, some_of, visible

_MOST_ASKED = 20  # Files at a time, so that a crowded folder costs little.

DefinedIn = Callable[[Name], set[str]]  # The names that a file defines. May raise `CompileError`.


def needed_files(
    folder: BuildFolder,
    main: Name,
    sources: list[Name],
    missing_from: Callable[[list[Name]], set[str]],
    defined_in: DefinedIn,
) -> list[Name]:
    """Return the files to build: the main, any that the user named, and those that they need.

    `missing_from` gives the names that the compiler cannot find when it builds some files.
    """
    named = [file for file in folder.submission.named if file in sources]
    files = list(dict.fromkeys([main, *named]))
    while missing := missing_from(files):
        spare = [file for file in sources if file not in files]
        groups = best_first(spare, partial(_rank, main))
        found = (_definers_among(folder, group, missing, defined_in, main) for group in groups)
        definers = next(filter(None, found), None)
        if not definers:
            break
        files += definers
    return files


def _rank(main: Name, file: Name) -> tuple[int, ...]:
    """Return a key that sorts tests and old copies last. Folders shared with `main` are ignored."""
    return fallback_rank(file.relative_to(common_folder([file, main])))


def _definers_among(
    folder: BuildFolder, files: list[Name], missing: set[str], defined_in: DefinedIn, main: Name
) -> list[Name]:
    """Return those of some files that define a `missing` name.

    Asking takes a compiler's run for each file, so the files that mention a name are asked first.
    """
    wanted = {word for name in missing for word in words_in(name.partition("(")[0].lstrip("_"))}
    likely = [file for file in files if _may_define(folder.text(file), wanted)]
    broken: dict[Name, CompileError] = {}
    for suspects in (likely, [file for file in files if file not in likely]):
        definers: dict[str, list[Name]] = {}
        for file in suspects[:_MOST_ASKED]:
            try:
                for name in sorted(missing & defined_in(file)):
                    definers.setdefault(name, []).append(file)
            except CompileError as error:
                broken[file] = error
        if definers:
            chosen = [_one_definer(folder, main, name, some) for name, some in definers.items()]
            return list(dict.fromkeys(chosen))
    # A file that is broken must not give way to an older copy of itself.
    for file in filter(broken.__contains__, likely):
        need = visible(f"Without {file}, nothing defines {some_of(sorted(missing))}.")
        raise CompileError(broken[file].cause, [*broken[file].details, need])
    return []


def _may_define(text: str, words: set[str]) -> bool:
    is_other_program = mentions_main(text) and "#if" not in text
    return not is_other_program and not words.isdisjoint(words_in(text))


def _one_definer(folder: BuildFolder, main: Name, name: str, files: list[Name]) -> Name:
    """Return the one to use of the files that define a name, or raise an error if unclear.

    If the user chose the main file, a single file in its folder goes before those elsewhere.
    """
    beside = [file for file in files if file.parent == main.parent]
    if len(files) > 1 and len(beside) == 1 and folder.chosen:
        return beside[0]
    if len(files) > 1:
        cause = f"{main} needs {name}, which {listed(files)} each define"
        fix = visible(f"remove all but one, or name the one that is meant after {main}")
        raise ChoiceError(visible(cause), hint=Hint(fix))
    return files[0]
