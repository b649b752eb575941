"""Programs with a beginner's mistake, and what the findings tell that beginner."""

import pytest

from pokercli.check.exercises import EXERCISES
from pokercli.check.exercises.report.card_faults import CARD_KINDS
from pokercli.check.output import findings_text
from pokercli.check.verdicts import Findings, first_to_fix
from tests.check.in_process import InProcess, graded, kinds_with
from tests.check.test_layouts import with_its_needs
from tests.support import cases, needs, poker, write

# Few cases of each kind will do, as every start takes time.
KEPT = {"plain", "pair", "straight", "flush", "wheel", "mixed", *CARD_KINDS}

pytestmark = pytest.mark.usefixtures("quick_start")


@pytest.mark.parametrize("case", list(map(with_its_needs, cases("findings"))))
def test_findings(case, tmp_path, monkeypatch):
    name = case["args"][1]
    make = EXERCISES[name]

    def shortened(variant):
        whole = make(variant)
        kinds = [kind for kind in whole.kinds if kind.name in KEPT]
        return whole._replace(kinds=[kind._replace(cases=kind.cases[:2]) for kind in kinds])

    monkeypatch.setitem(EXERCISES, name, shortened)
    monkeypatch.chdir(write(tmp_path, case["files"]))
    run = poker(*case["args"], "--timeout=60")
    text = run.stdout.decode()
    rows = [line.split()[:2] for line in text.splitlines() if line.startswith(("ok", "FAIL"))]
    failed = [kind for sign, kind in rows if sign == "FAIL"]
    assert (run.returncode, failed) == (case["status"], case.get("failed", failed)), text
    assert all(["ok", kind] in rows for kind in case.get("ok", [])), text
    assert all(words in text for words in case.get("shows", [])), text
    assert not any(words in text for words in case.get("never", [])), text


@pytest.mark.parametrize(
    ("name", "right", "wrong", "kinds", "words"),
    [
        ("normalize", "print(answer(line))", 'print(answer(line), end="")', ["plain"], "line, but"),
        ("normalize", "in stdin:", "in arguments[0]:", ["plain"], "its input, and no arguments"),
        ("report", "RANKS[number % 13]", "RANKS[(number + 1) % 13]", ["rank-names"], "remainder"),
        ("report", '"High Card"', "None", ["plain"], "**** None"),
        ("three-card", "else 1", "else None", ["plain"], "a whole number"),
    ],
)  # fmt: skip
def test_a_finding_fits_what_the_program_did(name, right, wrong, kinds, words):
    verdicts = graded(name, InProcess(name, right, wrong), most=4)
    assert kinds_with(verdicts, "failed") == kinds
    assert words in "\n".join(findings_text(Findings(verdicts)))


def test_if_the_plainest_kind_fails_it_is_the_one_to_fix():
    fifth_is_fourth = "deck[start : start + 4] + [deck[start + 3]]"
    program = InProcess("report", "deck[start : start + 5]", fifth_is_fourth)
    assert first_to_fix(graded("report", program, most=2)) == "plain"


@pytest.mark.slow
@needs("javac")
@pytest.mark.usefixtures("one_hand")
def test_a_misspelt_calculate_is_told_why_its_main_was_run(tmp_path):
    source = "class E1 { int calcualte; public static void main(String[] a) {} }"
    run = poker("check", "three-card", write(tmp_path, {"E1.java": source}))
    assert b"no calculate(int, int, int) that returns the score" in run.stdout
