"""Starting and ending real processes, on every system."""

import os
import shutil
import sys
import time

import pytest

from pokercli.check.run.commands import ClassCommand
from pokercli.check.run.crashes import crash_or_timeout
from pokercli.check.run.errors import StartError
from pokercli.check.run.process import Run
from pokercli.check.run.program import Program
from pokercli.check.run.runner import Runner
from tests.support import poker

PYTHON = [sys.executable, "-IS", "-c"]


@pytest.fixture
def runner():
    with Runner(30) as runner:
        yield runner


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


def test_arguments_arrive_as_given(tmp_path):
    (tmp_path / "a.jar").touch()
    code = "import sys; print(sys.argv[1:4])"
    run = poker("check", "three-card", "--", *PYTHON, code, "*", "~", "%OS%", cwd=tmp_path)
    assert b"['*', '~', '%OS%']" in run.stdout


def test_both_ends_of_a_long_error_output_are_kept(runner):
    code = "import sys; sys.exit('first\\n' + 'more\\n' * 50_000 + 'last')"
    lines = Program([*PYTHON, code], runner).run().stderr.split()
    assert (lines[0], lines[-1], len(lines) < 5000) == ("first", "last", True)


def test_a_child_ends_with_its_parent(runner, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    child = "import time\nfor _ in range(600): open('beat', 'a').write('.'); time.sleep(0.05)"
    parent = (
        f"import os, subprocess, time; subprocess.Popen({[*PYTHON, child]})\n"
        "while not os.path.exists('beat'): time.sleep(0.05)"
    )
    assert not Program([*PYTHON, parent], runner).run().hung
    time.sleep(0.2)
    beats = (tmp_path / "beat").read_text()
    time.sleep(0.3)
    assert (tmp_path / "beat").read_text() == beats


@pytest.mark.slow
def test_a_timeout_is_tried_again_alone_however_many_came_before(runner, tmp_path):
    stalls_at_first = "import os, sys, time\ntry: os.mkdir(sys.argv[1]); time.sleep(60)\nexcept OSError: print(1)"  # fmt: skip  # noqa: E501
    runner.turns.at_once, runner.timeout = 2, 3 if os.name == "nt" else 0.5
    program = Program([*PYTHON, stalls_at_first], runner)
    assert [program.run([str(tmp_path / name)]).lines for name in "ab"] == [["1"], ["1"]]
    assert runner.turns.at_once == 1


@pytest.mark.parametrize(
    ("run", "words"),
    [
        (Run([], hung=True), "a loop that never ends?"),
        (Run([], status=3221225477), "it crashed (Access violation)"),
        (Run([], "Error: Could not find or load main class E1", 1), "Could not find or load"),
        (Run([], "Error: Main method not found in class E1", 1), "Main method not found"),
    ],
)
def test_crashes_and_timeouts_are_named(run, words):
    assert words in crash_or_timeout(run, 5)


def test_a_bare_exit_status_is_no_crash():
    assert not crash_or_timeout(Run(["7"], status=2), 5)


MESSAGE = "bad card\n  in this line\none\ntwo\nthree\n"


@pytest.mark.parametrize(
    "stderr",
    [
        f'Traceback:\n  File "a.py", line 1\n    f()\n    ^^^\nBadCard: {MESSAGE}',
        f'Cards? Exception in thread "main" BadCard: {MESSAGE}\tat A.main(A.java:3)\n',
        f"terminate called after throwing an instance of 'BadCard'\n  what():  {MESSAGE}",
        f"a.js:1\nthrow e\n^\nBadCardError: {MESSAGE}    at f (a.js:1:7)\n\nNode.js v20.1.0\n",
    ],
)
def test_a_crash_is_named_above_a_message_of_many_lines(stderr):
    assert "BadCard" in crash_or_timeout(Run([], stderr, 1), 5).split("\n")[1]
