"""Opening a class as it was downloaded."""

import shutil
from unittest import mock

import pytest

from pokercli.check.classroom.download import read_class
from tests.check.support import RIGHT, WRONG, check, outcomes
from tests.support import EACH, contents, write, zipped


@pytest.mark.slow
@pytest.mark.parametrize("arrives_as", ["a folder", "a zip", "a zip of a folder"])
@pytest.mark.usefixtures("two_lines", "quick_start")
def test_a_class_is_taken_as_it_is_downloaded(arrives_as, tmp_path):
    files = {
        "Ada L_9001_assignsubmission_file_/work.zip": zipped(tmp_path / "z", {"p/n.py": RIGHT}),
        "bo.zip": zipped(tmp_path / "z", {"n.py": WRONG, "__MACOSX/._n.py": "x"}),
        "cy_1001_5001_main.py": "from cards import *\nmain([], sys.stdin, print)",
        "cy_1001_5003_cards-1.py": RIGHT,
        "di_LATE_1002_5004_n-1.py": WRONG,
        "ed_1003_5005_essay.pdf": "",
        "flo.py": RIGHT,
        "gus/.keep": "",
        "hal.zip": "no zip",
        "ivy.zip": zipped(tmp_path / "z", {"n.py": RIGHT, "../../../escaped.py": ""}),
        "jo/n.py": "print(",
        "__MACOSX/._flo.py": "x",
        ".hidden.py": "",
        "index.html": "",
    }
    if arrives_as == "a folder":
        path = write(tmp_path / "class", files)
    else:
        top = "week 3/" if arrives_as == "a zip of a folder" else ""
        zipped(path := tmp_path / "class.zip", {top + name: files[name] for name in files})
    before = contents(tmp_path)
    assert outcomes(path) == {
        "Ada L_9001_assignsubmission_file_": True,
        "bo": False,
        "cy": True,
        "di": False,
        "ed": "found no .java, .c, .cpp or .py file, only essay.pdf",
        "flo": True,
        "gus": "the submission is empty",
        "hal": "hal.zip is damaged, or is no zip: File is not a zip file",
        "ivy": '"../../../escaped.py" in ivy.zip would be written outside its folder',
        "jo": mock.ANY,
    }
    assert contents(tmp_path) == before


@pytest.mark.usefixtures("one_hand", "quick_start")
def test_a_submission_that_fills_the_disk_as_it_is_unpacked_costs_one_row(tmp_path, monkeypatch):
    def disk_usage(folder):
        is_full = any(video.stat().st_size for video in folder.rglob("video.mp4"))
        return mock.Mock(free=0 if is_full else 1 << 40)

    files = {"ann/a.py": "print(8)", "ann/video.mp4": "x" * 99, "bo/a.py": "print(8)"}
    zipped(tmp_path / "class.zip", files)
    monkeypatch.setattr(shutil, "disk_usage", disk_usage)
    run, (ann, bo) = check("three-card", *EACH, tmp_path / "class.zip")
    assert (run.returncode, "too large for this" in ann["error"], bo["passed"]) == (1, True, True)


def test_a_damaged_file_that_is_nobodys_is_a_warning_and_no_row(tmp_path):
    data = zipped(path := tmp_path / "class.zip", {"ann.py": "", "bo.py": "", "notes.txt": "mark"})
    path.write_bytes(data.replace(b"mark", b"dent"))
    submissions, strays, (warning,) = read_class(path, tmp_path, lambda _: False)
    assert [one.label for one in submissions] == ["ann", "bo"]
    assert [stray.name for stray in strays] == ["notes.txt"]
    assert warning.startswith('"notes.txt" in class.zip cannot be unpacked')
