"""Building a submission in a scratch folder."""

import os
import shutil
from collections.abc import Callable, Sequence
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from pokercli.check.building import java
from pokercli.check.building.languages import FILES, JAVA, LANGUAGES, Language, language_of
from pokercli.check.building.sources import Files, Main, SourceFile, read_source
from pokercli.check.building.style_notes import Note, style_notes
from pokercli.check.running.lookup import find_command
from pokercli.check.running.program import Run
from pokercli.core.errors import PokerError, UsageError
from pokercli.core.wording import listed, some_of, visible
from pokercli.text.lines import MIB

_DRIVER = Path(__file__).with_name("PokerCheckDriver.java")
_ERROR_LINES, _ERROR_WIDTH = 12, 200

Compile = Callable[[list[str], Path], Run]  # Runs a command in a folder.


class MissingToolError(UsageError):
    """This machine lacks a program that the language needs."""


class CompileError(PokerError):
    """The source is at fault. The `details` are the compiler's first errors."""

    def __init__(self, reason: str, details: Sequence[str] = ()) -> None:
        super().__init__(reason)
        self.details = details


class Build(NamedTuple):
    command: list[str]
    folder: Path
    account: str  # What was built, and how it is run.
    calls_calculate: bool  # If so, the command scores a hand for each line of stdin.
    notes: list[Note]


