"""What every command promises about pipes, files, signals and locales."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.support import POKER, SAMPLES, answer, environment, poker, posix_only, refusal

HANDS = {
    "normalize": b"9h 2c Kd 9s 2d",
    "rank": b"9h 2c Kd 9s 2d",
    "compare": b"8C TS KC 9H 4S 7D 2S 5D 3S AC",
    "three-card": b"1 2 3",
}
RUNS = [
    ["normalize", "hands.txt"],
    ["report", "deck.txt"],
    ["report", "--pretty", "deck.txt"],
    ["three-card", "--file", "three-card.txt"],
    ["rank", "AsKsQsJsTs"],
    ["compare", "AsKsQsJsTs", "2c3c4c5c7d"],
    ["deal", "--hands", "9" * 30],
    ["equity", "AhKh", "QsQd", "--board", "2h7hQc"],
    ["completion", "bash"],
    ["--help"],
    ["--version"],
]
READERS = [["normalize"], ["report"], ["three-card", "--file"], ["rank", "--file"]]
each_run = pytest.mark.parametrize("arguments", RUNS, ids=" ".join)
each_reader = pytest.mark.parametrize("reader", [*READERS, ["compare", "--file"]], ids=" ".join)
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")


def started(command, **options):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    return subprocess.Popen([POKER, command], env=environment(), bufsize=0, **pipes, **options)


@each_run
def test_a_closed_pipe_ends_quietly(arguments):
    read_end, write_end = os.pipe()
    os.close(read_end)
    with open(write_end, "wb") as pipe:
        run = poker(*arguments, stdout=pipe, cwd=SAMPLES)
    assert (run.returncode, run.stderr) == (141, b"")


@linux_only
@each_run
def test_a_full_disk_is_reported(arguments):
    with open("/dev/full", "wb") as full:
        assert "No space left" in refusal(*arguments, stdout=full, cwd=SAMPLES)


@posix_only
def test_closed_streams():
    assert "stdout is closed" in refusal("deal", preexec_fn=lambda: os.close(1))
    assert "stdin is closed" in refusal("normalize", preexec_fn=lambda: os.close(0))
    run = poker("rank", stdin="As\n", preexec_fn=lambda: os.close(2))
    assert (run.returncode, run.stdout) == (1, b"Invalid: As\n")


@posix_only
def test_input_that_opens_but_cannot_be_read_is_named():
    def make_stdin_write_only():
        os.dup2(os.open(os.devnull, os.O_WRONLY), 0)

    assert "cannot read <stdin>: " in refusal("rank", preexec_fn=make_stdin_write_only)


@each_reader
def test_a_folder_or_a_missing_file_is_named(reader):
    assert "cannot read samples" in refusal(*reader, "samples", cwd=SAMPLES.parent)
    assert "cannot read no such.txt" in refusal(*reader, "no such.txt")


@linux_only
@each_reader
def test_endless_input_is_refused_under_a_memory_cap(reader):
    import resource

    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (500 << 20, 500 << 20))

    assert "limit of 1 MiB" in refusal(*reader, "/dev/zero", preexec_fn=cap)


def test_lines_before_one_that_is_too_long_are_answered():
    run = poker("normalize", stdin=b"a\n" + b"x" * (2**20 + 1) + b"\nb\n")
    assert (run.returncode, run.stdout) == (2, b"Invalid: a\n")
    assert run.stderr.startswith(b"poker: <stdin>:2: the line is longer")


def test_a_file_is_not_fed_its_own_answers(tmp_path):
    path = tmp_path / "hands.txt"
    path.write_bytes(b"x\n")
    with path.open("ab") as appending:
        assert "both the input and the output" in refusal("normalize", path, stdout=appending)


@pytest.mark.parametrize("command", HANDS)
def test_a_line_is_answered_before_the_next_arrives(command):
    expected = poker(command, stdin=HANDS[command]).stdout
    with started(command) as process:
        for end in (b"\r", b"\n", b"\r\n"):
            process.stdin.write(HANDS[command] + end)
            assert process.stdout.readline() == expected
        process.stdin.close()
        assert (process.stdout.read(), process.wait()) == (b"", 0)


@posix_only
def test_a_non_blocking_pipe_is_read_to_its_end():
    with started("three-card", preexec_fn=lambda: os.set_blocking(0, False)) as process:
        for _ in range(20):
            process.stdin.write(b"1 2 3\n")
            assert process.stdout.readline() == b"10\n"
            time.sleep(0.01)  # So that the command finds the pipe empty.


@posix_only
@pytest.mark.parametrize("command", HANDS)
def test_ctrl_c_ends_quietly(command):
    # A background job inherits an ignored SIGINT, but never a handler.
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    with started(command) as process:
        signal.signal(signal.SIGINT, previous)
        process.stdin.write(HANDS[command] + b"\n")
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert (process.wait(), process.stderr.read()) == (130, b"")


@pytest.mark.parametrize(
    "env",
    [
        {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"},
        {"PYTHONIOENCODING": "cp1252"},
        {"FORCE_COLOR": "1", "COLUMNS": "20", "PYTHONUNBUFFERED": "1"},
    ],
    ids=["ascii", "cp1252", "colour"],
)
def test_plain_output_is_the_same_bytes_anywhere(env):
    output = answer("normalize", "--style", "symbols", stdin="2c 3c 4c 5c 6c\n李", env=env)
    assert output == "2♣ 3♣ 4♣ 5♣ 6♣\nInvalid: 李\n"
    assert answer("three-card", "A♠", "2♠", "3♠", env=env) == "10\n"
    report = answer("report", "--name", "李", SAMPLES / "deck.txt", env=env)
    assert report == answer("report", "--name", "李", SAMPLES / "deck.txt")
    assert "is not a card" in refusal("rank", "李", env=env)


@pytest.mark.parametrize(
    "arguments", [["\x1b[2J\n"], ["rank", "--\x1b[2J\n"], ["normalize", "\x1b[2J\n"]], ids=range(3)
)
def test_control_characters_in_messages_are_escaped(arguments):
    assert "\\x1b[2J\\" in refusal(*arguments)


@linux_only
@pytest.mark.parametrize(("command", "lines"), [("normalize", 3_000_000), ("rank", 600_000)])
@pytest.mark.slow
def test_memory_stays_under_50_mb(command, lines):
    block = poker("deal", "--seed", 1, "--hands", 10_000).stdout
    with subprocess.Popen(
        [POKER, command], stdin=subprocess.PIPE, stdout=subprocess.DEVNULL
    ) as run:
        for _ in range(lines // 10_000):
            run.stdin.write(block)
        status = Path(f"/proc/{run.pid}/status").read_text()
    assert run.returncode == 0
    assert int(status.split("VmHWM:")[1].split()[0]) < 50_000
