"""Where a program runs: a stranger's in a copy, and the user's own in the current folder."""

import sys

import pytest

from tests.check.in_process import PROGRAMS
from tests.check.support import only
from tests.support import EACH, contents, poker, write

pytestmark = pytest.mark.usefixtures("one_hand")


@pytest.mark.parametrize("is_command", [False, True])
def test_a_report_may_keep_a_scratch_file(is_command, tmp_path):
    claims_folder = "open('scratch.txt', 'x')\n"
    write(tmp_path, {"ann/a.py": claims_folder + (PROGRAMS / "report.py").read_text()})
    before = contents(tmp_path)
    command = ["--", sys.executable, "-IS", "a.py"] if is_command else []
    run = poker("check", *only("report", "plain", "wheel"), *EACH, tmp_path, *command)
    assert (run.returncode, contents(tmp_path)) == (0, before)


def test_the_users_own_command_runs_as_typed_and_one_at_a_time(tmp_path):
    code = (
        "import os, sys; os.mkdir('busy'); sys.stdout.write(os.environ['MINE'][:0]);"
        f" exec(open({str(PROGRAMS / 'report.py')!r}).read()); os.rmdir('busy')"
    )
    command = ["--", sys.executable, "-IS", "-c", code]
    options = only("report", "plain", "wheel", "pair")
    assert poker("check", *options, *command, cwd=tmp_path, env={"MINE": "1"}).returncode == 0
