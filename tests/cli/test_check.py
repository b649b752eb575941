"""`poker check` on real processes, well-behaved and not."""

import json
import shutil
import signal
import subprocess
import sys
import time

import pytest

from pokercli.check.run.usage import descendants
from tests.check.in_process import PROGRAMS
from tests.check.support import is_alive, linux_only, only, wait_until
from tests.support import EACH, POKER, ROOT, SAMPLES, answer, environment, poker, refusal, write

PYTHON = [sys.executable, "-IS"]
# A program's parent is the starter, whose parent is poker.
FIND_POKER = "poker=$(cut -d ' ' -f 4 /proc/$PPID/stat)"
ADAPTER = [sys.executable, SAMPLES / "adapter.py"]


def failed(*arguments):
    run = poker("check", "--json", *arguments)
    result = json.loads(run.stdout)
    assert (run.returncode, run.stderr) == (0 if result["passed"] else 1, b"")
    return {kind["kind"]: kind["example"] for kind in result["kinds"] if kind["failed"]}


@pytest.mark.slow
def test_our_own_commands_pass():
    assert not failed("normalize", "--", POKER, "normalize")
    assert not failed(*only("report", "suit-names", "wheel"), "--", POKER, "report")
    assert not failed(*only("three-card", "below-1"), "--", POKER, "three-card")
    assert not failed("compare", "--", POKER, "compare")


def test_a_library_passes_in_holdem_through_the_sample_adapter():
    assert not failed("compare", "--game=holdem", "--", *ADAPTER)


def test_an_answer_may_be_explained_at_length():
    code = (
        "import subprocess, sys\n"
        "names = {'1': 'Player 1 wins', '2': 'Player 2 wins', 'tie': 'Tie'}\n"
        "for answer in subprocess.check_output(sys.argv[1:], text=True).split():\n"
        "    print(names[answer], 'for a good reason, ' * 20)"
    )
    assert not failed("compare", "--game=holdem", "--", *PYTHON, "-c", code, *ADAPTER)


def test_only_compare_has_a_game_and_only_holdem():
    assert "leave it out for five cards" in refusal("check", "compare", "--cases", "--game=omaha")
    assert "is for compare" in refusal("check", "report", "--cases", "--game=holdem")


@pytest.mark.skipif(not shutil.which("cc"), reason="needs a C compiler")
def test_a_crash_that_loses_buffered_output_is_traced(tmp_path):
    source = (PROGRAMS / "normalize.c").read_text()
    wrong = source.replace("if (!read_hand", 'if (strstr(line, "111S")) abort();\nif (!read_hand')
    (tmp_path / "wrong.c").write_text(wrong)
    subprocess.run(["cc", "-o", tmp_path / "wrong", tmp_path / "wrong.c"], check=True)
    examples = failed("normalize", "--", tmp_path / "wrong")
    assert set(examples) <= {"rank-too-high", "huge-rank", "mixed"}
    assert "111S" in examples["rank-too-high"]["input"].split()
    assert "crashed" in examples["rank-too-high"]["problem"]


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
    examples = failed(*only("normalize", "plain", "ace"), timeout, "--", *PYTHON, "-c", code)
    assert list(examples) == ["plain"]
    assert problem in examples["plain"]["problem"]
    assert list(map(type, examples["plain"].values())) == [str] * 4


def test_crlf_stderr_an_unended_line_and_the_exit_status_are_no_faults():
    code = (
        "import os, sys; lines = sys.stdin.read().splitlines();"
        " os.write(2, b'> '); os.write(1, '\\r\\n'.join(lines).encode()); sys.exit(3)"
    )
    assert not failed(*only("normalize", "plain"), "--", *PYTHON, "-c", code)


