"""`poker check` on source files, and on classes as they are downloaded."""

import csv
import json
import os
import shutil
import zipfile
from unittest import mock

import pytest

from tests.check.in_process import PROGRAMS
from tests.cli.test_check import only
from tests.support import SAMPLES, contents, needs, poker, posix_only, refusal, write, zipped

RIGHT = (PROGRAMS / "normalize.py").read_text()
WRONG = RIGHT.replace('"T": 10, ', "")
QUICK = only("normalize", "plain", "ten-as-t")


def check(*arguments):
    run = poker("check", "--json", "--timeout=60", *arguments)
    return run, list(map(json.loads, run.stdout.splitlines()))


@needs("javac")
def test_a_java_method_is_called_on_every_hand(tmp_path):
    source = (SAMPLES / "E1.java").read_text().replace("public static int", "private int")
    for card in ("card1", "card2", "card3"):
        source = source.replace(f"{card} / 13", f"({card} - 1) / 13")
    source = source.replace("System.out.println(calculate(1, 2, 3));", "for (;;) {}")
    source = source.replace(
        "if (low == high)",
        'System.out.println("here"); low += 0 / (card1 == 50 && card2 == 3 && card3 == 17 ? 0 : 1);'
        " while (low < 0) {} if (low == high)",
    )
    run, (result,) = check("three-card", write(tmp_path, {"E1.java": source}) / "E1.java")
    (failed,) = [kind for kind in result["kinds"] if kind["verdict"] != "ok"]
    assert (run.returncode, failed["failed"], failed["example"]["input"]) == (1, 1, "50 3 17")
    assert "ArithmeticException: / by zero, at line 14 of E1.java" in failed["example"]["problem"]
    assert sum(kind["cases"] for kind in result["kinds"]) == 132_600 + 18
    assert [(note["file"], note["line"]) for note in result["notes"]] == [
        ("E1.java", 3),
        ("E1.java", 14),
    ]
    assert result["notes"][0]["text"].startswith("calculate is private and not static")


@pytest.mark.parametrize(
    ("name", "text", "error"),
    [
        pytest.param(
            "A-1.java", "public class A {\nvoid main() { x }}", "A-1.java:2", marks=needs("javac")
        ),
        pytest.param("a.c", "int main() {\nreturn x; }", "a.c:2", marks=needs("cc")),
        ("a.py", "\nprint(", "line 2"),
    ],
)
def test_source_that_does_not_compile_is_a_finding(name, text, error, tmp_path):
    run = poker("check", "normalize", write(tmp_path, {name: text}) / name)
    assert (run.returncode, run.stderr) == (1, b"")
    assert run.stdout.startswith(b"FAIL  it does not compile\n")
    assert error in run.stdout.decode()


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"a.py": RIGHT, "new/b.py": RIGHT}, "found 2 programs, not one: a.py and new/b.py"),
        ({"a.py": "# to do"}, "found no main in a.py"),
        ({"essay.pdf": ""}, "only essay.pdf"),
        ({".DS_Store": ""}, "the submission is empty"),
        ({"Main.java": "class Main { void main() {} }"}, "no javac on the PATH"),
        ({"main.c": "int main() {}"}, "no cc, gcc or clang on the PATH"),
    ],
)
def test_what_cannot_be_built_is_named(files, message, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path / "nowhere"))
    assert message in refusal("check", *QUICK, write(tmp_path, files))


@posix_only
@needs("cc")
def test_a_compiler_that_hangs_is_ended(tmp_path, monkeypatch):
    script = f'#!/bin/sh\ncase "$*" in *a.c) sleep 600;; esac\nexec {shutil.which("cc")} "$@"'
    write(tmp_path, {"bin/cc": script, "a.c": "int main() {}"})
    (tmp_path / "bin/cc").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"), prepend=os.pathsep)
    monkeypatch.setattr("pokercli.check.checker._LEAST_TO_BUILD", 1)
    run = poker("check", *QUICK, "--timeout=0.05", tmp_path / "a.c")
    assert (run.returncode, run.stdout) == (
        1,
        b"FAIL  it does not compile: cc hung, and was stopped\n",
    )


