"""Prompts, notices and progress bars, on a pseudo-terminal."""

import os
import re
import select
import subprocess
from contextlib import suppress

import pytest

from tests.support import POKER, SAMPLES, environment, posix_only

pytestmark = posix_only


def on_terminal(arguments, streams, typed=b""):
    """Run with the named streams on a terminal. Gives the status, stdout and the screen."""
    screen, terminal = os.openpty()
    options = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE}
    options |= dict.fromkeys(streams, terminal)
    with subprocess.Popen([POKER, *map(str, arguments)], env=environment(), **options) as process:
        os.close(terminal)
        os.write(screen, typed)
        shown = b""
        with suppress(OSError):  # How Linux says that the other end has closed.
            while select.select([screen], [], [], 60)[0]:
                if not (chunk := os.read(screen, 1 << 16)):
                    break
                shown += chunk
            else:
                process.kill()  # One that waits for more must fail its test, and not hang it.
        output = process.stdout.read() if process.stdout else b""
    os.close(screen)
    return process.returncode, output, shown


def test_the_report_prompts_and_goes_on_after_the_52nd_number():
    typed = (SAMPLES / "deck.txt").read_bytes().replace(b" 1 ", b"\n1 ")
    status, output, shown = on_terminal(["report"], ["stdin", "stderr"], typed)
    assert (status, output) == (0, (SAMPLES / "deck.report.txt").read_bytes())
    assert b"enter your 52 number : " in shown


@pytest.mark.parametrize(
    ("options", "typed", "message"),
    [
        ([], b"10 10 99\n", b"<stdin>:1:7: 99 is out of range"),
        ([], b"10 36\n23 10\n", b"<stdin>:2:4: 10 is repeated (first at line 1, column 1)\r\n"),
        ([], b"10 36 x\n", b'"x" is not a whole number'),
        (["--partial"], b"1 1\n", b"1 is repeated"),
        ([], b"10 36 23496\n3485720 33\n32 31\n", b"23496 and 3485720 are out of range"),
    ],
)
def test_the_prompt_ends_as_soon_as_no_deck_can_follow(options, typed, message):
    status, output, shown = on_terminal(["report", *options], ["stdin", "stderr"], typed)
    assert (status, output, message in shown) == (2, b"", True)


def test_an_empty_line_says_how_far_the_deck_is_and_how_to_stop():
    typed = (SAMPLES / "deck.txt").read_bytes().replace(b" 1 ", b"\n\n1 ")
    status, output, shown = on_terminal(["report"], ["stdin", "stderr"], typed)
    assert (status, output) == (0, (SAMPLES / "deck.report.txt").read_bytes())
    assert b"5 numbers so far, of 52: type the rest, or end with Ctrl-D" in shown


def test_a_partial_deck_ends_at_an_empty_line():
    status, output, _ = on_terminal(["report", "--partial"], ["stdin", "stderr"], b"1 2 3 4 5\n\n")
    assert (status, output.count(b"Hand #")) == (0, 1)


@pytest.mark.parametrize("command", ["rank", "compare", "three-card"])
def test_reading_from_a_terminal_is_announced_and_one_ctrl_d_ends_it(command):
    status, _, shown = on_terminal([command], ["stdin", "stderr"], b"\x04")
    assert status == 1
    assert b"reading from the terminal" in shown


def test_normalize_says_that_it_is_waiting():
    status, output, shown = on_terminal(["normalize"], ["stdin", "stderr"], b"\x04")
    assert (status, output, b"reading from the terminal" in shown) == (0, b"", True)


@pytest.mark.parametrize(
    ("lines", "options", "streams", "has_bar"),
    [
        (5000, ["--summary"], ["stdout", "stderr"], True),
        (5000, [], ["stdout", "stderr"], False),
        (100, ["--summary"], ["stderr"], False),
    ],
)
def test_a_large_file_gets_a_bar_unless_results_are_in_its_way(
    tmp_path, lines, options, streams, has_bar
):
    path = tmp_path / "hands.txt"
    path.write_bytes((b"9h 2c Kd 9s 2d".ljust(1000) + b"\n") * lines)
    status, _, shown = on_terminal(["rank", "--file", path, *options], streams)
    assert (status, b"]  100%" in shown) == (0, has_bar)


def test_the_bar_is_erased_before_a_message(tmp_path):
    path = tmp_path / "hands.txt"
    path.write_bytes(b"As Kd\n" + (b"9h 2c Kd 9s 2d".ljust(1000) + b"\n") * 5000)
    _, _, shown = on_terminal(["rank", "--file", path, "--summary"], ["stderr"])
    assert re.search(rb"0%.*\r {40,}\rpoker: ", shown)


@pytest.mark.slow
def test_a_long_count_gets_a_bar():
    arguments = ["equity", "TT+", "random", "KK+", "--board", "2h7hQc3d9s", "--exact"]
    status, output, shown = on_terminal(arguments, ["stderr"])
    assert (status, b"Exact" in output, b"]  100%" in shown) == (0, True, True)
