"""Real processes, well-behaved and not, and how they are ended."""

import signal
import subprocess
import sys
import time
from unittest import mock

import pytest

from pokercli.check.run.errors import MachineError
from pokercli.check.run.folders import PrivateFolder
from pokercli.check.run.process import Launch
from pokercli.check.run.program import Program
from pokercli.check.run.usage import descendants
from tests.check.support import FIND_POKER, PYTHON, failed, is_alive, linux_only, only, wait_until
from tests.support import POKER, environment, poker, write


def test_arguments_arrive_as_given(tmp_path):
    (tmp_path / "a.jar").touch()
    code = "import sys; print(sys.argv[1:4])"
    run = poker("check", "three-card", "--", *PYTHON, code, "*", "~", "%OS%", cwd=tmp_path)
    assert b"['*', '~', '%OS%']" in run.stdout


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


@pytest.mark.parametrize(
    ("code", "problem"),
    [
        ("import time; time.sleep(60)", "timed out after 0.3 s"),
        ("while True: print('y' * 99)", "far too much"),
        ("import sys\nwhile True: sys.stderr.write('y' * 9999)", "timed out"),
        ("raise ValueError('no \\x1b[2J')", "ValueError: no \\x1b[2J"),
        ("import os; os.write(1, b'\\xff\\n')", "not UTF-8"),
        ("import os; os.close(0); os.close(1)", "printed nothing"),
    ],
)
def test_misbehaviour_costs_a_finding(code, problem):
    timeout = "--timeout=0.3" if "timed out" in problem else "--timeout=30"
    examples = failed(*only("normalize", "plain", "ace"), timeout, "--", *PYTHON, code)
    assert list(examples) == ["plain"]
    assert problem in examples["plain"]["problem"]
    assert list(map(type, examples["plain"].values())) == [str] * 4


def test_crlf_stderr_an_unended_line_and_the_exit_status_are_no_faults():
    code = (
        "import os, sys; lines = sys.stdin.read().splitlines();"
        " os.write(2, b'> '); os.write(1, '\\r\\n'.join(lines).encode()); sys.exit(3)"
    )
    assert not failed(*only("normalize", "plain"), "--", *PYTHON, code)


@linux_only
@pytest.mark.parametrize("stop", [None, "SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"])
@pytest.mark.slow
def test_no_process_outlives_a_timeout_or_ctrl_c(stop, tmp_path):
    pids = tmp_path / "pids"
    code = (
        "import os, time; os.fork() or os.setsid();"
        f" print(os.getpid(), file=open({str(pids)!r}, 'a'), flush=True); time.sleep(60)"
    )
    options = [*only("three-card", "plain"), "--timeout", "30" if stop else "0.5"]
    with subprocess.Popen(
        [POKER, "check", *options, "--", *PYTHON, code],
        stdout=subprocess.DEVNULL,
        preexec_fn=lambda: signal.signal(getattr(signal, stop or "SIGINT"), signal.SIG_DFL),
    ) as checker:
        while stop and not (pids.exists() and len(pids.read_text().split()) == 2):
            time.sleep(0.02)
        if stop:
            checker.send_signal(getattr(signal, stop))
        assert checker.wait(20) == (130 if stop else 1)
    assert {is_alive(pid) for pid in pids.read_text().split()} == {False}


@pytest.mark.slow
@linux_only
@pytest.mark.parametrize("program", [["a.py"], ["--", sys.executable, "a.py"]])
def test_no_process_outlives_a_poker_that_is_killed(program, tmp_path):
    write(tmp_path, {"a.py": "import os, time; os.fork(); time.sleep(60)"})
    command = [POKER, "check", "normalize", "--timeout=60", *program]
    with subprocess.Popen(command, cwd=tmp_path, env=environment(TMPDIR=str(tmp_path))) as checker:
        # They are the starter, the program and its child.
        wait_until(lambda: len(descendants(checker.pid)) == 3)
        started = descendants(checker.pid)
        checker.kill()
    wait_until(lambda: not any(map(is_alive, started)))


@linux_only
@pytest.mark.slow
def test_time_in_which_we_are_suspended_is_not_the_programs(tmp_path):
    # Each run stops us for longer than the timeout.
    suspends = f"{FIND_POKER}; kill -STOP $poker; sleep 0.7; kill -CONT $poker; cat; echo >> starts"
    options = [*only("normalize", "plain"), "--timeout=0.5"]
    assert poker("check", *options, "--", "sh", "-c", suspends, cwd=tmp_path).returncode == 0
    assert (tmp_path / "starts").read_text() == "\n"


def test_the_longest_timeout_works():
    options = [*only("normalize", "plain"), "--timeout=9999999999"]
    run = poker("check", *options, "--", POKER, "normalize", env={})
    assert (run.returncode, run.stderr) == (0, b"")


def test_a_run_that_cannot_be_measured_is_ended_and_not_trusted(runner, tmp_path, monkeypatch):
    measure = mock.Mock(side_effect=MachineError("Too many open files"))
    monkeypatch.setattr("pokercli.check.run.usage.limit_passed", measure)
    command = [*PYTHON, "import time; time.sleep(20); open('finished', 'w')"]
    with pytest.raises(MachineError, match="Too many open files"):
        runner.run(Launch(command, tmp_path, 30, private=PrivateFolder(tmp_path)))
    assert not (tmp_path / "finished").exists()
