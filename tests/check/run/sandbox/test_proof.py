"""A machine whose sandbox is missing, will not start or does not hold."""

import sys
from unittest import mock

import pytest

from pokercli.check.run.errors import StartError, ToolError
from pokercli.check.run.process import Run
from pokercli.check.run.runner import Runner
from pokercli.check.run.sandbox import confinement
from pokercli.check.run.sandbox.proof import turn_on_sandbox
from tests.check.support import linux_only, marked
from tests.support import needs_sandbox, poker, refusal, write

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
@pytest.mark.parametrize("options", [[], ["--each"]])
@pytest.mark.parametrize(
    ("readable", "reason"),
    [(["/"], "lets a program read files"), ([], "refuses to start a sandbox")],
)
def test_a_sandbox_that_does_not_hold_or_start_runs_nothing(
    readable, reason, options, tmp_path, monkeypatch
):
    # With nothing to read, not even Python's own file can be started.
    monkeypatch.setattr(Runner, "access_to", lambda *_: confinement.Access(readable))
    message = refusal("check", "three-card", *options, write(tmp_path, {"a.py": "print(8)"}))
    assert message.endswith(
        f"{reason}, so nothing was run; if you trust what is run, add --no-sandbox"
    )


@linux_only
def test_a_version_that_the_kernel_refuses_gives_way_to_an_older_one(runner, monkeypatch):
    def run(launch):
        if runner.sandbox_version > 2:
            raise StartError("Invalid argument")
        return Run(["done"])

    monkeypatch.setattr(confinement, "landlock_version", lambda: 4)
    monkeypatch.setattr(runner, "run", run)
    assert (turn_on_sandbox(runner, []), runner.sandbox_version) == ("", 2)


@linux_only
def test_a_sandbox_in_which_python_crashes_proves_nothing(runner, monkeypatch):
    monkeypatch.setattr(confinement, "landlock_version", lambda: 4)
    monkeypatch.setattr(runner, "run", lambda launch: Run([], "Fatal Python error", 1))
    with pytest.raises(ToolError, match="Python does not run in this machine's sandbox"):
        turn_on_sandbox(runner, [])


@linux_only
def test_a_processor_whose_calls_we_do_not_know_has_no_sandbox(runner):
    with mock.patch("os.uname", return_value=mock.Mock(machine="riscv64")):
        assert "needs Landlock on x86-64 or ARM64" in turn_on_sandbox(runner, [])
    assert runner.sandbox_version == 0


def test_only_linux_has_a_sandbox(runner):
    with mock.patch("sys.platform", "darwin"):
        assert turn_on_sandbox(runner, []) == "only Linux has a sandbox"
    assert runner.sandbox_version == 0
