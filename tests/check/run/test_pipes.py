"""How much of a program's output is kept."""

import subprocess
import sys

import pytest

from pokercli.check.run.program import Program
from tests.check.support import PYTHON, failed, linux_only
from tests.support import POKER, ROOT, SAMPLES, environment


def test_both_ends_of_a_long_error_output_are_kept(runner):
    code = "import sys; sys.exit('first\\n' + 'more\\n' * 50_000 + 'last')"
    lines = Program([*PYTHON, code], runner).run().stderr.split()
    assert (lines[0], lines[-1], len(lines) < 5000) == ("first", "last", True)


ADAPTER = [sys.executable, SAMPLES / "adapter.py"]


def test_an_answer_may_be_explained_at_length():
    code = (
        "import subprocess, sys\n"
        "names = {'1': 'Player 1 wins', '2': 'Player 2 wins', 'tie': 'Tie'}\n"
        "for answer in subprocess.check_output(sys.argv[1:], text=True).split():\n"
        "    print(names[answer], 'for a good reason, ' * 20)"
    )
    assert not failed("compare", "--game=holdem", "--", *PYTHON, code, *ADAPTER)


@linux_only
@pytest.mark.slow
def test_a_flood_takes_little_memory():
    command = [POKER, "check", "three-card", "--stdin", "--", "yes", "10"]
    launcher = [sys.executable, ROOT / "tests" / "benchmarks" / "launch.py"]
    run = subprocess.run([*launcher, *command], capture_output=True, env=environment())
    assert run.returncode == 1
    assert float(run.stderr.split()[-1]) < 100
