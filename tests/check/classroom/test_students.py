"""The students' names, from Blackboard's receipts and Gradescope's index."""

import pytest

from pokercli.check.classroom.download import read_class
from pokercli.check.classroom.students import submitters
from tests.check.support import RIGHT, check
from tests.support import EACH, write

pytestmark = pytest.mark.usefixtures("two_lines", "quick_start")


@pytest.mark.parametrize("receipt", [{}, {"a_lee": "Name: Ann Lee (a_lee)\r\n"}])
def test_blackboards_user_names_follow_the_title(receipt, tmp_path):
    users = ["a_lee", "a_lim"] if receipt else ["a_lee", "b_lee"]
    names = {user: f"Lab_1_{user}_attempt_2026-10-03-23-04-11" for user in users}
    write(tmp_path, {f"{name}_a.py": "" for name in names.values()})
    write(tmp_path, {f"{names[user]}.txt": text for user, text in receipt.items()})
    assert [one.id for one in read_class(tmp_path, tmp_path, lambda _: False)[0]] == users


def test_gradescopes_names_are_read_as_ruby_writes_them():
    text = """\
submission_1:
  :history:
  - :submitters:
    - :name: Earlier
  :submitters:
  - :sid: 007
    :name: "Zo\\xEB \\"Z\\" 李"
  - :name: A very long
      name
    :sid:
  :results:
    :name: A test
submission_2:
  :submitters: []
"""
    assert submitters(text.splitlines()) == {
        "submission_1": [
            {"sid": "007", "name": 'Zoë "Z" 李'},
            {"name": "A very long name", "sid": ""},
        ],
        "submission_2": [],
    }


@pytest.mark.parametrize(
    ("metadata", "message"),
    [
        (None, "cannot read submission_metadata.yml"),
        (b"\xff\x00{]", "has no name for submission_1"),
        ("submission_1:\n  :submitters: *1\n", "has no name for submission_1"),
        ("submission_2:\n  :submitters:\n  - :name: Bo\n", "could not be marked: submission_2"),
    ],
)
def test_odd_metadata_is_named_and_costs_no_mark(metadata, message, tmp_path):
    files = {"submission_1/a.py": RIGHT} | (
        {"submission_metadata.yml": metadata} if metadata else {}
    )
    run, rows = check("normalize", *EACH, write(tmp_path, files))
    assert (rows[0]["passed"], rows[0]["name"]) == (True, None)
    assert message in run.stderr.decode()


@pytest.mark.parametrize("section", [[], ["  :score: 0.0"]])
def test_a_submission_in_gradescopes_index_may_have_no_submitters(section):
    assert submitters(["submission_1:", *section]) == {"submission_1": []}
