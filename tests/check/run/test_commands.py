"""A command that is run for each student of a class."""

import os
import sys

import pytest

from tests.check.support import rows_of
from tests.support import write

pytestmark = pytest.mark.usefixtures("one_hand")


def test_a_command_may_name_a_file_above_the_students_folder(tmp_path):
    write(tmp_path, {"class/ann/n.txt": "8", "marker.py": "print(open('n.txt').read())"})
    marker = os.path.join("..", "..", "marker.py")
    assert rows_of(tmp_path / "class", "--", sys.executable, marker)["ann"]["passed"]
