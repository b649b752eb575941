"""The sheet and the feedback of a class."""

import csv
import os
import zipfile
from pathlib import Path
from unittest import mock

import pytest

from tests.check.support import RIGHT, WRONG
from tests.support import EACH, contents, poker, posix_only, refusal, write, zipped

pytestmark = pytest.mark.usefixtures("two_lines", "quick_start")


@pytest.mark.parametrize(
    ("option", "target"),
    [
        ("--csv", "ann/a.py"),
        ("--csv", "ann/new.csv"),
        ("--csv", "bo.py"),
        ("--csv", "dee.pdf"),
        ("--csv", "empty/new.csv"),
        ("--feedback", "ann"),
        ("--feedback", "ann/new/folder"),
        ("--feedback", "cy"),
        ("--feedback", "."),
    ],
)
def test_no_output_overwrites_or_hides_a_students_work(option, target, tmp_path):
    files = {
        "ann/a.py": RIGHT,
        "bo.py": RIGHT,
        "bo.txt": "Mine",
        "cy/cy.txt": "Mine",
        "dee.pdf": "%",
    }
    write(tmp_path, files | {"empty/.keep": ""})
    before = contents(tmp_path)
    message = refusal("check", "normalize", *EACH, tmp_path, option, tmp_path / target, "--force")
    assert (message.endswith("choose another path"), contents(tmp_path)) == (True, before)


@pytest.mark.parametrize("feedback", [".", "out/feedback", "out/back.zip"])
def test_outputs_may_be_in_the_class_run_after_run(feedback, tmp_path):
    write(tmp_path, {"ann.py": RIGHT, "L_bo_attempt_2026-10-03-23-04-11_a.py": RIGHT})
    sheet = tmp_path / feedback.removesuffix("back.zip") / "marks.csv"
    outputs = ["--feedback", tmp_path / feedback, "--csv", sheet, "--force"]
    first, second = (poker("check", "normalize", *EACH, tmp_path, *outputs) for _ in range(2))
    assert (first.returncode, first.stdout, first.stderr) == (0, second.stdout, second.stderr)


def test_the_sheet_and_the_feedback(tmp_path):
    write(tmp_path, {"Zoë.py": RIGHT, "=1+1.py": WRONG, "bo.c": "", "bo.py": "print("})
    (tmp_path / "bo.c").rename(tmp_path / "bo.zip")
    files = ["--csv", tmp_path / "marks.csv", "--feedback", tmp_path / "feedback", "--force"]
    for _ in range(2):  # What the first run writes is nobody's submission.
        poker("check", "normalize", *EACH, tmp_path, *files)
    text = (tmp_path / "marks.csv").read_bytes().decode()
    assert [row[:2] + row[8:] for row in csv.reader(text.splitlines())] == [
        ["\ufefffolder", "passed", "plain", "ten-as-t"],
        ["'=1+1", "no", "ok", "failed"],
        ["Zoë", "yes", "ok", "ok"],
        ["bo.py", "no", "unjudged", "unjudged"],
        ["bo.zip", "no", "unjudged", "unjudged"],
    ]
    assert text.splitlines()[0].endswith(",passed,name,id,late,program,error,notes,plain,ten-as-t")
    assert text.splitlines()[2] == "Zoë,yes,,,,Zoë.py,,0,ok,ok"
    assert "does not compile" in text.splitlines()[3]
    for name, source in {"=1+1": "=1+1.py", "bo.py": "bo.py"}.items():
        heading = f"program: {source}\n".encode()
        seen = poker("check", "normalize", tmp_path / source).stdout
        assert (tmp_path / "feedback" / f"{name}.txt").read_bytes() == heading + seen


@pytest.mark.parametrize(
    ("option", "path", "file"),
    [
        ("--csv", "m.csv", "m.csv"),
        ("--feedback", "f", "f/ann.txt"),
        ("--feedback", "f.zip", "f.zip"),
    ],
)
def test_no_file_is_replaced_without_force(option, path, file, tmp_path):
    write(tmp_path, {"class/ann.py": RIGHT, file: "Typed by the teacher"})
    before, marking = contents(tmp_path), [*EACH, tmp_path / "class", option, tmp_path / path]
    message = refusal("check", "normalize", *marking)
    assert f"{Path(file).name} exists: choose another name, or add --force" in message
    assert contents(tmp_path) == before
    assert poker("check", "normalize", *marking, "--force").returncode == 0
    assert contents(tmp_path).keys() == before.keys()
    assert b"Typed" not in (tmp_path / file).read_bytes()


@posix_only
def test_a_file_that_is_replaced_keeps_its_permissions_and_owners(tmp_path):
    modes = {"m.csv": 0o600, "f/ann.txt": 0o640}
    write(tmp_path, {"class/ann.py": RIGHT} | dict.fromkeys(modes, "Old"))
    owners = (1234, 5678) if os.geteuid() == 0 else (os.geteuid(), os.getegid())
    for name, mode in modes.items():
        (tmp_path / name).chmod(mode)
        os.chown(tmp_path / name, *owners)
    outputs = ["--csv", tmp_path / "m.csv", "--feedback", tmp_path / "f", "--force"]
    assert poker("check", "normalize", *EACH, tmp_path / "class", *outputs).returncode == 0
    for name, mode in modes.items():
        now = (tmp_path / name).stat()
        assert (now.st_mode & 0o777, (now.st_uid, now.st_gid)) == (mode, owners)
        assert now.st_size > len("Old")


