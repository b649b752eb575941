"""Choosing the file in which a submission's program starts."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from pathlib import PureWindowsPath
from typing import Literal, NamedTuple

from pokercli.check.building.archives import archive_stem
from pokercli.check.building.failures import ChoiceError
from pokercli.check.building.language import Candidates, Language
from pokercli.check.building.languages import LANGUAGES, language_of
from pokercli.check.building.leftovers import best_first, is_leftover
from pokercli.check.building.sources import Name
from pokercli.check.building.workspace import Workspace
from pokercli.core.errors import UsageError
from pokercli.core.wording import listed, some_of, visible

_MOST_MAINS = 6  # Each costs a build, and more would not change the answer.


class Main(NamedTuple):
    """Where a program starts, and the files that a guess ruled out in its favour."""

    file: Name
    language: Language
    passed_over: Sequence[Name] = ()


Probe = Literal["program", "broken", "no main"]  # What the tools make of a file.


def choose_main(
    workspace: Workspace, preferred: Language | None, probe: Callable[[Main], Probe]
) -> Main:
    """Find the one file in which the program starts, whether or not it compiles.

    A main in the `preferred` language goes before any other.
    """
    groups = best_first(_readable_sources(workspace))
    if chosen := workspace.layout.chosen:
        groups = [list(chosen)]
    searches = [[preferred], LANGUAGES] if preferred else [LANGUAGES]
    for group in groups:
        for languages in searches:
            likely = (
                Main(file, language, candidates.passed_over)
                for language, candidates in _candidates(workspace, group, languages)
                for file in candidates.likely
            )
            if main := _only(one for one in likely if probe(one) != "no main"):
                return main
    # Nothing looks like a program, but a slip, a macro or an include may have hidden its main.
    unlikely = [
        Main(file, language)
        for language, candidates in _candidates(workspace, groups[0], LANGUAGES)
        for file in candidates.unlikely
    ]
    broken = (one for one in unlikely if probe(one) == "broken")
    if main := _only(one for one in unlikely if probe(one) == "program") or next(broken, None):
        return main
    raise UsageError(f"found no main in {visible(some_of(groups[0]))}")


def files_called(names: Sequence[str], files: Iterable[Name]) -> list[Name]:
    """The files whose paths end in one of these names, in any letter case, without their copies.

    >>> print(*files_called(["MAIN.py"], [Name("a/main.py"), Name("old/main.py"), Name("b.py")]))
    a/main.py
    """
    endings = tuple(f"/{PureWindowsPath(name).as_posix()}".casefold() for name in names)
    groups = best_first(file for file in files if f"/{file}".casefold().endswith(endings))
    return groups[0] if groups else []


def _readable_sources(workspace: Workspace) -> list[Name]:
    """The source files. If one that might be the program cannot be read, that is the error."""
    chosen = workspace.layout.chosen
    for name, error in workspace.left_out.items():
        if name in chosen or (not chosen and language_of(name.name) and not is_leftover(name)):
            raise error
    if sources := [name for name in workspace.copied if language_of(name.name)]:
        return sources
    raise _no_source(workspace)


def _candidates(
    workspace: Workspace, files: list[Name], languages: list[Language]
) -> Iterator[tuple[Language, Candidates]]:
    for language in languages:
        own = [file for file in files if file.suffix.lower() in language.suffixes]
        yield language, language.candidates(workspace, own)


def _only(mains: Iterator[Main]) -> Main | None:
    found = list(islice(mains, _MOST_MAINS))
    if len(found) > 1:
        count = f"{len(found)} or more" if len(found) == _MOST_MAINS else str(len(found))
        files = visible(listed(main.file for main in found))
        raise ChoiceError(f"found {count} programs, not one: {files}; choose one with --main")
    return found[0] if found else None


def _no_source(workspace: Workspace) -> UsageError:
    files = [workspace.layout.short(name) for name in workspace.layout.files]
    if not files:
        return UsageError("the submission is empty")
    suffixes = listed((suffix for one in LANGUAGES for suffix in one.suffixes), "or")
    cause = f"found no {suffixes} file, only {visible(some_of(files))}"
    if any(map(archive_stem, files)):
        cause += ": the only archive that can be opened is a zip"
    return UsageError(cause)
