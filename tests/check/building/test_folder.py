"""The build folder: what is copied into it, and the tools that run in it."""

import pytest

from tests.check.support import check, only
from tests.support import (
    SYSTEM_CC,
    needs_system_cc,
    poker,
    posix_only,
    put_on_path,
    write,
)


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
