"""The tools of machines that we lack. A script round our own tool stands in for each."""

import shutil
import subprocess

import pytest

from tests.check.support import check, linux_only
from tests.support import SYSTEM_CC, needs, needs_system_cc, put_on_path, write

pytestmark = [linux_only, pytest.mark.slow, pytest.mark.usefixtures("one_hand", "quick_start")]

PRINTS_8 = '#include <stdio.h>\nint main(void) { puts("8"); }'


def result_for(files, folder):
    _, (result,) = check("three-card", write(folder / "ann", files))
    return result


@needs_system_cc
def test_a_tool_from_a_module_can_load_its_libraries(tmp_path, monkeypatch):
    tools = write(tmp_path / "tools", {"lib/a.c": "int n;", "lib/load.c": "int main() {}"})
    for options in ("-shared -olibmodule.so a.c", "-oload load.c -L. -Wl,--no-as-needed -lmodule"):
        subprocess.run([SYSTEM_CC, *options.split()], cwd=tools / "lib", check=True)
    put_on_path(tools / "bin/cc", f'{tools}/lib/load && exec {SYSTEM_CC} "$@"', monkeypatch)
    monkeypatch.setenv("LD_LIBRARY_PATH", str(tools / "lib"), prepend=":")
    assert result_for({"a.c": PRINTS_8}, tmp_path)["passed"]


@needs("javac")
def test_the_notice_of_java_8_is_not_quoted_as_the_students(tmp_path, monkeypatch):
    notice = "Can't detect primordial thread stack location - find_vma failed"
    script = f'echo "OpenJDK 64-Bit Server VM warning: {notice}" >&2\n'
    put_on_path(tmp_path / "bin/java", f'{script}exec {shutil.which("java")} "$@"', monkeypatch)
    source = "class A { public static void main(String[] words) {} }"
    problem = result_for({"A.java": source}, tmp_path)["kinds"][0]["example"]["problem"]
    assert problem.startswith("it printed nothing, for any input that was tried\n")
