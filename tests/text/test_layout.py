"""Tables with bars."""

from tests.support import answer
from tests.text.runs import ROYAL


def test_the_smallest_share_still_has_a_bar():
    lines = answer("rank", "--summary", stdin=f"{ROYAL}\n" + "2c 3c 4c 5c 7d\n" * 999).splitlines()
    assert (lines[1][-3:], lines[2][-1]) == ("  #", "%")
