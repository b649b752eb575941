"""The environment and the limits of a stranger's program, with or without a sandbox."""

import pytest

from tests.check.support import linux_only, problem, rows_of
from tests.support import needs, write

pytestmark = pytest.mark.usefixtures("one_hand")


def test_the_environment_is_ours_and_home_is_in_the_copy(tmp_path, monkeypatch):
    monkeypatch.setenv("TEACHERS_TOKEN", "secret")
    monkeypatch.setenv("USER", "teacher")
    monkeypatch.setenv("CPATH", "/opt/include")
    code = (
        "import getpass, os, pathlib, tempfile\n"
        "assert not {'TEACHERS_TOKEN', 'CPATH'} & set(os.environ) and 'PATH' in os.environ\n"
        "assert getpass.getuser() == os.environ['USER'] == os.environ['LOGNAME'] == 'student'\n"
        "for place in pathlib.Path.home(), pathlib.Path(tempfile.gettempdir()):\n"
        "    assert place.is_relative_to(pathlib.Path.cwd())\n"
        "print(8)"
    )
    assert not problem({"a.py": code}, tmp_path)


@pytest.mark.parametrize(
    ("code", "limit"),
    [
        ("log = open('log', 'w')\nwhile True: log.write('x' * 99999)", "64 MB of files"),
        (
            "import time\nfor n in range(9): open(str(n), 'wb').write(bytes(9**7 * 2))\n"
            "time.sleep(20)",
            "64 MB of files",
        ),
        pytest.param(
            "import tempfile, time\nheld = [tempfile.TemporaryFile() for _ in range(9)]\n"
            "for file in held: file.write(bytes(9**7 * 2))\ntime.sleep(20)",
            "64 MB of files",
            marks=linux_only,
        ),
    ],
)
def test_going_past_a_limit_is_a_finding_that_names_it(code, limit, tmp_path):
    assert f"it went past the limit of {limit}" in problem({"a.py": code}, tmp_path)


@linux_only
def test_memory_that_is_refused_is_named_as_a_possible_cause(tmp_path):
    found = problem({"a.py": "bytes(2**31); print(8)"}, tmp_path)
    assert "may have asked for more than the limit of 1 GB of memory" in found


@linux_only
@needs("cc")
def test_too_many_processes_are_a_finding(tmp_path):
    code = "int main() { for (int n = 0; n < 320 && fork(); n++); sleep(20); }"
    assert "the limit of 300 processes" in problem({"a.c": code}, tmp_path)


@linux_only
def test_memory_that_is_shared_counts_too(tmp_path, monkeypatch):
    monkeypatch.setattr("pokercli.check.run.limits.MOST_MEMORY", 100 << 20)
    code = "import mmap, time\nm = mmap.mmap(-1, 2**27)\nm[::4096] = bytes(2**15)\ntime.sleep(20)"
    assert "of memory" in problem({"a.py": code}, tmp_path)


def test_a_log_without_end_costs_no_classmate(tmp_path):
    logs = "log = open('log', 'w')\nwhile True: log.write('x' * 99999)"
    found = rows_of(write(tmp_path, {"ann.py": logs, "bo.py": "print(8)"}))
    assert (found["ann"]["passed"], found["bo"]["passed"]) == (False, True)
