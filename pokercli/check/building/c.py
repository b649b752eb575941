"""C and C++. The linker says what a program lacks, and `nm` which file defines it."""

import re
from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from pokercli.check.building.folder import BuildFolder, CompileError
from pokercli.check.building.language import (
    Executable,
    Language,
    NoMainError,
    compile_error,
    compiler_lines,
)
from pokercli.check.building.needed_files import needed_files
from pokercli.check.model import Name
from pokercli.check.run.errors import ToolError
from pokercli.check.run.process import Run
from pokercli.check.submission.ignored import fallback_rank
from pokercli.check.submission.source import HEADERS, code_in, language_of
from pokercli.core.wording import one_line

_SYMBOL = re.compile(r"(?P<name>.+?) (?P<type>[A-Za-z])(?: +[0-9a-f]+){0,2} *")  # As in nm -P.
_USED_BEFORE_DEFINED = re.compile(r"conflicting types for '(\w+)'")
# Only the optimizer finds some faults, such as a variable that is used before it is set.
_WARNINGS = ("-O2", "-Wall", "-Wno-unused", "-Wno-unused-result", "-Wno-sign-compare")
_MOST_WARNINGS = 4
_ALWAYS = (
    "-DONLINE_JUDGE",  # Solutions for online judges keep their debugging for builds without it.
    "-fsigned-char",  # On ARM a char is unsigned, so one that is set by getchar() is never EOF.
)


class _Dialect(NamedTuple):
    """C or C++, with the options that make any compiler accept what gcc 12 accepts."""

    name: str
    standards: tuple[str, ...]  # Each is tried until one fits the file.
    lenience: tuple[str, ...]  # Each is given to the compilers that know it.


# Only clang knows -Weverything. Its opposite also turns off the warnings that stop a build.
_C = _Dialect(
    "c",
    standards=("-std=gnu17", "-std=gnu2x -include stdbool.h"),
    lenience=("-fpermissive", "-Weverything -Wno-everything"),
)
_CPP = _Dialect(
    "c++",
    # Older libraries brought in <cstdint> and <algorithm> unasked. The second comes last, as its
    # names can clash with a program's own. Old and new compilers take 2a for 20, and 2b for 23.
    standards=(
        "-std=gnu++17",
        *(f"-std=gnu++{year} -include cstdint" for year in ("2a", 14, 11)),
        *(f"-std=gnu++{year} -include cstdint -include algorithm" for year in ("2b", 14)),
    ),
    # With the last two, a function that forgets to return its value does not crash.
    lenience=("-Weverything -Wno-everything", "-fno-strict-return", "-fno-unreachable-traps"),
)


