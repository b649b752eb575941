import ast
import pickle
import subprocess
import sys
from functools import cache
from importlib import metadata, resources

import pytest

import pokercli
from tests.support import ROOT, SAMPLES, answer, poker

PACKAGE = ROOT / "pokercli"
JOBS = ["exercises", "rank", "compare", "deal", "odds"]
LAYERS = {"core": 0, "text": 1, **dict.fromkeys(JOBS, 2), "check": 3, "cli": 4}


@cache
def imports(path):
    return list(_imports(path))


def _imports(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def importers(prefix):
    return {
        path.relative_to(PACKAGE).as_posix()
        for path in PACKAGE.rglob("*.py")
        if any(f"{name}.".startswith(f"{prefix}.") for name in imports(path))
    }


def test_only_the_command_line_imports_typer_and_rich():
    assert importers("rich") == {"cli/pretty.py"}
    assert importers("click") == set()
    assert all(path.startswith("cli/") for path in importers("typer"))


def test_imports_point_one_way_and_no_job_imports_another():
    parts = {path.stem for path in PACKAGE.glob("[a-z]*")} - {"py"}
    assert parts == set(LAYERS)
    for part, layer in LAYERS.items():
        users = {
            path.partition("/")[0].removesuffix(".py") for path in importers(f"pokercli.{part}")
        }
        assert all(LAYERS[user] > layer for user in users - {part, "__init__", "__main__"}), part


def test_commands_import_nothing_that_runs_them():
    assert importers("pokercli.cli.main") == {"__main__.py"}
    assert importers("pokercli.cli.app") == {"cli/main.py"}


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
