"""Which files of a download are whose. `tests/cases/downloads.toml` has each course system."""

from pathlib import Path
from random import Random

import pytest

from pokercli.check.classroom.download import read_class
from tests.check.support import download
from tests.support import write

pytestmark = pytest.mark.usefixtures("two_lines", "quick_start")
STUDENT_FILES = [
    "Ann {0}_{0}_assignsubmission_file/{1}",
    ". Ann_{0}_assignsubmission_file_{1}",
    "Ann {0}_{0}_assignsubmission_onlinetext/{1}",
    "kim{0}_LATE_{0}_5{0}_{1}",
    "team_1_{0}_5{0}_{1}",
    "anon_x7{0}_5{0}_{1}",
    "Lab_1_u{0}_attempt_2026-10-03-23-04-11_{1}",
    "{0}-7 - Bo - Oct 3, 2026 904 PM - {1}",
    "{0}-7 - Bo - Oct 3, 2026 904 PM/{1}",
    "submission_{0}/{1}",
    "plain{0}/{1}",
]
OTHER_FILES = ["{0}{1}", ".{0}{1}", "index.html", "submission_metadata.yml", ".git/{1}"]


@pytest.mark.parametrize("seed", range(40))
def test_every_file_is_in_one_submission_or_is_named(seed, tmp_path):
    random, owners = Random(seed), {"Zed/a.py": None, "Zoe/a.py": None}
    for _ in range(random.randrange(20)):
        form, number = random.choice(STUDENT_FILES + OTHER_FILES), random.randrange(101, 104)
        file = random.choice(["a.py", "a-1.py", "b.c", "work.rar", "w.tar.gz", "essay.pdf"])
        owners[form.format(number, file)] = form in STUDENT_FILES and number
    path = download(tmp_path, dict.fromkeys(owners, ""), seed % 2)
    found = read_class(path, tmp_path, lambda path: False)
    assert len({one.label.casefold() for one in found.submissions}) == len(found.submissions)
    for name, number in owners.items():
        top = tmp_path / "class" / Path(name).parts[0]
        holders = [one for one in found.submissions for _, part in one.parts if part == top]
        places = len(holders) + (top in found.strays)
        assert places == 1 or (places == 0 and name in OTHER_FILES), name
        if number:
            assert str(number) in f"{holders[0].id} {holders[0].label}"


def test_a_row_keeps_the_name_of_its_only_source_file(tmp_path):
    names = ["Ann_1_assignsubmission_file_a", "L_bo_attempt_2026-10-03-23-04-11_a", "a_b_3_4_a"]
    write(tmp_path, {f"{name}.py": "" for name in names})
    assert [one.label for one in read_class(tmp_path, tmp_path, lambda _: False)[0]] == names


@pytest.mark.parametrize("word", ["attempt", "Versuch", "lần thử", "尝试"])
def test_blackboard_takes_the_first_time_in_any_language(word, tmp_path):
    ann, bo = (f"Lab_{user}_{word}_2026-10-03-23-04-11_" for user in ("ann", "bo"))
    write(tmp_path, {f"{ann}a.py": "", f"{ann}b.py": "", f"{bo}{ann}a.py": ""})
    found = read_class(tmp_path, tmp_path, lambda _: False).submissions
    assert [(one.id, len(one.parts)) for one in found] == [("ann", 2), ("bo", 1)]


@pytest.mark.parametrize("marks", [("LATE_", ""), ("", "LATE_")])
def test_a_submission_is_late_if_any_of_its_files_is(marks, tmp_path):
    write(tmp_path, {f"bo_{mark}1001_500{at}_part{at}.py": "" for at, mark in enumerate(marks)})
    (work,) = read_class(tmp_path, tmp_path, lambda path: False).submissions
    assert work.late