class _Compiler:
    """Compiles and links files in a build folder, as `dialect`. A .c file is always C."""

    def __init__(self, folder: BuildFolder, command: str, dialect: _Dialect) -> None:
        self._folder = folder
        self._command = command
        self._dialect = dialect
        self._warning = Lock()  # Runs that crash side by side ask for the warnings at once.

    def build(self, main: Name, sources: list[Name]) -> Executable:
        files = [main]
        if self._link(files).status or len(self._folder.submission.named) > 1:
            if not self._has_main(main):
                raise NoMainError
            files = needed_files(self._folder, main, sources, self._missing_from, self._offered_by)
        if (linking := self._link(files)).status:
            raise compile_error(linking, {str(self._object(file)): file for file in files})
        self._program(files).chmod(0o755)  # In the sandbox, the linker cannot.
        command, advise = [str(self._program(files))], partial(self._warnings, files)
        action = f"running {main}"
        return Executable(command, main.parent, files, action, advise=advise, uses=[self._command])

    def _run(self, *arguments: str | Path) -> Run:
        # gcc takes its assembler and linker from the PATH, so they may be another installation's.
        return self._folder.run(self._command, *arguments, uses=["as", "ld"])

    def _program(self, files: list[Name]) -> Path:
        return self._folder.output_folder(("program", self._dialect, *files)) / "program.exe"

    def _link(self, files: list[Name]) -> Run:
        objects = map(self._object, files)
        return self._run("-o", self._program(files), *objects, "-lm")

    def _missing_from(self, files: list[Name]) -> set[str]:
        """Return the symbols that some files use, but that neither they nor a library define."""
        linking = self._link(files)
        if not linking.status:
            return set()
        undefined = {name for file in files for name in self._symbols(file, defined=False)}
        undefined -= {name for file in files for name in self._symbols(file, defined=True)}
        return {name for name in undefined if _is_quoted(name, linking.stderr)}

    def _offered_by(self, file: Name) -> set[str]:
        return set() if self._has_main(file) else self._symbols(file, defined=True)

    def _has_main(self, file: Name) -> bool:
        return not self._symbols(file, defined=True).isdisjoint({"main", "_main"})

    def _symbols(self, file: Name, *, defined: bool) -> set[str]:
        nm = self._run("-print-prog-name=nm").output
        if not self._folder.find_tool(nm):
            raise ToolError("cannot tell which files belong to the program: nm is not on the PATH")
        listing = self._folder.run(nm, "-PgC", self._object(file))
        if listing.status:
            raise ToolError(f"nm does not work: {one_line(listing.stderr.strip())}")
        symbols = filter(None, map(_SYMBOL.fullmatch, listing.lines))
        return {symbol["name"] for symbol in symbols if (symbol["type"] not in "Uvw") == defined}

    def _object(self, file: Name) -> Path:
        target = self._folder.output_folder((self._dialect, file)) / "file.o"
        self._options(file, target)
        return target

    def _options(self, file: Name, target: Path) -> list[str]:
        """Compile a file to `target`, and return the compiler's options with which that worked.

        Each standard of the language is tried in turn. If all fail, raise the compiler's errors for
        the standard that gave the fewest.
        """
        dialect = _C if language_of(file.name) == "C" else self._dialect
        common = ["-x", dialect.name, *_ALWAYS, *self._lenience(dialect), *self._includes()]
        failures = {}
        for standard in dialect.standards:
            options = [*common, *standard.split()]
            arguments = [*options, "-w", "-o", str(target), "-c", f"./{file}"]
            run = self._run(*arguments)
            if dialect is _C and "previous implicit declaration is here" in run.stderr:
                run = self._with_declarations(file, arguments, run)
            if not run.status:
                return options
            failures[standard] = run
        known = [run for standard, run in failures.items() if self._takes(standard, dialect)]
        nearest = min(known or failures.values(), key=lambda run: run.stderr.count("error"))
        raise compile_error(nearest, {f"./{file}": file})

    def _warnings(self, files: list[Name], crash: Run) -> str:
        """Return the compiler's first warnings on a program that crashed. They often say why."""
        warnings = []
        with self._warning, suppress(CompileError):
            for file in files if crash.status and not crash.was_stopped else ():
                options = [*self._options(file, self._object(file)), *_WARNINGS]
                unused = self._folder.output_folder("warnings") / "file.o"
                run = self._run(*options, "-o", unused, "-c", f"./{file}")
                lines = compiler_lines(run, {f"./{file}": file})
                warnings += [line for line in lines if ": warning: " in line]
        return "\n".join(["the compiler warns:", *warnings[:_MOST_WARNINGS]]) if warnings else ""

    def _with_declarations(self, file: Name, arguments: list[str], failure: Run) -> Run:
        """Retry a failed compile, after declaring the void functions that are called too early.

        gcc accepts a call above the function's definition, and clang does not. First `void f();` is
        tried, which is wrong if a parameter is a char or a float. Then the function's own signature
        is tried, which is wrong if it uses a type that the file defines. If neither compiles,
        return `failure`.
        """
        names = _USED_BEFORE_DEFINED.findall(failure.stderr)
        code = code_in(self._folder.text(file))
        headings = re.findall(rf"\bvoid\s+(?:{'|'.join(names)})\s*\([^()]*\)", code)
        for declarations in ([f"void {name}()" for name in names], headings):
            header = self._folder.output_folder(tuple(declarations)) / "declarations.h"
            header.write_text("".join(f"{one};\n" for one in declarations), "utf-8")
            retry = self._run(*arguments, "-include", header)
            if not retry.status:
                return retry
        return failure

    def _lenience(self, dialect: _Dialect) -> list[str]:
        known = [options for options in dialect.lenience if self._takes(options, dialect)]
        return " ".join(known).split()

    def _takes(self, options: str, dialect: _Dialect) -> bool:
        """Return whether this compiler knows some options, by trying them on an empty file."""
        trial = [*options.split(), "-Werror", "-fsyntax-only", "-x", dialect.name, "-"]
        return not self._run(*trial).status

    def _includes(self) -> list[str]:
        """Return the options that let the compiler find a header anywhere in the submission."""
        headers = [name for name in self._folder.copied if name.suffix.lower() in HEADERS]
        headers.sort(key=fallback_rank)
        folders = [".", *dict.fromkeys(f"./{header.parent}" for header in headers), "include"]
        # With -I, a file that happens to be called "array" would hide the library's header.
        return [word for one in folders for word in ("-iquote", one, "-idirafter", one)]


def _is_quoted(symbol: str, errors: str) -> bool:
    """Return whether a linker's errors name a symbol, with or without a leading _."""
    name = re.escape(symbol.lstrip("_"))
    # It follows a quotation mark in any language, or a colon, or for Xcode 15 an indent.
    before = r"""(?:[`'"‘“„«»] ?|: |^ +)"""
    return bool(re.search(rf"{before}_*{name}(?![\w.])", errors, re.MULTILINE))


def _build_c(folder: BuildFolder, compiler: str, main: Name) -> Executable:
    sources = [file for file in folder.copied if file.suffix.lower() == ".c"]
    return _Compiler(folder, compiler, _C).build(main, sources)


def _build_cpp(folder: BuildFolder, compiler: str, main: Name) -> Executable:
    try:
        return _Compiler(folder, compiler, _CPP).build(main, folder.files_in("C++", "C"))
    except CompileError:
        if main.suffix == ".C":  # Where letter case does not count, MAIN.C is C.
            with suppress(CompileError):
                return _build_c(folder, compiler, main)
        raise


C = Language(
    name="C",
    compilers=("cc", "gcc", "clang"),
    build=_build_c,
    trivial_program='#include <stdio.h>\nint main(void) { puts("ok"); return 0; }',
)
CPP = Language(
    name="C++",
    compilers=("c++", "g++", "clang++"),
    build=_build_cpp,
    trivial_program='#include <iostream>\nint main() { std::cout << "ok"; }',
)
