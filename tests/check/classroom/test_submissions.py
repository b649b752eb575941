"""Which files of a download are whose. `tests/cases/downloads.toml` has each course system."""

from pathlib import Path
from random import Random

import pytest

from pokercli.check.classroom.download import read_class
from tests.check.support import download
from tests.support import write

pytestmark = pytest.mark.usefixtures("two_lines", "quick_start")
STUDENT_FILES = [
    [
        "Ann {0}_{0}_assignsubmission_file/{1}",
        ". Ann_{0}_assignsubmission_file_{1}",
        "Ann {0}_{0}_assignsubmission_onlinetext/{1}",
    ],
    ["kim{0}_LATE_{0}_5{0}_{1}", "team_1_{0}_5{0}_{1}"],
    ["anon_x7{0}_5{0}_{1}"],
    ["Lab_1_u{0}_attempt_2026-10-03-23-04-11_{1}"],
    ["{0}-7 - Bo - Oct 3, 2026 904 PM - {1}", "{0}-7 - Bo - Oct 3, 2026 904 PM/{1}"],
    ["submission_{0}/{1}"],
]
OTHER_FILES = ["{0}{1}", ".{0}{1}", "index.html", "submission_metadata.yml", ".git/{1}"]


@pytest.mark.parametrize("seed", range(40))
def test_every_file_is_in_one_submission_or_is_named(seed, tmp_path):
    random, owners = Random(seed), {"Zed/a.py": None, "Zoe/a.py": None}
    forms = random.choice(STUDENT_FILES)
    for _ in range(random.randrange(20)):
        form, number = (
            random.choice([*forms, *forms, "plain{0}/{1}", *OTHER_FILES]),
            random.randrange(101, 104),
        )
        file = random.choice(["a.py", "a-1.py", "b.c", "work.rar", "w.tar.gz", "essay.pdf"])
        owners[form.format(number, file)] = form not in OTHER_FILES and number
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


# Each has a student's number, a number for the upload, and the student's own name for it.
SYSTEMS = {
    "Moodle": "Ann {0}_{0}_assignsubmission_file_{2}",
    "Canvas": "lee{0}_{0}_{1}_{2}",
    "Canvas, late": "lee{0}_LATE_{0}_{1}_{2}",
    "Canvas, with groups": "team_{0}x_{0}_{1}_{2}",
    "Canvas, anonymous": "anon_x{0}_{1}_{2}",
    "Blackboard": "Lab 1_{0}_attempt_2026-10-03-23-04-11_{2}",
    "Blackboard, with a number in the title": "Etude_5_{0}_attempt_2026-10-03-23-04-11_{2}",
    "Brightspace": "{0}-7 - Bo - Oct 3, 2026 904 PM - {2}",
}
OWN_NAMES = [*SYSTEMS.values(), "poker_2026-10-03-23-04-{0}_{2}", "submission_{0}{2}", "{2}"]


@pytest.mark.parametrize("system", SYSTEMS)
def test_no_name_that_a_student_gave_moves_a_file_to_another_student(system, tmp_path):
    for seed in range(25):
        random, files = Random(seed), {}
        # Where all the names look alike, the other system fits as many of them.
        looks = random.sample(OWN_NAMES, random.choice([1, 1, 3]))
        for student in random.sample(range(1000, 1010), random.choice([1, 2, 5])):
            for part in random.sample("abc", random.randint(1, 3)):
                numbers = random.choice([11, 59, 1000]), random.randrange(5000, 5002)
                own = random.choice(looks).format(*numbers, f"{part}.py")
                files[SYSTEMS[system].format(student, 6000 + len(files), own)] = student, own
        if system.startswith("Blackboard"):
            for student, _ in list(files.values()):
                receipt = SYSTEMS[system].format(student, 0, "").removesuffix("_") + ".txt"
                files[receipt] = student, "receipt.txt"
        receipts = {name: f"Name: Ann ({student})" for name, (student, _) in files.items()}
        (scratch := tmp_path / str(seed)).mkdir()
        found = read_class(download(scratch, receipts, seed % 2), scratch, lambda path: False)
        owners = {path.name: one.id for one in found.submissions for _, path in one.parts}
        assert owners.keys() == files.keys()
        assert all(str(files[name][0]) in (owners[name] or "") for name in files), owners
        assert len(found.submissions) == len({student for student, _ in files.values()})


def test_receipts_tell_blackboards_title_from_a_canvas_student(tmp_path):
    heads = [f"CS_101_{user}_attempt_2026-10-03-23-04-11" for user in ("2001", "2002")]
    write(tmp_path, {f"{head}{end}": "" for head in heads for end in (".txt", "_a.py")})
    assert [one.id for one in read_class(tmp_path, tmp_path, lambda _: False)[0]] == [
        "2001",
        "2002",
    ]


def test_a_name_of_another_system_than_the_downloads_gives_no_id(tmp_path):
    names = ["Ann_1_assignsubmission_file_a.py", "Bo_2_assignsubmission_file_a.py", "lab_5_6_a.py"]
    found = read_class(write(tmp_path, dict.fromkeys(names, "")), tmp_path, lambda _: False)
    assert [one.id for one in found.submissions] == ["1", "2", None]


@pytest.mark.parametrize(
    "name", ["Ann_1_assignsubmission_file_a", "L_bo_attempt_2026-10-03-23-04-11_a", "a_b_3_4_a"]
)
def test_a_row_keeps_the_name_of_its_only_source_file(name, tmp_path):
    write(tmp_path, {f"{name}.py": ""})
    assert [one.label for one in read_class(tmp_path, tmp_path, lambda _: False)[0]] == [name]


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


@pytest.mark.parametrize("ending", ["/a.py", " - a.py"])
@pytest.mark.parametrize(
    "times",
    [
        ["Sep 30, 2026 1100 PM", "Oct 3, 2026 904 PM", "Oct 10, 2026 800 AM", "Jan 1, 2027 100 AM"],
        [f"Oct 3, 2026 {time}" for time in ("1204 AM", "104 AM", "1104 AM", "1204 PM", "104 PM")],
        ["30 September 2026 9_04", "3 October 2026 9_04", "3 October 2026 21_04"],
    ],
)
def test_each_students_attempts_are_in_order_of_time(times, ending, tmp_path):
    names = [f"{student} - {time}" for student in ("1-7 - Bo", "2-7 - Al") for time in times]
    write(tmp_path, {name + ending: "" for name in names})
    found = read_class(tmp_path, tmp_path, lambda path: False).submissions
    assert [one.key for one in found] == names
