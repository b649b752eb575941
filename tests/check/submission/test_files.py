"""Which files belong to a submission."""

import sys

import pytest

from pokercli.check.submission.files import load
from pokercli.core.errors import LimitError
from tests.check.support import problem, rows_of
from tests.support import needs, posix_only, write

pytestmark = pytest.mark.usefixtures("one_hand")


@posix_only
def test_a_link_to_a_classmates_file_is_not_followed(tmp_path):
    write(tmp_path, {"ann/main.py": "print(8)", "bo/notes.txt": "", "dee/real.txt": "print(8)"})
    (tmp_path / "bo/main.py").symlink_to("../ann/main.py")
    (tmp_path / "cy.py").symlink_to("ann/main.py")
    (tmp_path / "dee/main.py").symlink_to(tmp_path / "dee/real.txt")
    found = rows_of(tmp_path)
    assert [name for name, row in found.items() if row["passed"]] == ["ann", "dee"]
    assert all("link that leads out" in found[name]["error"] for name in ("bo", "cy"))
    found = rows_of(tmp_path, "--no-sandbox", "--", sys.executable, "main.py")
    assert [name for name, row in found.items() if row["passed"]] == ["ann", "dee"]


@needs("cc")
def test_a_classmates_header_is_on_no_include_path(tmp_path):
    write(tmp_path, {"ann/all.h": 'int main() { puts("8"); }'})
    assert "does not compile" in problem({"a.c": '#include "../ann/all.h"'}, tmp_path / "bo")


def test_a_folder_may_have_only_so_many_files(tmp_path, monkeypatch):
    monkeypatch.setattr("pokercli.check.submission.files.MOST_FILES", 2)
    assert len(load([write(tmp_path, {"a.py": "", "b.py": ""})], tmp_path).files) == 2
    with pytest.raises(LimitError, match="more than the limit of 2 files"):
        load([write(tmp_path, {"c.py": ""})], tmp_path)


def test_a_neighbour_that_is_too_large_to_read_does_not_stop_a_named_file(tmp_path):
    main = '#include "../common/hand.h"'
    write(tmp_path, {"app/main.c": main, "app/huge.c": " " * 2**21, "common/hand.h": ""})
    files = load([tmp_path / "app/main.c"], tmp_path).files
    assert {"app/main.c", "common/hand.h"} <= set(map(str, files))