class Builder:
    """With `calls_calculate`, Java that has the three-card method is run through that."""

    def __init__(
        self, files: Files, scratch: Path, run_compiler: Compile, *, calls_calculate: bool
    ) -> None:
        self._files = files
        self._run_compiler = run_compiler
        self._calls_calculate = calls_calculate
        self._copies, self._built = scratch / "source", scratch / "built"
        self._copies.mkdir()
        self._built.mkdir()

    def build(self, named: Sequence[PurePosixPath] = ()) -> Build:
        """The program whose main is in one of the `named` files or, if none is named, in any."""
        candidates = {
            language: [self._read(name, language) for name in names]
            for language in LANGUAGES
            if (names := [one for one in named or self._files if language_of(one.name) is language])
        }
        calculators = java.calculators(candidates.get(JAVA, [])) if self._calls_calculate else []
        mains = calculators or [
            main for language, sources in candidates.items() for main in language.mains(sources)
        ]
        if len(mains) != 1:
            raise self._no_single_main(mains, candidates)
        (main,) = mains
        language = language_of(main.source.name.name)
        assert language
        sources = self._needed_by(main.source, language)
        compiler = self._compile(sources, language, [str(_DRIVER)] if calculators else [])
        start = _DRIVER.stem if calculators else main.name
        runner, *options = (self._filled(word, start) for word in language.run)
        if not find_command(runner, self._built):
            raise MissingToolError(f"cannot run {language.name}: {runner} is not on the PATH")
        files = visible(some_of([source.name for source in sources]))
        account = f"built {files} with {Path(compiler).stem}; "
        if not calculators:
            account += f"running {visible(main.name.removeprefix('./'))}"
            return Build([runner, *options], self._copies, account, False, [])
        account += f"calling {main.name}.calculate on every hand"
        notes = [note for source in sources for note in style_notes(source)]
        return Build([runner, *options, main.name], self._copies, account, True, notes)

    def _read(self, name: PurePosixPath, language: Language) -> SourceFile:
        return read_source(name, self._files[name], language.not_code)

    def _filled(self, word: str, main: str = "") -> str:
        return word.replace("{built}", str(self._built)).replace("{main}", main)

    def _no_single_main(
        self, mains: list[Main], sources: dict[Language, list[SourceFile]]
    ) -> PokerError:
        if mains:
            found = some_of([_title(main) for main in mains])
            return UsageError(f"found {len(mains)} programs, not one: {visible(found)}")
        if not sources:
            others = f", only {visible(some_of(list(self._files)))}" if self._files else ""
            suffixes = listed((suffix for one in LANGUAGES for suffix in one.suffixes), "or")
            return UsageError(
                f"found no {suffixes} file{others}" if others else "the submission is empty"
            )
        for language, some in sources.items():
            try:
                self._compile(some, language, [])
            except CompileError as error:
                # A slip in the source may have hidden its main from us.
                if "main" not in " ".join(error.details).lower():
                    return error
        wanted = "main"
        if self._calls_calculate and JAVA in sources:
            wanted = "calculate(int, int, int) and no main"
        names = some_of([source.name for some in sources.values() for source in some])
        return UsageError(f"found no {wanted} in {visible(names)}")

    def _needed_by(self, main: SourceFile, language: Language) -> list[SourceFile]:
        """The main file, and each other one that defines a name which those so far use and lack."""
        spare = []
        for name, path in self._files.items():
            is_source = name.name.lower().endswith(language.suffixes + language.headers)
            if is_source and name != main.name and os.path.getsize(path) <= MIB:
                source = self._read(name, language)
                spare.append((source, language.defines(source)))
        # Of two files that define a name, the one called after it goes first, and then the nearer.
        spare.sort(key=lambda one: (one[0].name.stem not in one[1], _distance(one[0], main)))
        needed, used, defined = [main], language.uses(main), language.defines(main)
        while wanted := [one for one in spare if one[1] & (used - defined)]:
            source, names = wanted[0]
            spare.remove(wanted[0])
            needed.append(source)
            used |= language.uses(source)
            defined |= names
        return needed

    def _compile(self, sources: list[SourceFile], language: Language, ours: list[str]) -> str:
        """Copy the sources and compile the copies. Gives the compiler's name."""
        compiler = next((one for one in language.compilers if find_command(one, self._built)), None)
        if not compiler:
            names = listed(language.compilers, "or")
            raise MissingToolError(f"cannot build {language.name}: there is no {names} on the PATH")
        self._copy(sources, language)
        included = {name for source in sources for name in language.uses(source)}
        units = [
            f"./{language.file_name(source)}"
            for source in sources
            if language_of(source.name.name) and source.name.name not in included
        ]
        command = [compiler]
        for word in language.build:
            command += [*units, *ours] if word == FILES else [self._filled(word)]
        run = self._run_compiler(command, self._copies)
        if run.hung:
            raise CompileError(f"it does not compile: {Path(compiler).stem} hung, and was stopped")
        if run.status:
            raise _compile_error(run, {str(language.file_name(one)): one for one in sources})
        return compiler

    def _copy(self, sources: list[SourceFile], language: Language) -> None:
        """The sources as UTF-8, and the other small files that they name, such as their data."""
        for name, path in self._files.items():
            is_named = any(name.name in source.text for source in sources)
            if is_named and os.path.getsize(path) <= MIB:
                shutil.copyfile(path, self._new_file(name))
        for source in sources:
            self._new_file(language.file_name(source)).write_bytes(source.text.encode())

    def _new_file(self, name: PurePosixPath) -> Path:
        path = self._copies / name
        path.parent.mkdir(parents=True, exist_ok=True)
        return path


def _title(main: Main) -> str:
    name = str(main.source.name)
    is_evident = main.name.endswith((name, main.source.name.stem))
    return name if is_evident else f"{main.name} in {name}"


def _distance(source: SourceFile, main: SourceFile) -> int:
    return len(set(source.name.parents) ^ set(main.name.parents))


def _compile_error(run: Run, copies: dict[str, SourceFile]) -> CompileError:
    text = f"{run.stderr}\n{run.output}"
    for copy, source in copies.items():
        for spelling in (f"./{copy}", os.path.join(".", *copy.split("/"))):
            text = text.replace(spelling, str(source.name))
    lines = [line.expandtabs(4)[:_ERROR_WIDTH] for line in text.split("\n") if line.strip()]
    details = [visible(line) for line in lines[:_ERROR_LINES]]
    errors = (
        [line.strip() for line in details if "error" in line.lower()] or details or ["no reason"]
    )
    return CompileError(f"it does not compile: {errors[0]}", details)
