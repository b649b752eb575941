import re
from random import Random

import pytest

from tests.support import SAMPLES, answer, cases, poker


def side(case, name):
    return bytes.fromhex(case[f"{name}_hex"]) if f"{name}_hex" in case else case[name].encode()


@pytest.mark.parametrize("case", cases("normalize"), ids=lambda case: case["why"])
def test_cases(case):
    run = poker("normalize", stdin=side(case, "input"), env={})
    assert (run.returncode, run.stdout, run.stderr) == (0, side(case, "output"), b"")


def test_the_sample_from_files_and_stdin_in_turn():
    hands, expected = SAMPLES / "hands.txt", (SAMPLES / "hands.normalize.txt").read_bytes().decode()
    assert answer("normalize", hands, "-", hands, stdin="x") == f"{expected}Invalid: x\n{expected}"


@pytest.mark.parametrize("options", [[], ["--lenient"], ["--explain"]])
def test_any_bytes_give_one_line_out_for_each_line_in(options):
    data = b"x" + Random(1).randbytes(300_000) + b"x"
    expected = b"".join(b"Invalid: %s\n" % line for line in re.split(b"\r\n|\r|\n", data))
    run = poker("normalize", *options, stdin=data)
    assert (run.returncode, run.stdout) == (0, expected)


def test_explain_changes_only_stderr():
    run = poker("normalize", "--explain", "hands.txt", cwd=SAMPLES)
    assert (run.returncode, run.stdout) == (0, (SAMPLES / "hands.normalize.txt").read_bytes())
    reasons = run.stderr.decode().splitlines()
    assert len(reasons) == 5
    assert reasons[1] == "hands.txt:7:10: 13C is the same card as KC (column 7)"


@pytest.mark.parametrize(("line", "status"), [("2c 3c 4c 5c 6c", 0), ("2c 3c", 1)])
def test_check(line, status):
    assert poker("normalize", "--check", stdin=line).returncode == status


@pytest.mark.parametrize(
    ("style", "expected"),
    [
        ("standard", "2C 3D 10H 10S AS"),
        ("short", "2c 3d Th Ts As"),
        ("symbols", "2♣ 3♦ 10♥ 10♠ A♠"),
    ],
)
def test_styles_with_strict_and_free_notation(style, expected):
    lines = "As Ts Th 3d 2c\n[A♠, 10♠] th3d, two of clubs\n\nAsTs\n"
    output = answer("normalize", "--lenient", "--style", style, stdin=lines)
    assert output == f"{expected}\n{expected}\nInvalid: \nInvalid: AsTs\n"


def test_a_long_word_is_not_blamed_on_its_accent():
    run = poker("normalize", "--explain", stdin="café")
    assert '"café" is not a card: cards look like' in run.stderr.decode()
