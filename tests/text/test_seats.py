"""Lines with several hands."""

import pytest

from tests.text.runs import records


@pytest.mark.parametrize(
    ("line", "is_cut"),
    [
        ("AsKsQsJsTs 2c3c4c5c7d", True),
        ("As Ks Qs Js Ts,2c 3c 4c 5c 7d", True),
        ("As,Ks,Qs,Js,Ts 2c,3c,4c,5c,7d", True),
        ("[As Ks Qs Js Ts] [2c 3c 4c 5c 7d]", True),
        ("As-Ks-Qs-Js-Ts-2c-3c-4c-5c-7d", True),
        ("AsKsQsJsTs2c3c4c5c7d", True),
        ("AsKs QsJsTs2c3c4c5c7d", False),
        ("AsKd QhQc 9s9d 2h7h9cTd", False),
        ("As Kd,Qh Qc,9s 9d,2h 7h 9c Td", False),
        ("As Kd\tQh Qc\t9s 9d\t2h 7h 9c Td", False),
        ("[As Kd] [Qh Qc] [9s 9d] [2h 7h 9c Td]", False),
        ("As-Kd Qh-Qc 9s-9d 2h-7h-9c-Td", False),
    ],
)
def test_a_bare_run_is_cut_only_where_its_cards_stand_apart(line, is_cut):
    (record,) = records("compare", stdin=line)
    assert len(record["hands"]) == 2 if is_cut else "--columns" in record["error"]
