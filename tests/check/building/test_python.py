"""Building a program in Python, and the Python that runs it."""

import pytest

from tests.check.support import check, problem
from tests.support import write


@pytest.mark.usefixtures("one_hand", "quick_start")
def test_a_named_file_finds_its_import_in_a_crowd(tmp_path):
    crowd = {f"a{number}.py": "" for number in range(400)}
    own = {"main.py": "import rules", "rules.py": "from z import n", "z/n.py": "print(8)"}
    run, _ = check("three-card", write(tmp_path, crowd | own) / "main.py")
    assert run.returncode == 0


@pytest.mark.parametrize("package", ["pokercli", "pytest"])
@pytest.mark.usefixtures("one_hand")
def test_python_has_none_of_our_packages(package, tmp_path):
    assert "-- python a.py" in problem({"a.py": f"import {package}\nprint(8)"}, tmp_path)


@pytest.mark.parametrize("name", ["exit", "quit"])
@pytest.mark.usefixtures("one_hand")
def test_python_can_still_exit(name, tmp_path):
    assert not problem({"a.py": f"try: {name}()\nexcept SystemExit: print(8)"}, tmp_path)
