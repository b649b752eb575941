from collections import Counter

import pytest

from pokercli.core.games import HOLDEM
from pokercli.odds.job import EquityJob


def test_a_job_with_no_summary_or_remarks_does_not_give_empty_ones():
    job = EquityJob(HOLDEM, (), (), weigh=None)
    with pytest.raises(NotImplementedError):
        job.remark(None)
    with pytest.raises(NotImplementedError):
        job.outcome(None)
    with pytest.raises(NotImplementedError):
        job.summary(Counter(), 0)