@posix_only
def test_a_script_that_ran_as_a_command_still_does(tmp_path):
    script = write(tmp_path, {"a.py": "#!/bin/sh\nexec cat"}) / "a.py"
    script.chmod(0o755)
    run, (result,) = check(*only("normalize", "plain"), script)
    assert (result["passed"], run.stderr) == (True, b"")


def outcomes(*arguments):
    run, results = check(*QUICK, "--each", *arguments)
    assert run.returncode == 1
    return {one["folder"]: one.get("error", one["passed"]) for one in results}


@pytest.mark.parametrize("arrives_as", ["a folder", "a zip", "a zip of a folder"])
def test_a_class_is_taken_as_it_is_downloaded(arrives_as, tmp_path):
    files = {
        "Ada L_9001_assignsubmission_file_/work.zip": zipped(tmp_path / "z", {"p/n.py": RIGHT}),
        "bo.zip": zipped(tmp_path / "z", {"n.py": WRONG, "__MACOSX/._n.py": "x"}),
        "cy_1001_5001_main.py": "from cards import *\nmain([], sys.stdin, print)",
        "cy_1001_5002_cards.py": WRONG,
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
        "ed": "found no .java, .c, .cpp, .cc or .py file, only essay.pdf",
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


def test_a_huge_zip_is_refused(tmp_path):
    zipped(path := tmp_path / "many.zip", dict.fromkeys(map(str, range(10_001)), ""))
    assert "10,000 files" in refusal("check", *QUICK, "--each", path)
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("a", "")
        archive.infolist()[0].file_size = 200_000_001
    assert "200 MB" in refusal("check", *QUICK, "--each", path)


def test_a_missing_compiler_costs_its_own_rows_and_status_2(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path / "nowhere"))
    run, results = check(*QUICK, "--each", write(tmp_path, {"a.c": "int main() {}", "b.py": RIGHT}))
    assert (run.returncode, [one["passed"] for one in results]) == (2, [False, True])
    assert b"no cc" in run.stderr


def test_the_sheet_and_the_feedback(tmp_path):
    write(tmp_path, {"Zoë.py": RIGHT, "=1+1.py": WRONG, "bo.c": "", "bo.py": "print("})
    (tmp_path / "bo.c").rename(tmp_path / "bo.zip")
    files = ["--csv", tmp_path / "marks.csv", "--feedback", tmp_path / "feedback"]
    for _ in range(2):  # What the first run writes is nobody's submission.
        poker("check", *QUICK, "--each", tmp_path, *files)
    text = (tmp_path / "marks.csv").read_bytes().decode()
    assert [row[:4] for row in csv.reader(text.splitlines())] == [
        ["\ufefffolder", "passed", "plain", "ten-as-t"],
        ["'=1+1", "no", "ok", "failed"],
        ["Zoë", "yes", "ok", "ok"],
        ["bo.py", "no", "unjudged", "unjudged"],
        ["bo.zip", "no", "unjudged", "unjudged"],
    ]
    assert "does not compile" in text.splitlines()[3]
    for name, source in {"=1+1": "=1+1.py", "bo.py": "bo.py"}.items():
        seen = poker("check", *QUICK, tmp_path / source).stdout
        assert (tmp_path / "feedback" / f"{name}.txt").read_bytes() == seen


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["Nowhere.java"], "cannot read Nowhere.java"),
        (["nowhere.zip"], "cannot read nowhere.zip"),
        (["a.py", "--csv", "marks.csv"], "add --each"),
        (["--each", PROGRAMS, "--csv", PROGRAMS / "no" / "m.csv"], "cannot write"),
    ],
)
def test_refusals(arguments, message):
    assert message in refusal("check", *QUICK, *arguments)
