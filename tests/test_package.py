import ast
import pickle
import subprocess
import sys
from importlib import metadata, resources

import pytest

import pokercli
from tests.support import ROOT, SAMPLES, answer, poker

PACKAGE = ROOT / "pokercli"


def imports(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module


def importers(prefix):
    return {
        path.relative_to(PACKAGE).as_posix()
        for path in PACKAGE.rglob("*.py")
        if any(f"{name}.".startswith(f"{prefix}.") for name in imports(path))
    }


def test_imports_point_one_way():
    assert importers("rich") == {"cli/pretty.py"}
    assert importers("click") == set()
    for path in importers("typer") | importers("pokercli.cli") - {"__main__.py"}:
        assert path.startswith("cli/")
    for path in (PACKAGE / "core").glob("*.py"):
        ours = [name for name in imports(path) if name.startswith("pokercli")]
        assert all(name.startswith("pokercli.core.") for name in ours)


def test_the_library_loads_neither_typer_nor_rich():
    code = "from pokercli import *; import sys; print({'typer', 'rich'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code]).strip() == b"set()"


@pytest.mark.parametrize(
    ("arguments", "loaded"),
    [
        (["--help"], False),
        (["report", "--nonsense"], False),
        (["report", SAMPLES / "deck.txt"], False),
        (["report", SAMPLES / "deck.txt", "--pretty"], True),
    ],
)
def test_rich_is_loaded_for_the_pretty_report_alone(arguments, loaded):
    run = poker(*arguments, env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert (b" rich.console" in run.stderr) == loaded


def test_version_and_module_form():
    expected = f"poker {metadata.version('pokercli')}"
    assert answer("--version") == expected + "\n"
    as_module = subprocess.check_output([sys.executable, "-m", "pokercli", "--version"])
    assert as_module.decode() == expected + "\n"


def test_the_public_names_are_typed_and_listed():
    assert resources.files("pokercli").joinpath("py.typed").is_file()
    assert set(pokercli.__all__) <= set(dir(pokercli))
    assert not hasattr(pokercli, "nonsense")


def test_errors_and_results_can_cross_between_processes():
    with pytest.raises(ValueError, match="column 4") as refused:
        pokercli.parse_cards("As xx")
    assert str(pickle.loads(pickle.dumps(refused.value))) == str(refused.value)
    result = pokercli.showdown(["AsKs", "QhQd"], "2c3c4d")
    assert pickle.loads(pickle.dumps(result)) == result
