"""Whatever goes wrong with one submission costs only its own row."""

import csv
import os
import shutil
import threading
from random import Random
from unittest import mock

import pytest

from pokercli.check import pipeline
from pokercli.check.classroom import marking, rows
from tests.check.support import FULL, RIGHT, check, linux_only
from tests.support import EACH, needs, needs_sandbox, poker, refusal, write


@pytest.mark.usefixtures("two_lines", "quick_start")
def test_a_missing_compiler_costs_its_own_rows_and_status_2(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path / "nowhere"))
    run, results = check(
        "normalize", *EACH, write(tmp_path, {"a.c": "int main() {}", "b.py": RIGHT})
    )
    assert (run.returncode, [one["passed"] for one in results]) == (2, [False, True])
    assert b"no cc" in run.stderr


STEPS = [
    *((pipeline, step) for step in ("load", "BuildFolder", "find_main", "build", "examine")),
    *((rows, step) for step in ("plain_row", "json_row", "sheet_row", "feedback_lines")),
]
BUGS = [KeyError("x"), RecursionError(), ValueError("\udcff\n"), AssertionError(), StopIteration()]
SHORTAGES = [FULL, MemoryError(), RuntimeError("can't start new thread")]


def raising(plan, monkeypatch):
    """Make steps raise. `plan` has a list of errors for a student's label and a step."""
    current, mark = threading.local(), marking.Marking._mark

    def mark_as_current(self, submission):
        current.label = submission.label
        return mark(self, submission)

    def wrapped(module, step):
        function = getattr(module, step)

        def step_that_may_raise(*arguments):
            if errors := plan.get((current.label, step)):
                raise errors.pop()
            return function(*arguments)

        return step_that_may_raise

    monkeypatch.setattr(marking.Marking, "_mark", mark_as_current)
    for module, step in STEPS:
        monkeypatch.setattr(module, step, wrapped(module, step))


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 20))]
)
@pytest.mark.usefixtures("one_hand", "quick_start")
def test_any_step_may_raise_and_every_other_row_is_right(seed, tmp_path, monkeypatch):
    random, plan, expected = Random(seed), {}, {}
    for label in ("ann", "bo", "cy", "di", "ed"):
        score, (module, step) = random.choice([8, 9]), random.choice(STEPS)
        write(tmp_path / "class", {f"{label}.py": f"print({score})"})
        expected[label] = "yes" if score == 8 else "no", ""
        trouble = random.choice(["none", "a bug", "one shortage", "two shortages"])
        if trouble == "a bug":
            plan[label, step] = [random.choice(BUGS)]
            expected[label] = "no", "the fault is poker's, and not the submission's"
        elif trouble == "one shortage" and module is pipeline:
            plan[label, step] = [random.choice(SHORTAGES)]
        elif trouble == "two shortages" and module is pipeline:
            plan[label, step] = random.choices(SHORTAGES, k=2)
            expected[label] = "no", "it needs more than this machine has, even by itself"
    raising(plan, monkeypatch)
    outputs = ["--csv", tmp_path / "marks.csv", "--feedback", tmp_path / "feedback"]
    run, _ = check("three-card", *EACH, tmp_path / "class", *outputs)
    sheet = csv.DictReader((tmp_path / "marks.csv").read_text("utf-8-sig").splitlines())
    marked = {row["folder"]: (row["passed"], row["error"].partition(":")[0]) for row in sheet}
    assert marked == expected
    assert sorted(os.listdir(tmp_path / "feedback")) == [f"{label}.txt" for label in expected]
    has_bug = any("poker's" in error for _, error in expected.values())
    all_passed = all(passed == "yes" for passed, _ in expected.values())
    assert run.returncode == (2 if has_bug else 0 if all_passed else 1)


