"""Finding the file in which a submission's program starts."""

from collections.abc import Iterable
from itertools import islice
from typing import Literal

from pokercli.check.building.builder import LANGUAGES, Main, compile_main
from pokercli.check.building.folder import BuildFolder, CompileError
from pokercli.check.building.language import ChoiceError, Language, NoMainError
from pokercli.check.building.trial import require_working_tools
from pokercli.check.model import Name, Note
from pokercli.check.run.errors import StartError
from pokercli.check.submission.ignored import best_first, is_fallback
from pokercli.check.submission.source import SUFFIXES, is_source, language_of
from pokercli.check.submission.zips import archive_stem
from pokercli.core.errors import Hint, UsageError
from pokercli.core.wording import listed, some_of, visible

_MOST_MAINS = 6  # Each costs a build, and more would not change the answer.
_CHOOSE = Hint("choose one with {}", {"main": None})


def find_main(folder: BuildFolder, preferred: Language | None) -> Main:
    """Return the file in which the program starts, even if that does not compile.

    If the user chose files, only those count. A main in the `preferred` language goes first.
    """
    _require_sources(folder)
    groups = [folder.chosen] if folder.chosen else best_first(folder.files_in(*LANGUAGES))
    for files in groups:
        for languages in ([preferred] if preferred else [], LANGUAGES.values()):
            likely = _likely_mains(folder, files, languages)
            if main := _only(one for one in likely if _try(folder, one) != "no main"):
                return main
    # Nothing looks like a program, but a typo, a macro or an include may have hidden its main.
    others = [Main(file, LANGUAGES[language_of(file.name) or ""]) for file in groups[0]]
    if main := _only(one for one in others if _try(folder, one) == "program"):
        return main
    if main := next((one for one in others if _try(folder, one) == "broken"), None):
        return main
    may_be_method = preferred and folder.files_in(preferred.name)
    wanted = "calculate(int, int, int) and no main" if may_be_method else "main"
    raise UsageError(f"found no {wanted} in {visible(some_of(groups[0]))}")


def notes_on_other_programs(folder: BuildFolder, main: Main) -> list[Note]:
    """Return a note for each other program, and each archive, that was not checked."""
    submission = folder.submission
    if submission.named:
        return []
    sources = folder.files_in(*LANGUAGES)
    # Within each group too, since a test that imports a program would hide it.
    groups = [*best_first(sources), sources]
    languages = LANGUAGES.values()
    mains = [one.file for files in groups for one in _likely_mains(folder, files, languages)]
    programs = [file for file in dict.fromkeys(mains) if file != main.file][:_MOST_MAINS]
    archives = [file for file in submission.files if archive_stem(file.name)][:_MOST_MAINS]
    text = visible(f"this was passed over, and {submission.short(main.file)} was checked")
    return [Note(submission.short(file), 1, text) for file in programs + archives]


def _require_sources(folder: BuildFolder) -> None:
    """Raise an error if there is no source, or if some that may be needed could not be read."""
    for name, error in folder.left_out.items():
        may_be_needed = is_source(name.name) and not is_fallback(name)
        if name in folder.chosen or (may_be_needed and not folder.chosen):
            raise error
    if folder.files_in(*LANGUAGES):
        return
    files = [folder.submission.short(name) for name in folder.submission.files]
    if not files:
        raise UsageError("the submission is empty")
    suffixes = listed((suffixes[0] for suffixes in SUFFIXES.values()), "or")
    cause = f"found no {suffixes} file, only {visible(some_of(files))}"
    if any(map(archive_stem, files)):
        cause += ": the only archive that can be opened is a zip"
    raise UsageError(cause)


def _likely_mains(
    folder: BuildFolder, files: list[Name], languages: Iterable[Language]
) -> list[Main]:
    mains = []
    for language in languages:
        own = [file for file in files if language_of(file.name) == language.name]
        mains += [Main(file, language) for file in language.likely_mains(folder, own)]
    return mains


def _try(folder: BuildFolder, main: Main) -> Literal["program", "broken", "no main"]:
    """Compile a file as the main file, and return what it turns out to be."""
    try:
        compile_main(folder, main)
    except NoMainError:
        return "no main"
    except (CompileError, ChoiceError, StartError):
        require_working_tools(main.language, folder.runner)
        return "broken"
    return "program"


def _only(mains: Iterable[Main]) -> Main | None:
    found = list(islice(mains, _MOST_MAINS))
    if len(found) > 1:
        count = f"{len(found)} or more" if len(found) == _MOST_MAINS else str(len(found))
        files = visible(listed(main.file for main in found))
        raise ChoiceError(f"found {count} programs, not one: {files}", hint=_CHOOSE)
    return found[0] if found else None
