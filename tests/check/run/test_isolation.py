"""What holds for a stranger's program on every system, with or without a sandbox."""

import errno
import json
import os
import shutil
import sys
from unittest import mock

import pytest

from tests.check.in_process import PROGRAMS
from tests.check.support import linux_only, only
from tests.support import EACH, contents, needs, poker, posix_only, write

pytestmark = pytest.mark.usefixtures("one_hand")
UNCONFINED = ["--no-sandbox", "--timeout=30", "--json"]


def problem(files, folder):
    """What is wrong with a program that should print 8; nothing if it does."""
    run = poker("check", "three-card", write(folder, files), *UNCONFINED)
    result = json.loads(run.stdout)
    examples = [kind["example"] for kind in result["kinds"] if kind["example"]]
    return result.get("error") or "".join(one["problem"] for one in examples)


def rows(folder, *command):
    run = poker("check", "three-card", "--json", "--timeout=30", *EACH, folder, *command)
    return {row["folder"]: row for row in map(json.loads, run.stdout.splitlines())}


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


@pytest.mark.parametrize("package", ["pokercli", "pytest"])
def test_python_has_none_of_our_packages(package, tmp_path):
    assert "-- python a.py" in problem({"a.py": f"import {package}\nprint(8)"}, tmp_path)


@pytest.mark.parametrize("name", ["exit", "quit"])
def test_python_can_still_exit(name, tmp_path):
    assert not problem({"a.py": f"try: {name}()\nexcept SystemExit: print(8)"}, tmp_path)


@posix_only
def test_a_link_to_a_classmates_file_is_not_followed(tmp_path):
    write(tmp_path, {"ann/main.py": "print(8)", "bo/notes.txt": "", "dee/real.txt": "print(8)"})
    (tmp_path / "bo/main.py").symlink_to("../ann/main.py")
    (tmp_path / "cy.py").symlink_to("ann/main.py")
    (tmp_path / "dee/main.py").symlink_to(tmp_path / "dee/real.txt")
    found = rows(tmp_path)
    assert [name for name, row in found.items() if row["passed"]] == ["ann", "dee"]
    assert all("link that leads out" in found[name]["error"] for name in ("bo", "cy"))
    found = rows(tmp_path, "--no-sandbox", "--", sys.executable, "main.py")
    assert [name for name, row in found.items() if row["passed"]] == ["ann", "dee"]


@needs("cc")
def test_a_classmates_header_is_on_no_include_path(tmp_path):
    write(tmp_path, {"ann/all.h": 'int main() { puts("8"); }'})
    assert "does not compile" in problem({"a.c": '#include "../ann/all.h"'}, tmp_path / "bo")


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
    found = rows(write(tmp_path, {"ann.py": logs, "bo.py": "print(8)"}))
    assert (found["ann"]["passed"], found["bo"]["passed"]) == (False, True)


FULL = OSError(errno.ENOSPC, "No space left on device")


@pytest.mark.parametrize(
    ("function", "failure"),
    [
        ("disk_usage", mock.Mock(return_value=mock.Mock(free=0))),
        ("copy2", mock.Mock(side_effect=FULL)),
        ("copyfile", mock.Mock(side_effect=FULL)),
    ],
)
def test_a_full_disk_ends_the_run_and_fails_nobody(function, failure, tmp_path, monkeypatch):
    write(tmp_path, {"ann/a.py": "print(8)", "ann/data.txt": ""})
    monkeypatch.setattr(shutil, function, failure)
    run = poker("check", "three-card", "--no-sandbox", "--each", tmp_path)
    assert (run.returncode, run.stdout) == (2, b"")
    assert b"nothing more is marked" in run.stderr


def test_a_command_may_name_a_file_above_the_students_folder(tmp_path):
    write(tmp_path, {"class/ann/n.txt": "8", "marker.py": "print(open('n.txt').read())"})
    marker = os.path.join("..", "..", "marker.py")
    assert rows(tmp_path / "class", "--", sys.executable, marker)["ann"]["passed"]
