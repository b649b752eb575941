"""A tool that does not work is held against no program."""

import os
import shutil
from unittest import mock

import pytest

from pokercli.check.run.errors import StartError
from tests.check.support import check
from tests.support import needs, needs_sandbox, poker, posix_only, put_on_path, refusal, write

C_MAIN = '#include <stdio.h>\nint score(void);\nint main() { printf("%d", score()); }'
C_SCORE = "int score(void) { return 8; }"
JAVA = "public class Main { public static void main(String[] a) { System.out.print(8); } }"


@posix_only
@pytest.mark.parametrize(
    ("tool", "files"),
    [
        ("cc", {"a.c": C_MAIN + C_SCORE}),
        ("javac", {"Main.java": JAVA}),
        pytest.param("java", {"Main.java": JAVA}, marks=[needs("javac"), pytest.mark.slow]),
        pytest.param("nm", {"a.c": C_MAIN, "b.c": C_SCORE}, marks=needs("cc")),
    ],
)
@pytest.mark.usefixtures("one_hand", "quick_start")
def test_a_broken_tool_is_not_held_against_the_program(tool, files, tmp_path, monkeypatch):
    put_on_path(tmp_path / "bin" / tool, "echo No runtime present. >&2; exit 1", monkeypatch)
    run, _ = check("three-card", write(tmp_path / "work", files))
    if run.returncode == 0 and tool == "nm":
        pytest.skip("this compiler has an nm of its own")
    assert (run.returncode, run.stderr.endswith(b": No runtime present.\n")) == (2, True)


@needs_sandbox
@needs("cc")
@pytest.mark.parametrize(
    "command", [[], ["--", "cc", "a.c"], ["--", "sh", "-c", "cc a.c"], ["--", "./run"]]
)
@pytest.mark.usefixtures("one_hand")
def test_a_tool_that_works_only_outside_the_sandbox_fails_nobody(command, tmp_path, monkeypatch):
    real = f'#!/bin/sh\nexec {shutil.which("cc")} "$@"'
    shim = f'#!/bin/sh\nexec {tmp_path}/versions/cc "$@"'
    write(
        tmp_path,
        {
            "shims/cc": shim,
            "versions/cc": real,
            "class/ann/run": f"#!{tmp_path}/versions/cc",
            "class/ann/a.c": 'int main() { puts("8"); }',
        },
    )
    for name in ("shims/cc", "versions/cc", "class/ann/run"):
        (tmp_path / name).chmod(0o755)
    shutil.copytree(tmp_path / "class/ann", tmp_path / "class/bo")
    monkeypatch.setenv("PATH", str(tmp_path / "shims"), prepend=os.pathsep)
    command = [word.replace("cc a.c", f"{tmp_path}/shims/cc a.c") for word in command]
    run = poker("check", "three-card", "--each", tmp_path / "class", *command)
    assert (run.returncode, b"--no-sandbox" in run.stderr) == (2, True)


@pytest.mark.usefixtures("one_hand", "quick_start")
def test_tools_that_work_are_not_blamed_for_a_program_that_does_not_start(tmp_path, monkeypatch):
    error = StartError('cannot start "a.py": Exec format error')
    monkeypatch.setattr("pokercli.check.pipeline.examine", mock.Mock(side_effect=error))
    run, (result,) = check("three-card", write(tmp_path, {"a.py": "print(8)"}))
    assert (run.returncode, result["error"]) == (2, str(error))


@posix_only
@needs("javac")
@pytest.mark.slow
@pytest.mark.usefixtures("one_hand", "quick_start")
def test_javac_without_java_is_named(tmp_path, monkeypatch):
    put_on_path(tmp_path / "bin/javac", f'exec {shutil.which("javac")} "$@"', monkeypatch)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    student = write(tmp_path / "ann", {"Main.java": JAVA})
    assert "java is not on the PATH" in refusal("check", "three-card", "--no-sandbox", student)


def test_a_short_timeout_is_not_held_against_the_tools(tmp_path):
    program = write(tmp_path, {"a.py": "while True: pass"})
    run = poker("check", "three-card", "--timeout=0.001", program)
    assert (run.returncode, b"timed out" in run.stdout) == (1, True)
