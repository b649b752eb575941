"""`poker check --each` on classes as they are downloaded."""

import csv
import zipfile
from pathlib import Path
from random import Random
from unittest import mock

import pytest

from pokercli.check.classroom.download import read_class
from pokercli.check.classroom.students import submitters
from pokercli.check.exercises import EXERCISES, exercise_named
from pokercli.check.model import Case
from tests.check.support import RIGHT, check
from tests.support import EACH, cases, contents, poker, posix_only, refusal, write, zipped

WRONG = RIGHT.replace('"T": 10, ', "")
DOWNLOADS = cases("classes")

pytestmark = pytest.mark.usefixtures("quick_start")


@pytest.fixture(autouse=True)
def _two_lines(monkeypatch):
    """Cut `normalize` down to a plain line, and one for the faults of the programs here."""
    whole = exercise_named("normalize")
    telling = [
        Case("2C 3C 4C 5C TS", "2C 3C 4C 5C 10S"),
        Case("2C 3C 4C 5C 14S", "Invalid: 2C 3C 4C 5C 14S"),
    ]
    plain = whole.kinds[0]._replace(cases=whole.kinds[0].cases[:1])
    kinds = [plain, plain._replace(name="ten-as-t", cases=telling)]
    monkeypatch.setitem(EXERCISES, "normalize", lambda variant: whole._replace(kinds=kinds))


def download(folder, files, is_zipped):
    if not is_zipped:
        return write(folder / "class", files)
    zipped(folder / "class.zip", files)
    return folder / "class.zip"


@pytest.mark.parametrize(
    ("case", "is_zipped"),
    [
        pytest.param(
            case,
            is_zipped,
            id=case["why"] + ", zipped" * is_zipped,
            marks=[] if is_zipped else pytest.mark.slow,
        )
        for case in DOWNLOADS["classes"] + cases("downloads")
        for is_zipped in ([True] if case.get("only_zipped") else [True, False])
    ],
)
def test_each_system_gives_its_rows(case, is_zipped, tmp_path):
    files = {name: DOWNLOADS["programs"].get(text, text) for name, text in case["files"].items()}
    run, rows = check("normalize", *EACH, download(tmp_path, files, is_zipped))
    rows = [row | {"error": "error" in row} for row in rows]
    assert len(rows) == len(case["rows"])
    for expected in case["rows"]:
        assert any(row.items() >= ({"error": False} | expected).items() for row in rows), rows
    assert f"poker: {len(rows)} submission" in run.stderr.decode().splitlines()[-1]
    strays = [name for name in files if name in ("readme.txt", "README.md", "bo.js", "cy.pdf")]
    assert run.stderr.count(b"not marked") == len(strays)
    assert run.returncode == case.get("status", run.returncode)


@pytest.mark.parametrize("receipt", [{}, {"a_lee": "Name: Ann Lee (a_lee)\r\n"}])
def test_blackboards_user_names_follow_the_title(receipt, tmp_path):
    users = ["a_lee", "a_lim"] if receipt else ["a_lee", "b_lee"]
    names = {user: f"Lab_1_{user}_attempt_2026-10-03-23-04-11" for user in users}
    write(tmp_path, {f"{name}_a.py": "" for name in names.values()})
    write(tmp_path, {f"{names[user]}.txt": text for user, text in receipt.items()})
    assert [one.id for one in read_class(tmp_path, tmp_path, lambda _: False)[0]] == users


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


def test_gradescopes_names_are_read_as_ruby_writes_them():
    text = """\
submission_1:
  :history:
  - :submitters:
    - :name: Earlier
  :submitters:
  - :sid: 007
    :name: "Zo\\xEB \\"Z\\" 李"
  - :name: A very long
      name
    :sid:
  :results:
    :name: A test
submission_2:
  :submitters: []
"""
    assert submitters(text.splitlines()) == {
        "submission_1": [
            {"sid": "007", "name": 'Zoë "Z" 李'},
            {"name": "A very long name", "sid": ""},
        ],
        "submission_2": [],
    }


@pytest.mark.parametrize(
    ("metadata", "message"),
    [
        (None, "cannot read submission_metadata.yml"),
        (b"\xff\x00{]", "has no name for submission_1"),
        ("submission_1:\n  :submitters: *1\n", "has no name for submission_1"),
        ("submission_2:\n  :submitters:\n  - :name: Bo\n", "could not be marked: submission_2"),
    ],
)
def test_odd_metadata_is_named_and_costs_no_mark(metadata, message, tmp_path):
    files = {"submission_1/a.py": RIGHT} | (
        {"submission_metadata.yml": metadata} if metadata else {}
    )
    run, rows = check("normalize", *EACH, write(tmp_path, files))
    assert (rows[0]["passed"], rows[0]["name"]) == (True, None)
    assert message in run.stderr.decode()


