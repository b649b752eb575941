"""Programs with a beginner's mistake, and what the findings tell that beginner."""

import pytest

from pokercli.check.exercises import EXERCISES
from pokercli.check.exercises.report.card_faults import CARD_KINDS
from tests.check.test_layouts import with_its_needs
from tests.support import cases, poker, write

# Few cases of each kind will do, as every start takes time.
KEPT = {"plain", "pair", "straight", "flush", "wheel", "mixed", *CARD_KINDS}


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
