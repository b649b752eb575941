"""Scratch folders, and what a run has written in its own."""

import errno
import json
import math
import os
from unittest import mock

import pytest

from pokercli.check.run.folders import PrivateFolder, copy_folder, remove_folder, scratch_folder
from pokercli.core.errors import UsageError
from tests.support import EACH, poker, posix_only, write, zipped

NEST = "import os\nfor _ in range({}): os.mkdir('d'); os.chdir('d')\nprint(8)"


@posix_only
@pytest.mark.slow
def test_a_scratch_folder_is_removed_however_deep_it_is(tmp_path, monkeypatch):
    kept = write(tmp_path, {"kept/file": ""}) / "kept"
    with scratch_folder(tmp_path) as folder:
        monkeypatch.chdir(folder)
        for _ in range(3000):
            os.mkdir("d")
            os.chdir("d")
        os.symlink(kept, "link")
        os.mkdir("locked", 0)
    assert (os.listdir(tmp_path), os.listdir(kept)) == (["kept"], ["file"])


@posix_only
def test_a_folder_that_cannot_be_listed_counts_as_past_any_limit(tmp_path):
    folder = PrivateFolder(tmp_path)
    # Root can list any folder, so the refusal is a mock.
    with mock.patch("os.scandir", side_effect=PermissionError):
        assert (folder.bytes_written(), folder.is_unchanged()) == (math.inf, False)


@posix_only
@pytest.mark.slow
@pytest.mark.usefixtures("one_hand", "quick_start")
def test_deep_folders_cost_no_row_and_are_not_left_behind(tmp_path, monkeypatch):
    files = {"ann/a.py": "print(8)", "ann/" + "d/" * 1200 + "notes.txt": ""}
    files |= {"bo.py": NEST.format(1200), "cy.py": NEST.format(3000)}
    zipped(tmp_path / "class.zip", files)
    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(scratch))
    run = poker("check", "three-card", "--json", "--timeout=60", *EACH, tmp_path / "class.zip")
    left = os.listdir(scratch)
    remove_folder(scratch)
    ann, bo, cy = map(json.loads, run.stdout.splitlines())
    assert (ann["passed"], bo["passed"], left) == (True, True, [])
    assert "limit of 64 MB of files" in cy["kinds"][0]["example"]["problem"]


def test_a_file_error_in_a_scratch_folder_is_named_and_the_folder_goes(tmp_path):
    message = "cannot copy its files: .*File name too long"
    with pytest.raises(UsageError, match=message), scratch_folder(tmp_path):
        raise OSError(errno.ENAMETOOLONG, "File name too long")
    assert os.listdir(tmp_path) == []


@posix_only
def test_a_copy_has_only_the_links_that_stay_inside_it(tmp_path):
    write(tmp_path, {"ann/a.py": "", "bo/real.py": ""})
    (tmp_path / "bo/inside.py").symlink_to(tmp_path / "bo/real.py")
    (tmp_path / "bo/outside.py").symlink_to("../ann/a.py")
    (copy := tmp_path / "copy").mkdir()
    copy_folder(tmp_path / "bo", copy)
    assert sorted(os.listdir(copy)) == ["inside.py", "real.py"]
    assert (copy / "inside.py").samefile(copy / "real.py")