def test_rows_the_count_and_every_stray(tmp_path):
    metadata = "submission_1:\n  :submitters:\n  - :name: Ann Lee\n    :sid: 77\n"
    files = {
        "submission_1/a.py": WRONG,
        "submission_1/old/b.py": "print()",
        "bo.py": RIGHT,
        "cy.rar": "",
    }
    strays = [f"{number}.txt" for number in range(8)]
    write(tmp_path, files | {"submission_metadata.yml": metadata} | dict.fromkeys(strays, ""))
    run = poker("check", "normalize", *EACH, tmp_path)
    assert run.stdout.decode().splitlines() == [
        "ok    bo            passed; program bo.py",
        "FAIL  cy            found no .java, .c, .cpp or .py file, only cy.rar:"
        " the only archive that can be opened is a zip",
        "FAIL  submission_1  failed: ten-as-t; by Ann Lee; id 77; program a.py; 1 note",
    ]
    assert run.stderr.decode().splitlines() == [
        *(f"poker: not marked: {name}" for name in strays),
        "poker: 3 submissions: 1 passed, 1 failed, 1 could not be marked: cy; 8 files are nobody's",
    ]


def test_clutter_counts_towards_no_limit(tmp_path, monkeypatch):
    monkeypatch.setattr("pokercli.check.submission.zips.MOST_FILES", 3)
    clutter = [f"{folder}/{number}.py" for folder in (".git", "env/lib") for number in range(4)]
    own = {"a.py": RIGHT, "env/pyvenv.cfg": ""} | dict.fromkeys(clutter, "print()")
    files = {f"ann/{name}": text for name, text in own.items()} | {
        "bo.zip": zipped(tmp_path / "z", own)
    }
    run, rows = check("normalize", *EACH, download(tmp_path, files, True))
    assert (run.returncode, [row["notes"] for row in rows]) == (0, [[], []])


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


def outcomes(*arguments):
    run, results = check("normalize", *EACH, *arguments)
    assert run.returncode == 1
    return {one["folder"]: one.get("error", one["passed"]) for one in results}


@pytest.mark.parametrize("arrives_as", ["a folder", "a zip", "a zip of a folder"])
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


def test_a_missing_compiler_costs_its_own_rows_and_status_2(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path / "nowhere"))
    run, results = check(
        "normalize", *EACH, write(tmp_path, {"a.c": "int main() {}", "b.py": RIGHT})
    )
    assert (run.returncode, [one["passed"] for one in results]) == (2, [False, True])
    assert b"no cc" in run.stderr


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


def test_a_zip_of_feedback_has_the_names_that_each_system_takes_back(tmp_path):
    names = {
        "Ann Lee_101_assignsubmission_file/a.py": "Ann Lee_101_assignsubmission_file_feedback.txt",
        ". Bo_K_102_assignsubmission_file_a.py": "Bo K_102_assignsubmission_file_feedback.txt",
        "leeann_LATE_1001_5001_a.py": "leeann_1001_5001_feedback.txt",
        "team_1_1002_5002_a.py": "team1_1002_5002_feedback.txt",
        "cy.py": "cy.txt",
        "Di_103_assignsubmission_file_Ann Lee_101_assignsubmission_file_a.py": (
            "Di_103_assignsubmission_file_feedback.txt"
        ),
    }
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


@pytest.mark.parametrize("word", ["attempt", "Versuch", "lần thử", "尝试"])
def test_blackboard_takes_the_first_time_in_any_language(word, tmp_path):
    ann, bo = (f"Lab_{user}_{word}_2026-10-03-23-04-11_" for user in ("ann", "bo"))
    write(tmp_path, {f"{ann}a.py": "", f"{ann}b.py": "", f"{bo}{ann}a.py": ""})
    found = read_class(tmp_path, tmp_path, lambda _: False).submissions
    assert [(one.id, len(one.parts)) for one in found] == [("ann", 2), ("bo", 1)]


def test_feedback_names_no_option_of_the_teachers(tmp_path):
    write(tmp_path / "class", {"ann/a.py": RIGHT, "ann/b.py": RIGHT, "bo.py": "while True: pass"})
    options = ["--timeout=0.1", "--feedback", tmp_path / "f"]
    run = poker("check", "normalize", *EACH, tmp_path / "class", *options)
    ann, bo = ((tmp_path / "f" / name).read_text() for name in ("ann.txt", "bo.txt"))
    assert ("a.py and b.py" in ann, "timed out" in bo, "--" in ann + bo) == (True, True, False)
    assert b"--main" in run.stdout