def test_a_run_that_is_cut_short_writes_nothing(tmp_path):
    write(tmp_path, {"class/ann.py": RIGHT, "class/bo.py": RIGHT, "m.csv": "Old"})
    before = contents(tmp_path)
    outputs = ["--csv", tmp_path / "m.csv", "--feedback", tmp_path / "f", "--force"]
    with mock.patch("pokercli.cli.output.write_lines", side_effect=[None, KeyboardInterrupt]):
        run = poker("check", "normalize", *EACH, tmp_path / "class", *outputs)
    assert (run.returncode, contents(tmp_path)) == (130, before)


def test_the_sheet_is_no_workbook(tmp_path):
    marking = [*EACH, write(tmp_path, {"ann.py": RIGHT}), "--csv", tmp_path / "marks.XLSX"]
    assert "marks.csv" in refusal("check", "normalize", *marking)


@posix_only
def test_long_names_are_shortened_and_kept_apart(tmp_path):
    write(tmp_path, {f"class/{'é' * 126}{end}/a.py": RIGHT for end in "12"})
    poker("check", "normalize", *EACH, tmp_path / "class", "--feedback", tmp_path / "f")
    assert len(list((tmp_path / "f").iterdir())) == 2


@pytest.mark.parametrize(
    "own",
    [
        {
            "Ann L_101_assignsubmission_file/a.py": "Ann L_101_assignsubmission_file_feedback.txt",
            ". Bo_K_102_assignsubmission_file_a.py": "Bo K_102_assignsubmission_file_feedback.txt",
            "Di_103_assignsubmission_file_Ann Lee_101_assignsubmission_file_a.py": (
                "Di_103_assignsubmission_file_feedback.txt"
            ),
        },
        {
            "leeann_LATE_1001_5001_a.py": "leeann_1001_5001_feedback.txt",
            "team_1_1002_5002_a.py": "team1_1002_5002_feedback.txt",
        },
    ],
)
def test_a_zip_of_feedback_has_the_names_that_each_system_takes_back(own, tmp_path):
    names = own | {"cy.py": "cy.txt"}
    write(tmp_path / "class", dict.fromkeys(names, RIGHT))
    poker("check", "normalize", *EACH, tmp_path / "class", "--feedback", tmp_path / "back.zip")
    with zipfile.ZipFile(tmp_path / "back.zip") as archive:
        assert sorted(archive.namelist()) == sorted(names.values())
        assert archive.read("cy.txt").endswith(b"All 2 kinds passed.\n")


def test_canvas_gets_a_reply_that_opens_under_the_name_of_the_upload(tmp_path):
    work = zipped(tmp_path / "z", {"a.py": RIGHT})
    files = {"ann_1_11_essay.pdf": "", "ann_1_12_data.zip": work, "ann_1_13_a.py": RIGHT}
    write(tmp_path / "class", files | {"bo_2_21_essay.pdf": "", "bo_2_22_hw.zip": work})
    poker("check", "normalize", *EACH, tmp_path / "class", "--feedback", tmp_path / "back.zip")
    with zipfile.ZipFile(tmp_path / "back.zip") as archive:
        assert archive.namelist() == ["ann_1_13_feedback.txt", "bo_2_22_feedback.zip"]
        with zipfile.ZipFile(archive.open("bo_2_22_feedback.zip")) as reply:
            assert reply.read("feedback.txt").endswith(b"All 2 kinds passed.\n")


@pytest.mark.parametrize(("sheet", "feedback"), [("out", "out"), ("out/ann.txt", "out")])
def test_the_sheet_and_the_feedback_cannot_share_a_file(sheet, feedback, tmp_path):
    write(tmp_path, {"class/ann.py": RIGHT})
    outputs = ["--csv", tmp_path / sheet, "--feedback", tmp_path / feedback]
    assert "the same file" in refusal("check", "normalize", *EACH, tmp_path / "class", *outputs)


def test_a_students_damaged_zip_is_not_taken_for_our_feedback(tmp_path):
    write(tmp_path, {"ann.py": RIGHT, "bo.zip": "no zip"})
    outputs = ["--feedback", tmp_path / "bo.zip", "--force"]
    assert "in the submission of bo" in refusal("check", "normalize", *EACH, tmp_path, *outputs)


@posix_only
def test_a_csv_that_cannot_be_read_is_not_taken_for_our_sheet(tmp_path):
    write(tmp_path, {"ann.py": RIGHT})
    (tmp_path / "old.csv").symlink_to("nowhere")
    run = poker("check", "normalize", *EACH, tmp_path)
    assert (run.returncode, b"not marked: old.csv" in run.stderr) == (1, True)


@posix_only
def test_a_sheet_may_go_to_a_pipe(tmp_path):
    write(tmp_path, {"class/ann.py": RIGHT})
    os.mkfifo(pipe := tmp_path / "pipe")
    with open(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        poker("check", "normalize", *EACH, tmp_path / "class", "--csv", pipe)
        rows = csv.reader(reader.read().decode("utf-8-sig").splitlines())
    assert [row[:2] for row in rows] == [["folder", "passed"], ["ann", "yes"]]
    assert pipe.is_fifo()


@posix_only
def test_a_sheet_is_written_through_a_link(tmp_path):
    write(tmp_path, {"class/ann.py": RIGHT, "shared/marks.csv": ""})
    (link := tmp_path / "marks.csv").symlink_to("shared/marks.csv")
    poker("check", "normalize", *EACH, tmp_path / "class", "--csv", link)
    assert link.is_symlink()
    assert b"ann,yes" in (tmp_path / "shared/marks.csv").read_bytes()
