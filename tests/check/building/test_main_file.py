"""Submissions with no one program. `tests/cases/layouts_*.toml` have those with one."""

import pytest

from tests.check.support import RIGHT, only
from tests.support import refusal, write

QUICK = only("normalize", "plain", "ten-as-t")


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"a.py": RIGHT, "new/b.py": RIGHT}, "found 2 programs, not one: a.py and new/b.py"),
        ({"a.py": "# to do"}, "found no main in a.py"),
        ({"essay.pdf": ""}, "only essay.pdf"),
        ({".DS_Store": ""}, "the submission is empty"),
        ({"Main.java": "class Main { void main() {} }"}, "no javac on the PATH"),
        ({"main.c": "int main() {}"}, "no cc, gcc or clang on the PATH"),
    ],
)
def test_what_cannot_be_built_is_named(files, message, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path / "nowhere"))
    assert message in refusal("check", *QUICK, write(tmp_path, files))
