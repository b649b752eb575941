"""Python. `import` finds a program's files by itself, so only its main has to be chosen."""

import ast
import os
import sys
import venv
import warnings
from functools import partial
from threading import Lock
from types import SimpleNamespace
from typing import Any, NamedTuple

from pokercli.check.building.folder import BuildFolder
from pokercli.check.building.language import Executable, Language, NoMainError, compile_error
from pokercli.check.model import Name
from pokercli.check.run.process import Run
from pokercli.check.submission.ignored import is_fallback
from pokercli.check.submission.source import words_in
from pokercli.core.wording import visible

_IMPORTS = (ast.Import, ast.ImportFrom)
_DEFINITIONS = (
    *(*_IMPORTS, ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef),
    *(ast.Assign, ast.AnnAssign, ast.AugAssign),
)
_PARSING = Lock()  # The filter for warnings is shared by all threads.


class _Module(NamedTuple):
    """What the parser finds in a file."""

    imports: set[Name]  # Files of the submission.
    is_empty: bool = False
    only_defines: bool = False
    only_imports: bool = False
    depth: int = 0  # The most dots in a relative import: how deep in a package it has to be.


def _likely_mains(folder: BuildFolder, files: list[Name]) -> list[Name]:
    """The files that do more than define things, and that no other imports."""
    modules = {file: _read_module(folder, file) for file in files}
    imported = {other for file in files for other in modules[file].imports - {file}}
    return [file for file in files if file not in imported and not modules[file].only_defines]


def _build(folder: BuildFolder, _: str, main: Name) -> Executable:
    python, files = _bare_python(folder), [main]
    for file in files:  # The list grows as imports are found.
        files += sorted(_read_module(folder, file).imports - set(files))
    paths = {f"./{file}": file for file in files}
    if (run := folder.run(python, "-IS", "-m", "py_compile", *paths)).status:
        raise compile_error(run, paths)
    module = _read_module(folder, main)
    if module.is_empty or (module.only_defines and _is_imported(folder, main)):
        raise NoMainError
    if module.only_imports and module.imports and not folder.chosen:
        raise NoMainError  # If it does anything, the program is in a file that it imports.
    start, arguments = main.parent, [f"./{main.name}"]
    if module.depth:
        start, name = _in_package(folder, main, module.depth)
        arguments = ["-m", name]
    command = [python, "-X", "utf8", *arguments]
    advise = partial(_on_missing_module, main)
    return Executable(command, start, files, f"running {main}", advise=advise)


def _is_imported(folder: BuildFolder, file: Name) -> bool:
    """Whether a file is imported by another that could be the main."""
    rivals = folder.chosen or [one for one in folder.files_in("Python") if not is_fallback(one)]
    return any(file in _read_module(folder, other).imports for other in rivals if other != file)


def _in_package(folder: BuildFolder, main: Name, depth: int) -> tuple[Name, str]:
    """For a file with relative imports: the folder above its package, and its name for `-m`."""
    while depth < len(main.parents) - 1 and main.parents[depth] / "__init__.py" in folder.copied:
        depth += 1
    if depth >= len(main.parents):  # The submission's own folder is the package.
        folder.copy_within(Name(), Name("submission"))
        return Name(), ".".join(["submission", *main.with_suffix("").parts])
    start = main.parents[depth]
    return start, ".".join(main.relative_to(start).with_suffix("").parts)


class _BareEnvironment(venv.EnvBuilder):
    """Makes a virtual environment from the installed Python, and not from poker's environment.

    The sandbox lets a program read the Python that its environment was made from. Python 3.10
    would make it from the running environment, and a submission could then read our packages.
    """

    def ensure_directories(self, env_dir: Any) -> SimpleNamespace:
        context = super().ensure_directories(env_dir)
        if sys.platform == "linux" and sys.version_info < (3, 11):
            context.python_dir = os.path.join(sys.base_exec_prefix, "bin")
            context.executable = os.path.join(context.python_dir, "python3.10")
        return context


def _bare_python(folder: BuildFolder) -> str:
    """Our own Python, in a virtual environment that has none of our packages."""
    environment = folder.output_folder("python")
    if not any(environment.iterdir()):
        _BareEnvironment(symlinks=os.name != "nt").create(environment)
    return str(environment / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))


def _on_missing_module(main: Name, run: Run) -> str:
    if "ModuleNotFoundError" not in run.stderr:
        return ""
    own_command = visible(f"-- python {main}")
    return f"it has only Python's standard library; for other packages, check it as {own_command}"


def _read_module(folder: BuildFolder, file: Name) -> _Module:
    sources = set(folder.files_in("Python"))
    try:
        with _PARSING, warnings.catch_warnings():
            warnings.simplefilter("ignore")
            tree = ast.parse((folder.source / file).read_bytes())
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        # The parser cannot say, so the file may be the program, and may import all that it names.
        words = words_in(folder.text(file))
        return _Module({other for other in sources if other.stem in words})
    nodes = list(ast.walk(tree))
    modules = [module for node in nodes for module in _imported_by(node)]
    return _Module(
        imports={found for module in modules if (found := _file_of(module, file, sources))},
        is_empty=not tree.body,
        only_defines=all(map(_is_definition, tree.body)),
        only_imports=all(isinstance(statement, _IMPORTS) for statement in tree.body),
        depth=max((node.level for node in nodes if isinstance(node, ast.ImportFrom)), default=0),
    )


def _imported_by(node: ast.AST) -> list[Name]:
    """The modules that a statement may load, as paths: a and a/b for `from a import b`."""
    if isinstance(node, ast.Import):
        paths = [Name(*alias.name.split(".")) for alias in node.names]
    elif isinstance(node, ast.ImportFrom):
        paths = [Name(*(node.module or "").split("."), alias.name) for alias in node.names]
    else:
        return []
    return [module for path in paths for module in (path, *path.parents) if module.name]


def _file_of(module: Name, importer: Name, sources: set[Name]) -> Name | None:
    """The file of a module, in the importer's folder or the nearest one above that has it."""
    for folder in importer.parents:
        for file in (folder / module / "__init__.py", folder / f"{module}.py"):
            if file in sources:
                return file
    return None


def _is_definition(statement: ast.stmt) -> bool:
    is_docstring = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
    return is_docstring or isinstance(statement, _DEFINITIONS)


PYTHON = Language(
    name="Python",
    compilers=(sys.executable,),
    build=_build,
    trivial_program='print("ok")',
    likely_mains=_likely_mains,
)
