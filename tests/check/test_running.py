"""Starting and ending real processes, on every system."""

import os
import shutil
import sys
import time

import pytest

from pokercli.check.running.launcher import Launcher
from pokercli.check.running.mishaps import mishap
from pokercli.check.running.program import Program, Run, StartError
from tests.support import poker

PYTHON = [sys.executable, "-IS", "-c"]


def script(folder, word):
    """A command called `run`, which prints a word."""
    folder.mkdir(exist_ok=True)
    if os.name == "nt":
        (folder / "run.bat").write_text(f"@echo {word}\n")
    else:
        (folder / "run").write_text(f"#!{sys.executable}\nprint('{word}')\n")
        (folder / "run").chmod(0o755)


def test_a_command_is_found_from_the_students_folder_and_never_from_ours(tmp_path, monkeypatch):
    script(tmp_path, "teacher")
    script(tmp_path / "ada", "ada")
    (tmp_path / "bo").mkdir()
    monkeypatch.chdir(tmp_path)
    assert Program(["./run"], tmp_path / "ada", 30, Launcher()).run().lines == ["ada"]
    for name in ("./run", "run"):
        with pytest.raises(StartError):
            Program([name], tmp_path / "bo", 30, Launcher()).run()


def test_the_first_command_on_the_path_is_run(tmp_path, monkeypatch):
    script(tmp_path / "bin", "found")
    monkeypatch.setenv("PATH", str(tmp_path / "bin"), prepend=os.pathsep)
    assert shutil.which("run")
    assert Program(["run"], tmp_path, 30, Launcher()).run().lines == ["found"]


def test_arguments_arrive_as_given(tmp_path):
    (tmp_path / "a.jar").touch()
    code = "import sys; print(sys.argv[1:4])"
    run = poker("check", "three-card", "--", *PYTHON, code, "*", "~", "%OS%", cwd=tmp_path)
    assert b"['*', '~', '%OS%']" in run.stdout


def test_a_child_ends_with_its_parent(tmp_path):
    child = "import time\nfor _ in range(600): open('beat', 'a').write('.'); time.sleep(0.05)"
    parent = (
        f"import os, subprocess, time; subprocess.Popen({[*PYTHON, child]})\n"
        "while not os.path.exists('beat'): time.sleep(0.05)"
    )
    assert not Program([*PYTHON, parent], tmp_path, 30, Launcher()).run().hung
    time.sleep(0.2)
    beats = (tmp_path / "beat").read_text()
    time.sleep(0.3)
    assert (tmp_path / "beat").read_text() == beats


def test_a_timeout_is_tried_again_alone_however_many_came_before(tmp_path):
    stalls_at_first = "import os, sys, time\ntry: os.mkdir(sys.argv[1]); time.sleep(60)\nexcept OSError: print(1)"  # fmt: skip  # noqa: E501
    launcher = Launcher()
    launcher.at_once = 2
    program = Program([*PYTHON, stalls_at_first], tmp_path, 1, launcher)
    assert [program.run([name]).lines for name in "ab"] == [["1"], ["1"]]
    assert launcher.at_once == 1


@pytest.mark.parametrize(
    ("run", "words"),
    [
        (Run([], hung=True), "a loop that never ends? If it is only slow, raise --timeout"),
        (Run([], status=3221225477), "it crashed (Access violation)"),
        (Run([], "Error: Could not find or load main class E1", 1), "class was not found"),
        (Run([], "Error: Main method not found in class E1", 1), "main method was not found"),
    ],
)
def test_mishaps_are_named(run, words):
    assert words in mishap(run, 5)


def test_a_bare_exit_status_is_no_crash():
    assert not mishap(Run(["7"], status=2), 5)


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
    assert "BadCard" in mishap(Run([], stderr, 1), 5).split("\n")[1]
