"""Building Python: choosing the main file, listing what it imports, and checking its syntax."""

import ast
import os
import sys
import venv
import warnings
from collections.abc import Iterator
from functools import partial
from itertools import islice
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
    """What Python's parser finds in a source file."""

    imports: set[Name]  # Files of the submission.
    is_empty: bool = False
    only_defines: bool = False
    only_imports: bool = False
    dots: int = 0  # The most in a relative import: how deep in a package it has to be.


def _likely_mains(folder: BuildFolder, files: list[Name]) -> list[Name]:
    """Return the files that do more than define things, and that no other file imports."""
    modules = {file: _read_module(folder, file) for file in files}
    imported = {other for file in files for other in modules[file].imports - {file}}
    return [file for file in files if file not in imported and not modules[file].only_defines]


def _build(folder: BuildFolder, _: str, main: Name) -> Executable:
    python, module = _bare_python(folder), _read_module(folder, main)
    depth = _package_depth(folder, main, module.dots)
    initializers = [package / "__init__.py" for package in list(main.parents)[:depth]]
    files = list(dict.fromkeys([main, *(one for one in initializers if one in folder.copied)]))
    for file in files:  # The list grows as imports are found.
        files += sorted(_read_module(folder, file).imports - set(files))
    paths = {f"./{file}": file for file in files}
    if (run := folder.run(python, "-IS", "-m", "py_compile", *paths)).status:
        raise compile_error(run, paths)
    if module.is_empty or (module.only_defines and _is_imported(folder, main)):
        raise NoMainError
    if module.only_imports and module.imports and not folder.chosen:
        raise NoMainError  # If it does anything, the program is in a file that it imports.
    package, start, arguments = None, main.parent, [f"./{main.name}"]
    if depth >= len(main.parents):  # The submission's own folder is the package.
        package, start = Name("submission"), Name()
        arguments = ["-m", _module_name(package / main)]
    elif depth:
        start = main.parents[depth]
        arguments = ["-m", _module_name(main.relative_to(start))]
    # With -B it writes no files of its own, so its copy can be used again.
    command, advise = [python, "-BX", "utf8", *arguments], partial(_on_missing_module, main)
    return Executable(command, start, files, f"running {main}", advise=advise, package=package)


def _module_name(file: Name) -> str:
    return ".".join(file.with_suffix("").parts)


def _is_imported(folder: BuildFolder, file: Name) -> bool:
    """Return whether a file is imported by another that could be the main file."""
    rivals = folder.chosen or [one for one in folder.files_in("Python") if not is_fallback(one)]
    return any(file in _read_module(folder, other).imports for other in rivals if other != file)


def _package_depth(folder: BuildFolder, main: Name, dots: int) -> int:
    """Return how many folders above a main file are packages, given the dots of its imports."""
    depth = dots
    while (
        0 < depth < len(main.parents) - 1 and main.parents[depth] / "__init__.py" in folder.copied
    ):
        depth += 1
    return depth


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
    """Make a virtual environment that has no packages, and return the path of its Python."""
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
    imports = [found for node in nodes for found in _files_imported(node, file, sources)]
    return _Module(
        imports=set(imports),
        is_empty=not tree.body,
        only_defines=all(map(_is_definition, tree.body)),
        only_imports=all(isinstance(statement, _IMPORTS) for statement in tree.body),
        dots=max((node.level for node in nodes if isinstance(node, ast.ImportFrom)), default=0),
    )


def _files_imported(node: ast.AST, importer: Name, sources: set[Name]) -> Iterator[Name]:
    """Yield the files of the submission that a statement may load.

    Each is in the importer's folder, or else in the nearest one above that has it.
    """
    is_relative = isinstance(node, ast.ImportFrom) and node.level > 0
    for module in _modules_imported(node):
        is_standard = not is_relative and is_standard_module(module)
        folders = [importer.parent] if is_standard else importer.parents
        names = [f"{module}/__init__.py", f"{module}.py"]
        files = (folder / name for folder in folders for name in names)
        yield from islice(filter(sources.__contains__, files), 1)


def _modules_imported(node: ast.AST) -> list[Name]:
    """Return the modules that a statement may load, as paths: a and a/b for `from a import b`."""
    if isinstance(node, ast.Import):
        paths = [Name(*alias.name.split(".")) for alias in node.names]
    elif isinstance(node, ast.ImportFrom):
        paths = [Name(*(node.module or "").split("."), alias.name) for alias in node.names]
    else:
        return []
    return [module for path in paths for module in (path, *path.parents) if module.name]


def is_standard_module(path: Name) -> bool:
    """Return whether a path begins with the name of a module of Python's standard library."""
    return path.parts[0].removesuffix(".py") in sys.stdlib_module_names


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