@pytest.mark.usefixtures("one_hand", "quick_start")
def test_a_second_try_overlaps_no_other_submission(tmp_path, monkeypatch):
    write(tmp_path, {f"{label}.py": "" for label in "abcdef"})
    running, company = [], []

    def check_source(parts, *_):
        running.append(parts)
        threading.Event().wait(0.02)
        if parts[0].path.name == "a.py":
            company.append(len(running) - 1)
        running.remove(parts)
        if parts[0].path.name == "a.py" and len(company) == 1:
            raise FULL
        return pipeline.Findings(error=pipeline.UsageError("done"))

    monkeypatch.setattr("pokercli.check.run.machine.runs_at_once", lambda scratch: 4)
    monkeypatch.setattr(marking, "check_source", check_source)
    check("three-card", *EACH, tmp_path)
    assert company[1:] == [0]


@pytest.mark.usefixtures("one_hand", "quick_start")
def test_a_machine_that_fails_a_trivial_program_names_who_was_running(tmp_path, monkeypatch):
    monkeypatch.setattr(shutil, "copyfile", mock.Mock(side_effect=FULL))
    write(tmp_path, {"class/ann.py": "print(8)"})
    message = refusal("check", "three-card", *EACH, tmp_path / "class", "--csv", tmp_path / "m.csv")
    assert message.endswith("No space left on device, while marking ann")
    assert os.listdir(tmp_path) == ["class"]


@pytest.mark.usefixtures("one_hand", "quick_start")
def test_a_bug_of_ours_in_one_check_is_one_line(tmp_path, monkeypatch):
    monkeypatch.setattr(pipeline, "find_main", mock.Mock(side_effect=KeyError("x")))
    message = refusal("check", "three-card", "--json", write(tmp_path, {"a.py": ""}))
    assert message == "poker: the fault is poker's, and not the submission's: KeyError: 'x'"


@linux_only
@pytest.mark.usefixtures("one_hand", "quick_start")
def test_a_program_that_kills_its_starter_costs_one_row(tmp_path):
    write(tmp_path, {"ann.py": "import os; os.kill(os.getppid(), 9)", "bo.py": "print(8)"})
    _, (ann, bo) = check("three-card", "--no-sandbox", "--each", tmp_path)
    assert ("starts programs was ended" in ann["error"], bo["passed"]) == (True, True)


@needs_sandbox
@needs("cc")
@pytest.mark.slow
@pytest.mark.usefixtures("one_hand", "quick_start")
def test_a_command_that_compiles_and_runs_fails_nobody(tmp_path):
    right = 'int main() { puts("8"); }'
    write(tmp_path, {"class/ann/a.c": right, "class/bo/a.c": right, "class/cy/a.c": "broken"})
    marking = ["--each", tmp_path / "class", "--csv", tmp_path / "marks.csv"]
    message = refusal("check", "three-card", *marking, "--", "sh", "-c", "cc -w a.c && ./a.out")
    assert ("--no-sandbox" in message, os.listdir(tmp_path)) == (True, ["class"])


@needs_sandbox
@pytest.mark.parametrize(("classmates", "status"), [([], 2), (["bo", "cy"], 1)])
@pytest.mark.usefixtures("one_hand", "quick_start")
def test_one_broken_script_never_suggests_lifting_the_sandbox(classmates, status, tmp_path):
    write(tmp_path, {f"{label}/run": "echo 9" for label in classmates})
    write(tmp_path, {"ann/run": "./a.py", "ann/a.py": ""})
    run = poker("check", "three-card", "--each", tmp_path, "--", "sh", "run")
    assert (run.returncode, b"--no-sandbox" in run.stdout + run.stderr) == (status, False)


@pytest.mark.parametrize(
    ("function", "failure"),
    [
        ("disk_usage", mock.Mock(return_value=mock.Mock(free=0))),
        ("copy2", mock.Mock(side_effect=FULL)),
        ("copyfile", mock.Mock(side_effect=FULL)),
    ],
)
@pytest.mark.usefixtures("one_hand")
def test_a_full_disk_ends_the_run_and_fails_nobody(function, failure, tmp_path, monkeypatch):
    write(tmp_path, {"ann/a.py": "print(8)", "ann/data.txt": ""})
    monkeypatch.setattr(shutil, function, failure)
    run = poker("check", "three-card", "--no-sandbox", "--each", tmp_path)
    assert (run.returncode, run.stdout) == (2, b"")
    assert b"nothing more is marked" in run.stderr
