"""Java. `javac` finds most files on its source path, and names any class that it lacks."""

import os
import re
from collections.abc import Callable, Sequence
from pathlib import Path

from pokercli.check.building.folder import BuildFolder
from pokercli.check.building.java.class_file import ClassFile, read_class_file
from pokercli.check.building.java.outline import file_name, top_level_types
from pokercli.check.building.language import (
    ChoiceError,
    Executable,
    Language,
    NoMainError,
    compile_error,
)
from pokercli.check.building.needed_files import needed_files
from pokercli.check.model import Name
from pokercli.check.run.errors import ToolError
from pokercli.check.run.process import Run
from pokercli.check.submission.source import package_folders
from pokercli.core.wording import listed, visible

# Compiling and running take a moment each, so Java is set to start quickly rather than run long.
_QUICK_START = ("-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-XX:+UseSerialGC")
_JAVAC_OPTIONS = (
    *(f"-J{option}" for option in _QUICK_START),
    "-J-Duser.language=en",  # We read its errors.
    *("-encoding", "UTF-8", "-nowarn", "-proc:none"),
)
_JAVA_OPTIONS = (
    *(*_QUICK_START, "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8"),
    "-XX:-OmitStackTraceInFastThrow",  # Or an exception that is thrown often loses its line.
)
_MISSING = re.compile(r"(?:symbol: +(?:class|variable)|error: package) (\w+)")
_MAIN_TYPES = ("([Ljava/lang/String;)V", "()V")


class Classes:
    """Compiles a main file with the files that it needs, and holds the classes that result.

    `ours` are source files of `poker`'s own, which are compiled with them.
    """

    def __init__(
        self, folder: BuildFolder, javac: str, main: Name, ours: Sequence[Path] = ()
    ) -> None:
        self._folder = folder
        self._javac = javac
        self._main = main
        self._ours = ours
        self._root = _source_root(main, folder.text(main))
        sources = folder.files_in("Java")
        self._given = needed_files(folder, main, sources, self._missing_from, self._defined_in)
        if (run := self._compile(self._given)).status:
            names = {self._path(file): file for file in self._given}
            raise compile_error(run, names | {f"./{file}": file for file in sources})
        self.folder = self._output(self._given)  # Where the class files are.
        paths = sorted(self.folder.rglob("*.class"))
        self._classes = [read_class_file(path.read_bytes()) for path in paths]

    def files(self) -> list[Name]:
        """Return the source files that were compiled, the main file first."""
        found = filter(None, map(self._source_of, self._classes))
        return list(dict.fromkeys([*self._given, *found]))

    def of_main_file(self) -> list[ClassFile]:
        return [one for one in self._classes if self._source_of(one) == self._main]

    def only(self, fits: Callable[[ClassFile], bool]) -> ClassFile:
        """Return the class of the main file that passes the test `fits`.

        If several do, return the one that the file is named after, or else raise an error.
        """
        own = list(filter(fits, self.of_main_file()))
        if not own:
            raise NoMainError
        namesakes = [one for one in own if f".{one.name}.java".endswith(f".{one.source}")]
        if len(namesakes or own) > 1:
            cause = f"{listed(one.name for one in own)} in {self._main} could each be the program"
            raise ChoiceError(visible(f"{cause}: name the file after the one that is meant"))
        return (namesakes or own)[0]

    def command(self, *arguments: str) -> list[str]:
        """Return the command that runs `java` with these classes, from the main file's folder."""
        java = self._folder.find_tool("java")
        if not java:
            raise ToolError("cannot run Java: java is not on the PATH")
        # Data files are on the class path too. Maven and Gradle keep them in a folder of their own.
        sources = Path(*[".."] * len(self._main.parent.relative_to(self._root).parts))
        places = [self.folder, sources]
        if self._root.name:
            places.append(sources / ".." / "resources")
        return [str(java), *_JAVA_OPTIONS, "-cp", os.pathsep.join(map(str, places)), *arguments]

    def _missing_from(self, files: list[Name]) -> set[str]:
        return set(_MISSING.findall(self._compile(files).stderr))

    def _defined_in(self, file: Name) -> set[str]:
        return {block.type_name for block in top_level_types(self._folder.text(file))}

    def _compile(self, files: list[Name]) -> Run:
        output = self._output(files)
        places = ["-sourcepath", f"./{self._root}", "-cp", str(output), "-d", str(output)]
        sources = [*map(self._path, files), *map(str, self._ours)]
        return self._folder.run(self._javac, *_JAVAC_OPTIONS, *places, *sources)

    def _output(self, files: list[Name]) -> Path:
        return self._folder.output_folder(("classes", *files, *self._ours))

    def _path(self, file: Name) -> str:
        """Return the path to give `javac` for a file.

        A file that is not named after its public class is first copied under the right name.
        """
        text = self._folder.text(file)
        needed = file_name(file, text)
        if needed == file.name:
            return f"./{file}"
        copy = self._folder.output_folder(("renamed", file)) / needed
        copy.write_bytes(text.encode())
        return str(copy)

    def _source_of(self, compiled: ClassFile) -> Name | None:
        """Return the file of the submission that a class was compiled from."""
        package = tuple(compiled.name.split(".")[:-1])
        for file in self._given:
            text = self._folder.text(file)
            if (package_folders(text), file_name(file, text)) == (package, compiled.source):
                return file
        found = self._root.joinpath(*package, compiled.source)
        return found if found in self._folder.copied else None


def _source_root(main: Name, text: str) -> Name:
    """Return the top of a file's package folders, or its own folder if it is not in those."""
    package = package_folders(text)
    is_in_place = main.parent.parts[-len(package) :] == package
    return main.parents[len(package)] if is_in_place else main.parent


def _has_main(compiled: ClassFile) -> bool:
    return any(one.name == "main" and one.descriptor in _MAIN_TYPES for one in compiled.methods)


def _build(folder: BuildFolder, javac: str, main: Name) -> Executable:
    classes = Classes(folder, javac, main)
    name = classes.only(_has_main).name
    command, files = classes.command(name), classes.files()
    return Executable(command, main.parent, files, f"running {name}", reads=[classes.folder])


JAVA = Language(
    name="Java",
    compilers=("javac",),
    build=_build,
    trivial_program='class Ok { public static void main(String[] a) { System.out.print("ok"); } }',
)
