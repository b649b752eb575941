import re

import pytest

from pokercli import PokerError
from pokercli.odds.ranges import parse_range


@pytest.mark.parametrize(
    ("text", "size"),
    [
        ("77", 6),
        ("TT+", 30),
        ("AK", 16),
        ("AKs", 4),
        ("AKo", 12),
        ("KTo+", 36),
        ("AA,AA", 6),
        ("AK,AKs,AhKh", 16),
        ("random", 1326),
    ],
)
def test_sizes(text, size):
    assert len(parse_range(text)) == size


@pytest.mark.parametrize(
    ("text", "spelled_out"),
    [
        ("22-55", "22,33,44,55"),
        ("55-22", "22,33,44,55"),
        ("A5s-A2s", "A2s,A3s,A4s,A5s"),
        ("T9s-65s", "T9s,98s,87s,76s,65s"),
        ("86o-T8o", "86o,97o,T8o"),
        ("AQs+", "AQs,AKs"),
        ("J8+", "J8,J9,JT"),
        ("AK+", "AK"),
        (" ka , a10S", "AK,ATs"),
    ],
)
def test_terms(text, spelled_out):
    assert parse_range(text) == parse_range(spelled_out)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("T9s+", "T9s-AKs"),
        ("AA,AXs", '"AXs"'),
        ("AAs", '"AAs"'),
        ("AA-AK", '"AA-AK"'),
        ("A2s-A5o", '"A2s-A5o"'),
        ("T9s-64s", '"T9s-64s"'),
        ("22+-55", '"22+-55"'),
        ("AA,,KK", "empty term"),
        ("AA,KhKh", '"KhKh"'),
        ("AA,Kh", '"Kh"'),
    ],
)
def test_a_bad_term_is_named(text, message):
    with pytest.raises(PokerError, match=re.escape(message)):
        parse_range(text)
