"""Finding a command, and saying why it cannot be started."""

import os
import shutil
import sys

import pytest

from pokercli.check.run.commands import ClassCommand
from pokercli.check.run.errors import StartError
from pokercli.check.run.program import Program


def script(folder, word):
    """A command called `run`, which prints a word."""
    folder.mkdir(exist_ok=True)
    if os.name == "nt":
        (folder / "run.bat").write_text(f"@echo {word}\n")
    else:
        (folder / "run").write_text(f"#!{sys.executable}\nprint('{word}')\n")
        (folder / "run").chmod(0o755)


def test_a_command_is_found_in_the_students_folder_not_in_ours(runner, tmp_path, monkeypatch):
    script(tmp_path, "teacher")
    script(tmp_path / "ada", "ada")
    (tmp_path / "bo").mkdir()
    monkeypatch.chdir(tmp_path)
    assert ClassCommand(["./run"], tmp_path / "ada", runner.scratch, runner).run().lines == ["ada"]
    for name in ("./run", "run"):
        with pytest.raises(StartError):
            ClassCommand([name], tmp_path / "bo", runner.scratch, runner).run()


def test_the_first_command_on_the_path_is_run(runner, tmp_path, monkeypatch):
    script(tmp_path / "bin", "found")
    monkeypatch.setenv("PATH", str(tmp_path / "bin"), prepend=os.pathsep)
    assert shutil.which("run")
    assert Program(["run"], runner).run().lines == ["found"]
