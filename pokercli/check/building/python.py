"""Python. `import` finds a program's files by itself, so only its main has to be chosen."""

import ast
import os
import sys
import venv
import warnings
from contextlib import suppress
from functools import partial
from importlib.util import decode_source
from threading import Lock
from typing import NamedTuple

from pokercli.check.building.failures import NoMainError, compile_error
from pokercli.check.building.language import Built, Candidates, Language
from pokercli.check.building.sources import Name, words_in
from pokercli.check.building.workspace import Workspace
from pokercli.check.run.process import Run
from pokercli.core.wording import visible

_DEFINITIONS = (
    *(ast.Import, ast.ImportFrom, ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef),
    *(ast.Assign, ast.AnnAssign, ast.AugAssign),
)
_PARSING = Lock()  # The filter for warnings is shared by all threads.


class _Module(NamedTuple):
    """What the parser finds in a file."""

    imports: set[Name]  # Files of the submission.
    only_defines: bool
    asks_for_name: bool  # As in `if __name__ == "__main__"`.


def _candidates(workspace: Workspace, names: list[Name]) -> Candidates:
    """The files that may be the main: those that no other imports, and that do something.

    If some of them test `__name__`, only those are likely.
    """
    modules = {name: _read_module(workspace, name) for name in names}
    imported = {file for name in names for file in modules[name].imports - {name}}
    free = [name for name in names if name not in imported]
    acting = [name for name in free if not modules[name].only_defines]
    guarded = [name for name in names if modules[name].asks_for_name]
    likely = [name for name in acting if name in guarded] or acting
    passed_over = [name for name in sorted({*acting, *guarded}) if name not in likely]
    return Candidates(likely, unlikely=guarded or free or names, passed_over=passed_over)


def _build(workspace: Workspace, python: str, main: Name) -> Built:
    python = _bare_python(workspace)
    files = [main]
    for file in files:  # The list grows as imports are found.
        files += sorted(_read_module(workspace, file).imports - set(files))
    for file in files:
        _honour_coding_line(workspace, file)
    paths = {f"./{file}": file for file in files}
    if (run := workspace.run(python, "-IS", "-m", "py_compile", *paths)).status:
        raise compile_error(run, paths)
    if (tree := _parse(workspace.text(main))) and not tree.body:
        raise NoMainError
    command = [python, "-X", "utf8", f"./{main.name}"]
    return Built(command, files, f"running {main}", advise=partial(_on_missing_module, main))


def _bare_python(workspace: Workspace) -> str:
    """Our own Python, in a virtual environment that has none of our packages."""
    folder = workspace.output_folder("python")
    if not any(folder.iterdir()):
        venv.create(folder, symlinks=os.name != "nt")
    return str(folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))


def _on_missing_module(main: Name, run: Run) -> str:
    if "ModuleNotFoundError" not in run.stderr:
        return ""
    own_command = visible(f"-- python {main}")
    return (
        f"it has only Python's standard library; to use other packages, check it as {own_command}"
    )


def _honour_coding_line(workspace: Workspace, file: Name) -> None:
    """Replace a file's UTF-8 copy with the original, if Python can decode that itself."""
    original = workspace.layout.files[file].read_bytes()
    with suppress(SyntaxError, ValueError, LookupError):
        decode_source(original)
        (workspace.folder / file).write_bytes(original)


def _parse(text: str) -> ast.Module | None:
    with _PARSING, warnings.catch_warnings():
        warnings.simplefilter("ignore")
        try:
            return ast.parse(text)
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            return None


def _read_module(workspace: Workspace, name: Name) -> _Module:
    sources, text = set(workspace.sources(PYTHON.suffixes)), workspace.text(name)
    tree = _parse(text)
    if tree is None:
        # The parser cannot say, so the file may be the program, and may import all that it names.
        words = words_in(text)
        imports = {file for file in sources if file.stem in words}
        return _Module(imports, only_defines=False, asks_for_name="__name__" in words)
    nodes = list(ast.walk(tree))
    modules = [module for node in nodes for module in _imported_by(node)]
    tests = [node.test for node in nodes if isinstance(node, ast.If)]
    return _Module(
        imports={file for module in modules if (file := _file_of(module, name, sources))},
        only_defines=all(map(_is_definition, tree.body)),
        asks_for_name=any("Name(id='__name__'" in ast.dump(test) for test in tests),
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
    suffixes=(".py",),
    compilers=(sys.executable,),
    build=_build,
    trivial_program='print("ok")',
    candidates=_candidates,
)
