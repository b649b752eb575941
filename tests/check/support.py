"""What the tests of `poker check` share."""

import errno
import json
import sys
import time
from pathlib import Path

import pytest

from pokercli.check.exercises import exercise_named
from tests.check.in_process import PROGRAMS
from tests.support import EACH, poker, write, zipped

RIGHT = (PROGRAMS / "normalize.py").read_text()
WRONG = RIGHT.replace('"T": 10, ', "")
FULL = OSError(errno.ENOSPC, "No space left on device")
PYTHON = [sys.executable, "-IS", "-c"]  # Runs the code that follows it.
# Sets $poker in a shell. A program's parent is the starter, whose parent is poker.
FIND_POKER = "poker=$(cut -d ' ' -f 4 /proc/$PPID/stat)"
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")


def only(name, *kinds):
    """Options that skip all but these kinds, since every start takes time."""
    others = [kind.name for kind in exercise_named(name).kinds if kind.name not in kinds]
    return [name, *(f"--skip={kind}" for kind in others)]


def check(*arguments):
    """Run `poker check --json`, and return the run and the objects that it printed."""
    run = poker("check", "--json", "--timeout=60", *arguments)
    return run, list(map(json.loads, run.stdout.splitlines()))


def failed(*arguments):
    """Check a command, and return the example of each kind that it failed."""
    run = poker("check", "--json", *arguments)
    result = json.loads(run.stdout)
    assert (run.returncode, run.stderr) == (0 if result["passed"] else 1, b"")
    return {kind["kind"]: kind["example"] for kind in result["kinds"] if kind["failed"]}


def problem(files, folder):
    """Return what is wrong with an unconfined program that should print 8; nothing if it does."""
    _, (result,) = check("three-card", write(folder, files), "--no-sandbox")
    examples = [kind["example"] for kind in result["kinds"] if kind["example"]]
    return result.get("error") or "".join(one["problem"] for one in examples)


def download(folder, files, is_zipped):
    """Write a class as a folder or as a zip, and return its path."""
    if not is_zipped:
        return write(folder / "class", files)
    zipped(folder / "class.zip", files)
    return folder / "class.zip"


def rows_of(*arguments):
    """Mark a class on `three-card`, and return each row under its label."""
    return {row["folder"]: row for row in check("three-card", *EACH, *arguments)[1]}


def marked(*arguments):
    """Mark a class on `three-card` in the sandbox. Return the output, and who passed."""
    run, rows = check("three-card", "--each", *arguments)
    return run.stdout.decode(), [row["passed"] for row in rows]


def outcomes(*arguments):
    """Mark a class on `normalize`. Return each row's error, or else whether it passed."""
    run, rows = check("normalize", *EACH, *arguments)
    assert run.returncode == 1
    return {row["folder"]: row.get("error", row["passed"]) for row in rows}


def is_alive(pid):
    try:
        return ") Z " not in Path(f"/proc/{pid}/stat").read_text()
    except OSError:
        return False


def wait_until(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)
