import pytest

from pokercli import PokerError, deal_showdowns


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"count": 1.5}, "whole numbers"),
        ({"count": 1, "players": "2"}, "whole numbers"),
        ({"count": 1, "seed": "x"}, "whole numbers"),
        ({"count": -1}, "0 or more"),
    ],
)
def test_bad_arguments_are_refused_before_any_deal(arguments, message):
    with pytest.raises(PokerError, match=message):
        deal_showdowns(**arguments)
