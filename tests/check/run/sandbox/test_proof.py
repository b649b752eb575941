"""A machine whose sandbox is missing, will not start or does not hold."""

import sys

import pytest

from pokercli.check.run.runner import Runner
from pokercli.check.run.sandbox import confinement
from tests.check.support import marked
from tests.support import (
    needs_sandbox,
    poker,
    refusal,
    write,
)

pytestmark = pytest.mark.usefixtures("one_hand")
IS_LINUX = sys.platform == "linux"


def test_with_no_sandbox_a_class_is_refused_and_one_program_is_run(tmp_path, monkeypatch):
    monkeypatch.setattr(confinement, "landlock_version", lambda: 0)
    write(tmp_path, {"a.py": "print(8)"})
    message = refusal("check", "three-card", "--each", tmp_path)
    assert ("mark on Linux" in message, "Landlock" in message) == (not IS_LINUX, IS_LINUX)
    assert "--no-sandbox" in message
    assert marked(tmp_path, "--no-sandbox")[1] == [True]
    run = poker("check", "three-card", tmp_path / "a.py")
    assert (run.returncode, b"not confined" in run.stderr) == (0, True)


@needs_sandbox
def test_a_sandbox_that_does_not_hold_is_not_trusted(tmp_path, monkeypatch):
    monkeypatch.setattr(Runner, "access_to", lambda *_: confinement.Access(["/"]))
    message = refusal("check", "three-card", "--each", write(tmp_path, {"a.py": "print(8)"}))
    assert "lets a program read files" in message
