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


@needs_system_cc
def test_a_char_is_signed_on_arm_too(tmp_path, monkeypatch):
    put_on_path(tmp_path / "bin/cc", f'exec {SYSTEM_CC} -funsigned-char "$@"', monkeypatch)
    source = PRINTS_8.replace("puts", "char c = getchar(); if (c == EOF) puts")
    assert result_for({"a.c": source}, tmp_path)["passed"]


GCC_8 = """
for option; do
    case $option in -std=gnu2x | -std=gnu++20)
        echo "error: unrecognized command line option '$option'" >&2
        exit 1
    esac
done
exec {} "$@"
"""


@pytest.mark.parametrize(
    ("tool", "name"),
    [pytest.param(*pair, marks=needs(pair[0])) for pair in [("cc", "a.c"), ("c++", "a.cpp")]],
)
def test_a_standard_that_gcc_8_lacks_hides_no_error(tool, name, tmp_path, monkeypatch):
    put_on_path(tmp_path / "bin" / tool, GCC_8.format(shutil.which(tool)), monkeypatch)
    error = result_for({name: "int main() { return first + second; }"}, tmp_path)["error"]
    assert ("first" in error, "unrecognized" in error) == (True, False)


@needs("c++")
def test_gcc_8_is_asked_for_cpp_20_by_its_old_name(tmp_path, monkeypatch):
    put_on_path(tmp_path / "bin/c++", GCC_8.format(shutil.which("c++")), monkeypatch)
    source = f"#if __cplusplus > 201703\n{PRINTS_8}\n#else\n#error too old\n#endif"
    assert result_for({"a.cpp": source}, tmp_path)["passed"]


XCODE_15 = """
case " $* " in *" -lm "*)
    {0} "$@" 2>/dev/null && exit
    echo "ld: Undefined symbols:" >&2
    echo "  _score, referenced from:" >&2
    echo "      _main in file.o" >&2
    exit 1
esac
exec {0} "$@"
"""


@needs_system_cc
def test_the_linker_of_xcode_15_is_understood(tmp_path, monkeypatch):
    put_on_path(tmp_path / "bin/cc", XCODE_15.format(SYSTEM_CC), monkeypatch)
    files = {"a.c": 'int main() { printf("%d", score()); }', "b.c": "int score() { return 8; }"}
    assert result_for(files, tmp_path)["passed"]
