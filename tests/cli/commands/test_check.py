"""`poker check`: its arguments, its signals, and whole checks of real programs."""

import json
import shutil
import signal
import subprocess
import sys
import time

import pytest

from tests.check.in_process import PROGRAMS
from tests.check.support import FIND_POKER, check, failed, linux_only, only
from tests.support import EACH, POKER, SAMPLES, answer, poker, posix_only, refusal, write


@pytest.mark.usefixtures("one_hand", "quick_start")
def test_a_main_that_no_submission_of_a_class_has_is_refused(tmp_path):
    write(tmp_path, {"ann/a.py": "print(8)", "bo/b.py": "print(8)", "bo/c.py": "print(9)"})
    marking = ["check", "three-card", *EACH, tmp_path, "--main", "b.py"]
    assert poker(*marking).returncode == 0
    assert "mian.py: no submission" in refusal(*marking, "--main", "mian.py")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--main", "Main", "."], "takes a source file"),
        (["--main", "a.c", "--", "cat"], "a command"),
    ],
)
@pytest.mark.usefixtures("one_hand", "quick_start")
def test_a_main_that_could_choose_nothing_is_refused(arguments, message):
    run = poker("check", "three-card", *arguments)
    assert (run.returncode, message in run.stderr.decode()) == (2, True)


QUICK = only("normalize", "plain", "ten-as-t")


@posix_only
def test_after_two_dashes_a_script_is_a_command(tmp_path):
    script = write(tmp_path, {"a.py": "#!/bin/sh\nexec cat"}) / "a.py"
    script.chmod(0o755)
    run, (result,) = check(*only("normalize", "plain"), "--", script)
    assert (result["passed"], run.stderr) == (True, b"")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["Nowhere.java"], "cannot read Nowhere.java"),
        (["nowhere.zip"], "cannot read nowhere.zip"),
        (["a.py", "--csv", "marks.csv"], "add --each"),
        ([*EACH, PROGRAMS, "--csv", PROGRAMS / "no" / "m.csv"], "cannot write"),
    ],
)
def test_a_path_that_cannot_be_used_is_refused(arguments, message):
    assert message in refusal("check", *QUICK, *arguments)


ADAPTER = [sys.executable, SAMPLES / "adapter.py"]


@pytest.mark.slow
def test_our_own_commands_pass():
    assert not failed("normalize", "--", POKER, "normalize")
    assert not failed(*only("report", "suit-names", "wheel"), "--", POKER, "report")
    assert not failed(*only("three-card", "below-1"), "--", POKER, "three-card")
    assert not failed("compare", "--", POKER, "compare")


def test_a_library_passes_in_holdem_through_the_sample_adapter():
    assert not failed("compare", "--game=holdem", "--", *ADAPTER)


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
            (tmp_path / name / "run").write_text(f"#!{sys.executable} -IS\n{text}")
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
        (["normalize"], "give the program's source"),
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
