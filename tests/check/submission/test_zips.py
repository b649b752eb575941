"""Zips that are cluttered, damaged, too large, or would write outside their folder."""

import os
import zipfile

import pytest

from pokercli.check.submission.zips import unpack_whole
from tests.check.support import RIGHT, check, download, outcomes
from tests.support import EACH, posix_only, refusal, zipped

pytestmark = pytest.mark.usefixtures("two_lines", "quick_start")


def test_clutter_counts_towards_no_limit(tmp_path, monkeypatch):
    monkeypatch.setattr("pokercli.check.submission.zips.MOST_FILES", 3)
    clutter = [f"{folder}/{number}.py" for folder in (".git", "env/lib") for number in range(4)]
    own = {"a.py": RIGHT, "env/pyvenv.cfg": ""} | dict.fromkeys(clutter, "print()")
    files = {f"ann/{name}": text for name, text in own.items()} | {
        "bo.zip": zipped(tmp_path / "z", own)
    }
    run, rows = check("normalize", *EACH, download(tmp_path, files, True))
    assert (run.returncode, [row["notes"] for row in rows]) == (0, [[], []])


@pytest.mark.parametrize("name", ["../x.py", "/tmp/x.py", "C:/x.py", "a\\..\\..\\x.py", "a/C:x.py"])
def test_a_file_that_would_escape_the_class_costs_only_its_own_row(name, tmp_path):
    zipped(path := tmp_path / "class.zip", {"ada/n.py": RIGHT, "bo/n.py": RIGHT, name: RIGHT})
    results = outcomes(path)
    assert (results.pop("ada"), results.pop("bo")) == (True, True)
    (error,) = results.values()
    assert "outside its folder" in error


def test_a_file_that_would_escape_takes_no_students_feedback(tmp_path):
    zipped(path := tmp_path / "class.zip", {"ada/n.py": RIGHT, "bo/n.py": RIGHT, "../ada": ""})
    outcomes(path, "--feedback", tmp_path / "feedback")
    assert (tmp_path / "feedback" / "ada.txt").read_text().endswith("All 2 kinds passed.\n")


def test_a_damaged_file_in_the_class_costs_only_its_own_row(tmp_path):
    data = zipped(path := tmp_path / "class.zip", {"ada/n.py": RIGHT, "bo/n.py": RIGHT + "#mark"})
    path.write_bytes(data.replace(b"#mark", b"#dent"))
    results = outcomes(path)
    assert (results["ada"], "cannot be unpacked" in results["bo"]) == (True, True)


def test_a_file_with_no_name_costs_only_its_own_row(tmp_path):
    data = zipped(
        path := tmp_path / "class.zip", {"ada/n.py": RIGHT, "bo.py": RIGHT, "nameless": ""}
    )
    path.write_bytes(data.replace(b"nameless", bytes(8)))
    assert outcomes(path)["ada"] is True


def test_a_huge_submission_costs_only_its_own_row(tmp_path, monkeypatch):
    monkeypatch.setattr("pokercli.check.submission.zips.MOST_FILES", 3)
    monkeypatch.setattr("pokercli.check.submission.zips.MOST_BYTES", 3 * len(RIGHT))
    many = {f"{number}.txt": "" for number in range(4)}
    large = {"a.py": RIGHT, "b.mp4": 2 * RIGHT, "c.mp4": RIGHT}  # None is too large by itself.
    files = {f"{name}/a.py": RIGHT for name in ("ann", "al", "amy", "abe")}
    files |= {f"bo/{name}": text for name, text in many.items()}
    files |= {f"cy_1_{at}_{name}": large[name] for at, name in enumerate(large)}
    with zipfile.ZipFile(inner := tmp_path / "inner", "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in large.items():
            archive.writestr(name, text)
    results = outcomes(download(tmp_path, files | {"di.zip": inner.read_bytes()}, True))
    assert "limit of 3 files" in results.pop("bo")
    assert all("unpacks to more than" in results.pop(name) for name in ("cy", "di"))
    assert list(results.values()) == [True] * 4


def test_a_class_zip_that_is_not_there_is_named(tmp_path):
    message = refusal("check", "normalize", *EACH, tmp_path / "class.zip")
    assert message.endswith("cannot read class.zip: No such file or directory")


@posix_only
def test_a_file_keeps_its_executable_bit_and_no_other_gets_one(tmp_path):
    with zipfile.ZipFile(path := tmp_path / "a.zip", "w") as archive:
        for name, mode in {"run": 0o755, "notes.txt": 0o644}.items():
            member = zipfile.ZipInfo(name)
            member.external_attr = mode << 16
            archive.writestr(member, "")
    unpack_whole(path, folder := tmp_path / "unpacked")
    assert [file.name for file in folder.iterdir() if os.access(file, os.X_OK)] == ["run"]


@pytest.mark.parametrize(
    ("written", "name"),
    [
        pytest.param("Zoë.py".encode(), "Zoë.py", id="UTF-8 that macOS does not declare"),
        pytest.param("Zoë.py".encode("cp437"), "Zoë.py", id="the code page of old Windows"),
        pytest.param(b"src\\a.py", "src/a.py", id="a path as Windows PowerShell writes it"),
    ],
)
def test_a_name_is_read_as_its_archiver_meant_it(written, name, tmp_path):
    stand_in = "x" * len(written)
    data = zipped(path := tmp_path / "a.zip", {stand_in: "", "李.py": ""})
    path.write_bytes(data.replace(stand_in.encode(), written))
    unpack_whole(path, folder := tmp_path / "unpacked")
    assert {file.relative_to(folder).as_posix() for file in folder.rglob("*.py")} == {name, "李.py"}
