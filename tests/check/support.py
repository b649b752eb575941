"""What the tests of `poker check` share."""

import json
import sys
import time
from pathlib import Path

import pytest

from pokercli.check.exercises import exercise_named
from tests.check.in_process import PROGRAMS
from tests.support import poker

RIGHT = (PROGRAMS / "normalize.py").read_text()
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")


def only(name, *kinds):
    """Options that skip all but these kinds, since every start takes time."""
    others = [kind.name for kind in exercise_named(name).kinds if kind.name not in kinds]
    return [name, *(f"--skip={kind}" for kind in others)]


def check(*arguments):
    run = poker("check", "--json", "--timeout=60", *arguments)
    return run, list(map(json.loads, run.stdout.splitlines()))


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
