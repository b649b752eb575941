"""C and C++. The linker says what a program lacks, and `nm` which file defines it."""

import re
from pathlib import Path
from typing import NamedTuple

from pokercli.check.building.failures import NoMainError, compile_error, tool_error
from pokercli.check.building.helpers import HelperSearch
from pokercli.check.building.language import Built, Language
from pokercli.check.building.leftovers import leftover_rank
from pokercli.check.building.sources import Name, code_in, mentions_main, words_in
from pokercli.check.building.workspace import Workspace
from pokercli.check.run.errors import ToolError
from pokercli.check.run.lookup import find_command
from pokercli.check.run.process import Run

_HEADERS = (".h", ".hpp", ".hh")
_SYMBOL = re.compile(r"(?P<name>.+?) (?P<type>[A-Za-z])(?: +[0-9a-f]+){0,2} *")  # As in nm -P.
_USED_BEFORE_DEFINED = re.compile(r"conflicting types for '(\w+)'")


class _Dialect(NamedTuple):
    """The options with which every compiler takes what gcc 12 takes, whatever its own defaults."""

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
    # Older libraries brought in <cstdint> unasked.
    standards=("-std=gnu++17", *(f"-std=gnu++{year} -include cstdint" for year in (20, 14, 11))),
    # With the last two, a function that forgets to return its value does not crash.
    lenience=("-Weverything -Wno-everything", "-fno-strict-return", "-fno-unreachable-traps"),
)


class _Symbols(NamedTuple):
    defined: set[str]
    undefined: set[str]


