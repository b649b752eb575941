"""Java. `javac` finds most helpers on its source path, and names any class that it lacks."""

import os
import re
from collections.abc import Callable, Sequence
from pathlib import Path

from pokercli.check.building.failures import ChoiceError, NoMainError, compile_error
from pokercli.check.building.helpers import HelperSearch
from pokercli.check.building.java.class_file import ClassFile, read_class_file
from pokercli.check.building.java.outline import file_name, package_folders
from pokercli.check.building.language import Built, Language
from pokercli.check.building.sources import Name
from pokercli.check.building.workspace import Workspace
from pokercli.check.run.errors import ToolError
from pokercli.check.run.lookup import find_command
from pokercli.check.run.process import Run
from pokercli.core.wording import listed, visible

# Compiling and running take a moment each, so Java is set to start quickly rather than run long.
_QUICK_START = ("-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-XX:+UseSerialGC")
_JAVAC_OPTIONS = (
    *(f"-J{option}" for option in _QUICK_START),
    "-J-Duser.language=en",  # We read its errors.
    *("-encoding", "UTF-8", "-nowarn"),
)
_JAVA_OPTIONS = (
    *(*_QUICK_START, "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8"),
    "-XX:-OmitStackTraceInFastThrow",  # Or an exception that is thrown often loses its line.
)
_MISSING = re.compile(r"(?:symbol: +(?:class|variable)|error: package) (\w+)")
_DECLARED = re.compile(r"^(?:[\w-]+ )*@?(?:class|interface|enum|record) (\w+)", re.MULTILINE)
_MAIN_TYPES = ("([Ljava/lang/String;)V", "()V")


class JavaBuild(HelperSearch):
    """Compiles a main file with its helpers, and with any source files of `ours`."""

    def __init__(
        self, workspace: Workspace, javac: str, main: Name, ours: Sequence[Path] = ()
    ) -> None:
        super().__init__(workspace, main)
        self._javac = javac
        self._ours = ours
        self._root = _source_root(main, workspace.text(main))
        self._given = self.files_among(workspace.sources(JAVA.suffixes))
        if (run := self._compile(self._given)).status:
            raise compile_error(run, self._names_by_path(self._given))
        paths = sorted(self._output(self._given).rglob("*.class"))
        self._classes = [read_class_file(path.read_bytes()) for path in paths]

    def files(self) -> list[Name]:
        """The source files that were compiled, the main first."""
        found = filter(None, map(self._source_of, self._classes))
        return list(dict.fromkeys([*self._given, *found]))

    def only_class(self, fits: Callable[[ClassFile], bool]) -> ClassFile:
        """The main file's class that fits. Of several, it is the one that the file is named for."""
        own = [one for one in self._classes if self._source_of(one) == self.main and fits(one)]
        if not own:
            raise NoMainError
        namesakes = [one for one in own if f".{one.name}.java".endswith(f".{one.source}")]
        if len(namesakes or own) > 1:
            classes = listed(one.name for one in own)
            fix = "name the file after the one that is meant"
            raise ChoiceError(visible(f"{classes} in {self.main} could each be the program: {fix}"))
        return (namesakes or own)[0]

    def command(self, *arguments: str) -> list[str]:
        if not find_command("java", self.workspace.folder):
            raise ToolError("cannot run Java: java is not on the PATH")
        # Data files are on the class path too. Maven and Gradle keep them in a folder of their own.
        sources = self.workspace.folder / self._root
        places = [self._output(self._given), sources, sources.parent / "resources"]
        class_path = os.pathsep.join(map(str, places))
        return ["java", *_JAVA_OPTIONS, "-cp", class_path, *arguments]

    def missing_from(self, files: list[Name]) -> set[str]:
        return set(_MISSING.findall(self._compile(files).stderr))

    def defined_in(self, file: Name) -> set[str]:
        # -Xprint lists what a file declares, even if it uses classes that are not there.
        run = self.workspace.run(self._javac, *_JAVAC_OPTIONS, "-Xprint", self._path(file))
        if run.status and not run.lines:
            raise compile_error(run, self._names_by_path([file]))
        return set(_DECLARED.findall(run.output))

    def may_define(self, file: Name, name: str) -> bool:
        declaration = rf"\b(?:class|interface|enum|record)\s+{name}\b"
        return bool(re.search(declaration, self.workspace.text(file)))

    def _compile(self, files: list[Name]) -> Run:
        output = self._output(files)
        places = ["-sourcepath", f"./{self._root}", "-cp", str(output), "-d", str(output)]
        sources = [*map(self._path, files), *map(str, self._ours)]
        return self.workspace.run(self._javac, *_JAVAC_OPTIONS, "-proc:none", *places, *sources)

    def _output(self, files: list[Name]) -> Path:
        return self.workspace.output_folder(("classes", *files, *self._ours))

    def _path(self, file: Name) -> str:
        """The path that `javac` gets for a file: that of a copy, if its name will not do."""
        text = self.workspace.text(file)
        needed = file_name(file, text)
        if needed == file.name:
            return f"./{file}"
        copy = self.workspace.output_folder(("renamed", file)) / needed
        copy.write_bytes(text.encode())
        return str(copy)

    def _names_by_path(self, files: list[Name]) -> dict[str, Name]:
        on_source_path = {f"./{file}": file for file in self.workspace.sources(JAVA.suffixes)}
        return {self._path(file): file for file in files} | on_source_path

    def _source_of(self, compiled: ClassFile) -> Name | None:
        """The file of the submission that a class came from."""
        package = tuple(compiled.name.split(".")[:-1])
        for file in self._given:
            text = self.workspace.text(file)
            if (package_folders(text), file_name(file, text)) == (package, compiled.source):
                return file
        found = self._root.joinpath(*package, compiled.source)
        return found if found in self.workspace.copied else None


def _source_root(main: Name, text: str) -> Name:
    """The folder that holds the main file's packages, or its own if it is in none of theirs."""
    package = package_folders(text)
    is_in_place = main.parent.parts[-len(package) :] == package
    return main.parents[len(package)] if is_in_place else main.parent


def _has_main(compiled: ClassFile) -> bool:
    return any(one.name == "main" and one.descriptor in _MAIN_TYPES for one in compiled.methods)


def _build(workspace: Workspace, javac: str, main: Name) -> Built:
    build = JavaBuild(workspace, javac, main)
    start = build.only_class(_has_main).name
    return Built(build.command(start), build.files(), f"running {start}")


JAVA = Language(
    name="Java",
    suffixes=(".java",),
    compilers=("javac",),
    build=_build,
    trivial_program='class Ok { public static void main(String[] a) { System.out.print("ok"); } }',
)
