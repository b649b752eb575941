"""The languages as records: their files, how those depend on each other, and how they are run."""

import re
import sys
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import PurePosixPath

from pokercli.check.building import java
from pokercli.check.building.sources import (
    NAME,
    NOT_CODE_IN_C,
    NOT_CODE_IN_PYTHON,
    Main,
    SourceFile,
)

FILES = "{files}"


@dataclass(frozen=True)
class Language:
    """In `build` and `run`, {built} is a folder for the result, and {main} the name of the main."""

    name: str
    suffixes: tuple[str, ...]
    not_code: re.Pattern[str]
    mains: Callable[[list[SourceFile]], list[Main]]
    # A file is part of the program if it defines a name that the program uses and lacks.
    defines: Callable[[SourceFile], set[str]]
    uses: Callable[[SourceFile], set[str]]
    compilers: tuple[str, ...]  # The first that is on the PATH is taken.
    build: tuple[str, ...]  # The compiler's arguments.
    run: tuple[str, ...]
    headers: tuple[str, ...] = ()
    file_name: Callable[[SourceFile], PurePosixPath] = lambda source: source.name


def _names(source: SourceFile) -> set[str]:
    return set(NAME.findall(source.code))


# Compiling and running take a moment each, so Java is set to start quickly rather than run long.
_QUICK_START = ("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData")
JAVA = Language(
    name="Java",
    suffixes=(".java",),
    not_code=NOT_CODE_IN_C,
    mains=java.mains,
    defines=java.classes,
    uses=_names,
    compilers=("javac",),
    build=(
        *(f"-J{option}" for option in _QUICK_START),
        *("-encoding", "UTF-8", "-nowarn", "-proc:none", "-cp", "{built}", "-d", "{built}", FILES),
    ),
    run=(
        *("java", *_QUICK_START, "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8"),
        "-XX:-OmitStackTraceInFastThrow",  # Or an exception that is thrown often loses its line.
        *("-cp", "{built}", "{main}"),
    ),
    file_name=java.file_name,
)

_C_MAIN = re.compile(r"\bmain\s*\([^()]*\)\s*\{")
_C_FUNCTION = re.compile(r"\b(\w+)[^\w\s(]{0,3}\s*\([^(){};]*\)[^(){};=]*[{(]")
_C_GLOBAL = re.compile(r"^(?!extern|static)\w[^=;(){}\n]*?\b(\w+)\s*(?:\[\w*\]\s*)*[=;]", re.M)
_C_INCLUDE = re.compile(r'^\s*#\s*include\s*"(?:[^"\n]*/)?([^"\n]+)"', re.M)


def _c_mains(sources: list[SourceFile]) -> list[Main]:
    return [Main(source, str(source.name)) for source in sources if _C_MAIN.search(source.code)]


def _c_defines(source: SourceFile) -> set[str]:
    if _C_MAIN.search(source.code):
        return set()  # It is another program.
    names = {*_C_FUNCTION.findall(source.code), *_C_GLOBAL.findall(source.code)}
    return names - {"if", "for", "while", "switch", "catch", "std"} | {source.name.name}


C = Language(
    name="C",
    suffixes=(".c",),
    not_code=NOT_CODE_IN_C,
    mains=_c_mains,
    defines=_c_defines,
    uses=lambda source: _names(source) | set(_C_INCLUDE.findall(source.text)),
    compilers=("cc", "gcc", "clang"),
    build=("-w", "-I.", "-Iinclude", "-o", "{built}/program.exe", FILES, "-lm"),
    run=("{built}/program.exe",),
    headers=(".h", ".hpp", ".hh"),
)
CPP = replace(C, name="C++", suffixes=(".cpp", ".cc"), compilers=("c++", "g++", "clang++"))

_PYTHON_IMPORT = re.compile(r"^[ \t]*(?:from|import)\b[^\n(]*(?:\([^)]*\))?", re.M)


def _python_module(source: SourceFile) -> set[str]:
    return {source.name.parent.name if source.name.stem == "__init__" else source.name.stem}


def _python_imports(source: SourceFile) -> set[str]:
    return set(NAME.findall(" ".join(_PYTHON_IMPORT.findall(source.code))))


def _python_mains(sources: list[SourceFile]) -> list[Main]:
    """The files that no other imports; of those, the ones that ask for `__name__`, if any do."""
    imported = {name for one in sources for name in _python_imports(one) - _python_module(one)}
    free = [one for one in sources if one.code.strip() and not _python_module(one) & imported]
    guarded = [one for one in free if "__name__" in one.code]
    return [Main(source, f"./{source.name}") for source in guarded or free]


PYTHON = Language(
    name="Python",
    suffixes=(".py",),
    not_code=NOT_CODE_IN_PYTHON,
    mains=_python_mains,
    defines=_python_module,
    uses=_python_imports,
    compilers=(sys.executable,),
    build=("-IS", "-m", "py_compile", FILES),
    run=(sys.executable, "-X", "utf8", "{main}"),
)

LANGUAGES = (JAVA, C, CPP, PYTHON)


def language_of(name: str) -> Language | None:
    return next((one for one in LANGUAGES if name.lower().endswith(one.suffixes)), None)
