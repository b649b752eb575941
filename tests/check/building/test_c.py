"""Building C with clang, and without nm. `tests/cases/layouts_c.toml` has the usual builds."""

import shutil

import pytest

from tests.check.support import check
from tests.support import SYSTEM_CC, needs, needs_system_cc, posix_only, put_on_path, refusal, write

pytestmark = [posix_only, pytest.mark.slow, pytest.mark.usefixtures("one_hand", "quick_start")]

USED_BEFORE_DEFINED = """
#include <stdio.h>
typedef int Score;
int main(void) {
    show(8);
}
void show(TYPE score) { printf("%d", (int) score); }
"""


def checked_with_clang(source, folder, monkeypatch):
    put_on_path(folder / "bin/cc", f'exec {shutil.which("clang")} "$@"', monkeypatch)
    _, (result,) = check("three-card", write(folder / "ann", {"a.c": source}))
    return result


@needs("clang")
@pytest.mark.parametrize("parameter", ["int", "char", "Score"])
def test_clang_takes_a_function_that_is_defined_after_its_use(parameter, tmp_path, monkeypatch):
    source = USED_BEFORE_DEFINED.replace("TYPE", parameter)
    assert checked_with_clang(source, tmp_path, monkeypatch)["passed"]


@needs("clang")
def test_clang_quotes_no_declaration_of_ours_in_its_errors(tmp_path, monkeypatch):
    source = USED_BEFORE_DEFINED.replace("TYPE", "int") + "int broken = ;"
    error = checked_with_clang(source, tmp_path, monkeypatch)["error"]
    assert ("a.c:8" in error, "declarations.h" in error) == (True, False)


@needs_system_cc
def test_several_files_need_nm(tmp_path, monkeypatch):
    script = f'case $1 in -print-prog-name=nm) echo absent-nm; exit;; esac\nexec {SYSTEM_CC} "$@"'
    put_on_path(tmp_path / "bin/cc", script, monkeypatch)
    files = {"a.c": "int main() { return score(); }", "b.c": "int score() { return 8; }"}
    assert "nm is not on the PATH" in refusal("check", "three-card", write(tmp_path / "ann", files))
