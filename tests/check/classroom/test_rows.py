"""What a teacher gets for one submission: a line, a record, a row of the sheet, and feedback."""

import pytest

from pokercli.check.classroom.rows import feedback_lines, json_row
from pokercli.check.classroom.submissions import StudentWork
from pokercli.check.model import Case, Kind
from pokercli.check.verdicts import Findings, Verdict
from pokercli.core.errors import UsageError

ADA = StudentWork("ada", [])
PASSED = Findings([Verdict(Kind("plain", "", [Case("1 2 3", "10")]), "ok")])
UNMARKED = Findings(error=UsageError("there is no program"))


@pytest.mark.parametrize("findings", [PASSED, UNMARKED])
@pytest.mark.parametrize("seed", [0, 7])
def test_the_seed_is_recorded_for_an_appeal(findings, seed):
    seeded = findings._replace(seed=seed)
    assert json_row(ADA, "three-card", seeded)["seed"] == seed
    assert feedback_lines(seeded)[-1] == f"This check was run with --seed {seed}."


def test_without_a_seed_none_is_mentioned():
    assert json_row(ADA, "three-card", PASSED)["seed"] is None
    assert "seed" not in "".join(feedback_lines(PASSED))
