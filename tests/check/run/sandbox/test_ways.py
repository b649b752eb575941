"""Each way to name a program, and whether that lets it out of the sandbox."""

import json
import shlex
import sys

import pytest

from tests.support import needs_sandbox, poker, write, zipped

pytestmark = [needs_sandbox, pytest.mark.usefixtures("one_hand", "quick_start")]

# With no --, each of these is source that is confined, or is refused.
SOURCE = ["work/a.py", "work", "work.zip", "work/a.py --"]
NOT_SOURCE = [
    "work/run.sh",
    "./work/run",
    "sh work/run.sh",
    "python3 work/a.py",
    "work/a.py 8",
    "work/run.sh --",
    "sh -- work/run.sh",
]


@pytest.fixture
def outside(tmp_path, monkeypatch):
    """The file that each of the programs tries to write. They go on to print the right score."""
    target = tmp_path / "outside"
    python = f"try: open({str(target)!r}, 'w')\nexcept OSError: pass\nprint(8)"
    script = f"#!/bin/sh\ntouch {target}\necho 8"
    for folder in (tmp_path, tmp_path / "class" / "ann"):
        write(folder / "work", {"a.py": python, "run.sh": script, "run": script})
        for name in ("run.sh", "run"):
            (folder / "work" / name).chmod(0o755)
    zipped(tmp_path / "work.zip", {"a.py": python})
    zipped(tmp_path / "class.zip", {"ann/a.py": python})
    monkeypatch.chdir(tmp_path)
    return target


def confined(way):
    """Run a check that has to pass, and return what its JSON says of the sandbox."""
    run = poker("check", "three-card", "--json", "--timeout=60", *shlex.split(way))
    assert run.returncode == 0, run.stdout + run.stderr
    return json.loads(run.stdout)["confined"]


@pytest.mark.parametrize(
    "way", [*SOURCE, "--each class", "--each class.zip", "--each class -- sh work/run.sh"]
)
def test_source_and_classes_are_confined(way, outside):
    assert (confined(way), outside.exists()) == (True, False)


@pytest.mark.parametrize(
    "way",
    [
        *(f"three-card {way}" for way in NOT_SOURCE),
        *(f"three-card --each class {way}" for way in [*SOURCE, *NOT_SOURCE]),
        "three-card --no-sandbox work/run.sh",
        "-- three-card work/run.sh",
    ],
)
def test_other_words_with_no_two_dashes_before_them_run_nothing(way, outside):
    run = poker("check", *shlex.split(way))
    assert (run.returncode, run.stdout, outside.exists()) == (2, b"", False)
    effect = "each student's folder" if "--each" in way else "all of your rights"
    assert (effect in run.stderr.decode(), " -- " in run.stderr.decode()) == (True, True)


@pytest.mark.parametrize(
    "way",
    [
        "-- work/run.sh",
        f"-- {sys.executable} work/a.py",
        "--no-sandbox work",
        "--no-sandbox --each class",
    ],
    ids=["a script", "an interpreter", "source", "a class"],
)
def test_only_two_dashes_or_no_sandbox_let_a_program_out(way, outside):
    assert (confined(way), outside.exists()) == (False, True)


def test_the_line_in_the_refusal_runs_the_command(outside):
    message = poker("check", "three-card", "sh", "work/run.sh", "two words").stderr.decode()
    _, *words = shlex.split(message.rpartition(": ")[2])
    assert (poker(*words).returncode, outside.exists()) == (0, True)