class _Build(HelperSearch):
    has_macros = True

    def __init__(self, workspace: Workspace, compiler: str, main: Name) -> None:
        super().__init__(workspace, main)
        self._compiler = compiler
        self._program = workspace.output_folder(("program", main)) / "program.exe"

    def finish(self, suffixes: tuple[str, ...]) -> Built:
        files = [self.main]
        if self._link(files).status or len(self.workspace.layout.named) > 1:
            if not self._has_main(self.main):
                raise NoMainError
            files = self.files_among(self.workspace.sources(suffixes))
        if (linking := self._link(files)).status:
            raise compile_error(linking, {str(self._object(file)): file for file in files})
        self._program.chmod(0o755)  # In the sandbox, the linker cannot.
        return Built([str(self._program)], files, f"running {self.main}")

    def missing_from(self, files: list[Name]) -> set[str]:
        """The undefined symbols that the linker quotes, since its libraries have the others."""
        linking = self._link(files)
        if not linking.status:
            return set()
        errors = "\n".join(line for line in linking.stderr.split("\n") if "warning" not in line)
        symbols = list(map(self._symbols, files))
        undefined = {name for one in symbols for name in one.undefined}
        undefined -= {name for one in symbols for name in one.defined}
        return {name for name in undefined if _is_quoted(name, errors)}

    def defined_in(self, file: Name) -> set[str]:
        return set() if self._has_main(file) else self._symbols(file).defined

    def may_define(self, file: Name, name: str) -> bool:
        text = self.workspace.text(file)
        if mentions_main(text) and "#if" not in text:
            return False  # It is another program.
        return not words_in(name.partition("(")[0].lstrip("_")).isdisjoint(words_in(text))

    def _has_main(self, file: Name) -> bool:
        return not self._symbols(file).defined.isdisjoint({"main", "_main"})

    def _link(self, files: list[Name]) -> Run:
        objects = map(self._object, files)
        return self.workspace.run(self._compiler, "-o", self._program, *objects, "-lm")

    def _symbols(self, file: Name) -> _Symbols:
        nm = self.workspace.run(self._compiler, "-print-prog-name=nm").output
        if not find_command(nm, self.workspace.folder):
            raise ToolError("cannot tell which files belong to the program: nm is not on the PATH")
        listing = self.workspace.run(nm, "-PgC", self._object(file))
        if listing.status:
            raise tool_error("nm does not work", listing.stderr)
        symbols = _Symbols(set(), set())
        for symbol in filter(None, map(_SYMBOL.fullmatch, listing.lines)):
            is_undefined = symbol["type"] in "Uvw"
            (symbols.undefined if is_undefined else symbols.defined).add(symbol["name"])
        return symbols

    def _object(self, file: Name) -> Path:
        """Compile a file. If no standard fits, the errors are those of the nearest."""
        dialect = _C if file.suffix.lower() in C.suffixes else _CPP
        target = self.workspace.output_folder(file) / "file.o"
        options = ["-x", dialect.name, "-w", "-o", str(target)]
        options += [*self._lenience(dialect), *self._includes()]
        failures = []
        for standard in dialect.standards:
            command = [self._compiler, *options, *standard.split(), "-c", f"./{file}"]
            run = self.workspace.run(*command)
            if dialect is _C and "previous implicit declaration is here" in run.stderr:
                run = self._with_declarations(file, command, run)
            if not run.status:
                return target
            failures.append(run)
        nearest = min(failures, key=lambda run: run.stderr.count("error"))
        raise compile_error(nearest, {f"./{file}": file})

    def _with_declarations(self, file: Name, command: list[str], failure: Run) -> Run:
        """Compile again, after declaring the void functions that clang saw used too early.

        gcc lets those pass. A declaration with no parameters fits all but a char or a float, and
        the function's own heading fits unless it has a type of the file's own.
        """
        names = _USED_BEFORE_DEFINED.findall(failure.stderr)
        code = code_in(self.workspace.text(file))
        headings = re.findall(rf"\bvoid\s+(?:{'|'.join(names)})\s*\([^()]*\)", code)
        for declarations in ([f"void {name}()" for name in names], headings):
            header = self.workspace.output_folder(tuple(declarations)) / "declarations.h"
            header.write_text("".join(f"{one};\n" for one in declarations), "utf-8")
            if not (retry := self.workspace.run(*command, "-include", header)).status:
                return retry
        return failure

    def _lenience(self, dialect: _Dialect) -> list[str]:
        known = []
        for options in map(str.split, dialect.lenience):
            trial = [*options, "-Werror", "-fsyntax-only", "-x", dialect.name, "-"]
            if not self.workspace.run(self._compiler, *trial).status:
                known += options
        return known

    def _includes(self) -> list[str]:
        """Options that find headers anywhere in the submission."""
        headers = sorted(self.workspace.sources(_HEADERS), key=leftover_rank)
        folders = [".", *dict.fromkeys(f"./{header.parent}" for header in headers), "include"]
        # With -I, a file that happens to be called "array" would hide the library's header.
        return [word for one in folders for word in ("-iquote", one, "-idirafter", one)]


def _is_quoted(symbol: str, errors: str) -> bool:
    """Whether a linker's errors name a symbol, which some systems spell with a leading _."""
    name = re.escape(symbol.lstrip("_"))
    return bool(re.search(rf"""(?:[`'"‘“„«»] ?|: )_*{name}(?![\w.])""", errors))


def _build_c(workspace: Workspace, compiler: str, main: Name) -> Built:
    return _Build(workspace, compiler, main).finish(C.suffixes)


def _build_cpp(workspace: Workspace, compiler: str, main: Name) -> Built:
    return _Build(workspace, compiler, main).finish(CPP.suffixes + C.suffixes)


C = Language(
    name="C",
    suffixes=(".c",),
    headers=_HEADERS,
    compilers=("cc", "gcc", "clang"),
    build=_build_c,
    trivial_program='#include <stdio.h>\nint main(void) { puts("ok"); return 0; }',
)
CPP = Language(
    name="C++",
    suffixes=(".cpp", ".cc"),
    headers=_HEADERS,
    compilers=("c++", "g++", "clang++"),
    build=_build_cpp,
    trivial_program='#include <iostream>\nint main() { std::cout << "ok"; }',
)
