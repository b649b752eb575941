import pytest

from pokercli.text.headings import looks_like_data


@pytest.mark.parametrize(
    "line",
    [
        "hand",
        "c1,c2,c3,c4,c5",
        '"id";"C1";"C2";"C3"',
        "h1,h2,c1,c2,c3,c4,c5",
        "S1,C1,S2,C2,S3,C3",
        "c0,c1,c2",
        "card 1,card 2,card 3",
        "a,b,c",
        "cash games",
        "Hands as dealt",
        "Hand 1 | Hand 2",
        "Hand 1 vs Hand 2",
        "Round 1",
        "1st,2nd,3rd,4th,5th",
        "A vs B",
        "A,B,C",
        "Q1 2024",
        "id 7",
        "v2",
        "Week 3: 1,000 hands",
        "2026-01-05",
        ",0,1,2,3,4",
        "Exported 2026-12-25 14:21",
        "-----,-----",
        "caf\udce9",
        "手牌",
    ],
)
def test_titles(line):
    assert not looks_like_data(line)


@pytest.mark.parametrize(
    "line",
    [
        "1 2 3",
        "1 2 x",
        "1 two 3",
        "l 2 3",
        "1x2x3",
        "??",
        "Xs Kd",
        "AsKdoops",
        "As.Kd.7c.2h.3h",
        "As_Kd_7c_2h_3h",
        "AsxKdxQcxJhxTh",
        "A♠*K♦*7♣",
        "A K Q J T",
        "c2 c3 c4 c5 c6",
        "c1 c2 Kd",
        "x|As",
        "x ace of clubs",
        "Alice holds As Kd and folds",
        "AK vs randm",
        "#SPILL!",
        "H2 H3 H4 H5 H1",
        "nan,nan,14",
        "NA;N/A;x",
        "n/a,2,3",
    ],
)
def test_damaged_hands_are_no_titles(line):
    assert looks_like_data(line)
