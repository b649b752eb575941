"""The build folder: what is copied into it, and the tools that run in it."""

import errno
import shutil

import pytest

from pokercli.check.building.folder import BuildFolder, CompileError
from pokercli.check.submission.files import load
from tests.check.support import PYTHON, check, only
from tests.support import SYSTEM_CC, needs_system_cc, poker, posix_only, put_on_path, write


@pytest.mark.usefixtures("one_hand", "quick_start")
def test_a_file_that_is_too_large_to_copy_gets_a_note(tmp_path, monkeypatch):
    monkeypatch.setattr("pokercli.check.building.folder.MOST_COPIED", 100)
    write(tmp_path, {"a.py": "open('table.dat')", "table.dat": bytes(99), "film.mp4": bytes(99)})
    _, (result,) = check("three-card", tmp_path)
    (note,) = result["notes"]
    assert note["text"] == "table.dat is beyond the 50 MB that are copied"


QUICK = only("normalize", "plain", "ten-as-t")


@posix_only
@needs_system_cc
@pytest.mark.slow
def test_a_compiler_that_hangs_is_ended(tmp_path, monkeypatch):
    script = f'case "$*" in *a.c) sleep 600;; esac\nexec {SYSTEM_CC} "$@"'
    put_on_path(tmp_path / "bin/cc", script, monkeypatch)
    write(tmp_path, {"a.c": "int main() {}"})
    monkeypatch.setattr("pokercli.check.building.folder._LEAST_TO_BUILD", 1)
    run = poker("check", *QUICK, "--timeout=0.05", tmp_path / "a.c")
    assert (run.returncode, run.stdout) == (
        1,
        b"FAIL  it does not compile: cc hung, and was stopped\n",
    )


@pytest.mark.usefixtures("one_hand", "quick_start")
def test_a_file_that_cannot_be_copied_gets_a_note(tmp_path, monkeypatch):
    copy = shutil.copyfile

    def copy_all_but_the_table(source, target, **options):
        if str(source).endswith("table.dat"):  # Root can read any file, so this is a mock.
            raise OSError(errno.EACCES, "Permission denied")
        copy(source, target, **options)

    monkeypatch.setattr(shutil, "copyfile", copy_all_but_the_table)
    write(tmp_path, {"a.py": "print(8)  # See table.dat.", "table.dat": ""})
    run, (result,) = check("three-card", tmp_path)
    notes = [note["text"] for note in result["notes"]]
    assert (run.returncode, notes) == (0, ["cannot copy table.dat: Permission denied"])


def test_a_tool_that_goes_past_a_limit_is_a_compile_error(runner, tmp_path, monkeypatch):
    monkeypatch.setattr("pokercli.check.run.limits.MOST_WRITTEN", 100_000)
    folder = BuildFolder(load([tmp_path], runner.scratch), runner.scratch, runner)
    with pytest.raises(CompileError, match="went past the limit of 64 MB of files"):
        folder.run(*PYTHON, "for name in 'ab': open(name, 'wb').write(bytes(60_000))")


def test_source_is_copied_before_data_takes_the_room(runner, tmp_path, monkeypatch):
    monkeypatch.setattr("pokercli.check.building.folder.MOST_COPIED", 100)
    write(tmp_path, {"film.mp4": bytes(99), "main.py": "print(8)"})
    folder = BuildFolder(load([tmp_path], runner.scratch), runner.scratch, runner)
    assert [str(name) for name in folder.copied] == ["main.py"]