@linux_only
@pytest.mark.slow
def test_a_flood_takes_little_memory():
    command = [POKER, "check", "three-card", "--stdin", "--", "yes", "10"]
    launcher = [sys.executable, ROOT / "tests" / "benchmarks" / "launch.py"]
    run = subprocess.run([*launcher, *command], capture_output=True, env=environment())
    assert run.returncode == 1
    assert float(run.stderr.split()[-1]) < 100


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
        [POKER, "check", *options, "--", *PYTHON, "-c", code],
        stdout=subprocess.DEVNULL,
        preexec_fn=lambda: signal.signal(getattr(signal, stop or "SIGINT"), signal.SIG_DFL),
    ) as checker:
        while stop and not (pids.exists() and len(pids.read_text().split()) == 2):
            time.sleep(0.02)
        if stop:
            checker.send_signal(getattr(signal, stop))
        assert checker.wait(20) == (130 if stop else 1)
    assert {is_alive(pid) for pid in pids.read_text().split()} == {False}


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
def test_ctrl_c_pressed_many_times_is_as_quiet_as_once(tmp_path):
    with subprocess.Popen(
        [POKER, "check", "three-card", "--", "sh", "-c", "touch started; sleep 60"],
        stderr=subprocess.PIPE,
        cwd=tmp_path,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as checker:
        while not (tmp_path / "started").exists():
            time.sleep(0.02)
        while checker.poll() is None:
            checker.send_signal(signal.SIGINT)
            time.sleep(0.0005)
        assert (checker.returncode, checker.stderr.read()) == (130, b"")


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


@linux_only
def test_a_hang_up_that_is_ignored_stays_ignored():
    command = ["sh", "-c", f"{FIND_POKER}; kill -HUP $poker; cat"]
    run = poker(
        *("check", *only("normalize", "plain"), "--", *command),
        preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_IGN),
    )
    assert run.returncode == 0


@linux_only
def test_each_folder_gets_a_row(tmp_path):
    source = (PROGRAMS / "normalize.py").read_text()
    for name, text in {"ada": source, "bob": source.replace('"T": 10, ', ""), "cy": ""}.items():
        (tmp_path / name).mkdir()
        if text:
            (tmp_path / name / "run").write_text(f"#!{' '.join(PYTHON)}\n{text}")
            (tmp_path / name / "run").chmod(0o755)
    options = [*only("normalize", "plain", "ten-as-t"), "--no-sandbox", "--each", tmp_path]
    run = poker("check", *options, "--", "./run")
    assert (run.returncode, run.stdout.decode().splitlines()) == (
        1,
        [
            "ok    ada  passed",
            "FAIL  bob  failed: ten-as-t",
            'FAIL  cy   cannot start "./run": No such file or directory',
        ],
    )
    rows = map(json.loads, poker("check", *options, "--json", "--", "./run").stdout.splitlines())
    assert [(row["folder"], row["passed"]) for row in rows] == [
        ("ada", True),
        ("bob", False),
        ("cy", False),
    ]


@pytest.mark.slow
def test_the_cases_are_the_same_on_every_run():
    first, again = (answer("check", "report", "--cases", env={"PYTHONHASHSEED": s}) for s in "12")
    assert first == again != answer("check", "report", "--cases", "--seed", "1")
    assert all(sorted(map(int, deck.split())) == list(range(52)) for deck in first.splitlines())


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["normalize"], "give the program's command"),
        (["normalize", "--", "no such program"], "there is no shell"),
        (["normalize", "--skip", "wheel", "--cases"], '"wheel" is not a kind'),
        (["normalize", "--timeout", "0", "--", "x"], "above 0"),
        (["normalize", "--timeout", "nan", "--", "x"], "above 0"),
        (["normalize", *EACH, "nowhere", "--", "x"], "cannot read nowhere"),
        (["rank", "--", "x"], "not one of"),
        (["normalize", "--stdin", "--", "x"], "--stdin is for three-card"),
        (["normalize", "--force", *EACH, "class"], "neither is given"),
        (["normalize", "--cases", "a.py"], "--cases and a program cannot"),
        (["normalize", "--cases", "--no-sandbox"], "cannot be used together"),
    ],
)
def test_refusals(arguments, message):
    assert message in refusal("check", *arguments)
