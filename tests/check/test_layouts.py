"""Programs as people lay them out. Each is built, and run on one hand: three of a kind."""

# A program reads best on one line.
# ruff: noqa: E501

import json
import os
import sys
from pathlib import PurePath

import pytest

from pokercli.check.building.builder import LANGUAGES
from pokercli.check.building.language import Executable, Language
from pokercli.check.submission.source import SUFFIXES
from tests.support import (
    EACH,
    cases,
    contents,
    needs,
    poker,
    posix_only,
    put_on_path,
    refusal,
    write,
)

COMPILERS = {".java": "javac", ".c": "cc", ".cpp": "c++", ".C": "c++"}
C_MAIN = '#include <stdio.h>\nint score(void);\nint main() { printf("%d", score()); }'
C_RIGHT, C_FAULTY = "int score(void) { return 8; }", "int score(void) { return 9; }"
CPP_MAIN = '#include <cstdio>\n#include "Hand.h"\nint main() { printf("%d", Hand().score()); }'


def java_main(prints, name="Main"):
    return f"public class {name} {{ public static void main(String[] a) {{ System.out.print({prints}); }} }}"


def java_hand(score):
    return f"class Hand {{ static int score() {{ return {score}; }} }}"


def layout(why, arguments, files, status=0, **expected):
    return {
        "why": why,
        "args": ["check", "three-card", *arguments.split()],
        "files": files,
        "status": status,
        **expected,
    }


OUR_LAYOUTS = [
    layout("Python run from its own folder", ".", {"README.md": "", "app/main.py": "print(open('n.txt').read())", "app/n.txt": "8"}, program="app/main.py"),
    layout("Python run from its project's top", ".", {"src/main.py": "from lib.rules import n\nprint(n)", "lib/rules.py": "n = open('data/n.txt').read()", "data/n.txt": "8"}),
    layout("Python that imports its own package", ".", {"game/__init__.py": "", "game/main.py": "from game.rules import n\nprint(n)", "game/rules.py": "n = 8"}),
    layout("Python that writes beside itself", "main.py", {"main.py": "open(__file__ + '.log', 'w'); open('n.txt', 'w'); print(8)", "n.txt": "mine"}),
    layout("Python in UTF-16", "main.py", {"main.py": "print(8)".encode("utf-16")}),
    layout("Python with a name in Windows-1252", "main.py", {"main.py": b"gr\xf6\xdfe = 8; print(gr\xf6\xdfe)"}),
    layout("A faulty Python program, and a right copy", ".", {"main.py": "print(9)", "main - Copy.py": "print(8)", "main (1).py": "print(8)"}, 1, finds=True),
    layout("A broken Python helper", ".", {"main.py": "import rules\nprint(8)", "rules.py": "def f("}, 1, says=["rules.py"]),
    layout("A broken main, whose helper tests itself", ".", {"main.py": "import rules\nprint(", "rules.py": "if __name__ == '__main__': print(8)"}, 1, program="main.py"),
    layout("Python that never calls its main", ".", {"main.py": "import rules\ndef main(): pass", "rules.py": "n = 8"}, 1, program="main.py"),
    layout("A failure names a zip that was passed over", ".", {"a.py": "print(9)", "final.zip": ""}, 1, says=["final.zip"]),
    layout("So does one that does not compile", ".", {"a.py": "print(", "old/a.py": "print(8)"}, 1, says=["old/a.py"]),
    layout("The submission is the package", ".", {"main.py": "from .rules import n\nprint(n)", "rules.py": "n = 8"}),
    layout("A named file deep in a package", "a/b/main.py", {"a/__init__.py": "", "a/b/__init__.py": "", "a/b/main.py": "from .c import n\nprint(n)", "a/b/c.py": "from ..d import n", "a/d.py": "n = 8"}),
    layout("A word that ends in test is no test", ".", {"contest.py": "print(8)", "latest.py": "print(8)"}, 2, says=["contest.py and latest.py", "--main"]),
    layout("--main in another letter case", ". --main POKER.py", {"a.py": "print(9)", "poker.py": "print(8)", "old/poker.py": "print(9)"}, program="poker.py"),
    layout("--main takes a leftover", ". --main test.py", {"a.py": "print(9)", "test.py": "print(8)"}, program="test.py"),
    layout("Two languages", ".", {"a.py": "print(8)", "b.c": "int main() {}"}, 2, says=["b.c and a.py"]),
    layout("A broken helper, and a right copy", ".", {"main.c": C_MAIN, "hand.c": "int score(void) { return 8 }", "hand (1).c": C_RIGHT}, 1, says=["hand.c:1"]),
    layout("A broken program beside another", ".", {"poker.c": "int main() { x }", "hello.c": "int main() {}"}, 2, says=["hello.c and poker.c"]),
    layout("A named helper settles a choice", "main.c beta.c", {"main.c": C_MAIN, "alpha.c": C_FAULTY, "beta.c": C_RIGHT}),
    layout("A choice between folders", ".", {"src/main.c": C_MAIN, "src/a.c": C_RIGHT, "lib/b.c": C_RIGHT}, 2, says=["lib/b.c and src/a.c"]),
    layout("Two labs in one folder", ". --main hw2/main.c", {"hw1/main.c": C_MAIN, "hw1/hand.c": C_FAULTY, "hw2/main.c": C_MAIN, "hw2/hand.c": C_RIGHT}),
    layout("The only helper is a copy", ".", {"main.c": C_MAIN, "hand (1).c": C_RIGHT, "draft.c": "no C at all"}),
    layout("A C test with a main", ".", {"main.c": C_MAIN, "hand.c": C_RIGHT, "hand_test.c": "int main() {}"}, program="main.c"),
    layout("Definitions that come from includes", ".", {"main.c": '#include "all.h"', "all.h": C_MAIN, "lib.c": '#include "lib.inc"', "lib.inc": C_RIGHT}),
    layout("A header in a folder of headers", ".", {"src/main.c": '#include "hand.h"', "headers/hand.h": C_MAIN + C_RIGHT}),
    layout("A header above a named file", "app/main.c", {"app/main.c": '#include "../common/hand.h"', "common/hand.h": C_MAIN + C_RIGHT}),
    layout("A missing function, and a broken draft", ".", {"main.c": C_MAIN, "draft.c": "no C"}, 1, error="score"),
    layout("Beginners' C", "MAIN.C", {"MAIN.C": "#include <stddef.h>\ntypedef enum {false, true} bool; int score();\nmain() { char c = NULL, b[99]; gets(b); show(score(1)); }\nint score(int a) { return 8; } void show(int n) { printf(\"%d\", n); }"}),
    layout("A function of the maths library", "a.c", {"a.c": '#include <math.h>\nint main(int n, char **v) { printf("%.0f", pow(n, 1.5)); }'}),
    layout("C with a bool of its compiler's", "a.c", {"a.c": 'int main() { bool b = true; printf("%d", 7 + b); }'}),
    layout("C++ 11", "a.cpp", {"a.cpp": '#include <cstdio>\nint show() { printf("8"); }\nint main() { char b[99]; gets(b); show(); }'}),
    layout("C++ 20", "a.cpp", {"a.cpp": '#include <cstdio>\nconsteval int n() { return 8; }\nint main() { printf("%d", n()); }'}),
    layout("C++ with virtual methods, a helper in C, and a file called cstdio", "main.cpp", {"main.cpp": CPP_MAIN, "Hand.h": "struct Hand { virtual int score(); };", "a.cc": '#include "Hand.h"\nextern "C" int score();\nint Hand::score() { return ::score(); }', "b.c": C_RIGHT, "cstdio": "\x7fELF"}),
    layout("Maven's folders", ".", {"src/main/java/app/Main.java": "package app;" + java_main('new java.util.Scanner(Main.class.getResourceAsStream("/n.txt")).next()'), "src/main/resources/n.txt": "8", "src/test/java/app/MainTest.java": "import org.junit.Test; class MainTest {}"}),
    layout("Renamed files in a package", "game/Main-1.java", {"game/Main-1.java": "package game;" + java_main("Hand.score()"), "game/Helpers.java": "package game;" + java_hand(8), "game/Helpers (1).java": "package game;" + java_hand(9)}, program="game/Main-1.java"),
    layout("Two files have the class", ".", {"Main.java": java_main("Hand.score()"), "A.java": java_hand(8), "B.java": java_hand(9)}, 2, says=["A.java and B.java"]),
    layout("A broken Java helper, and a right copy", ".", {"Main.java": java_main("Hand.score()"), "Hand.java": java_hand("x"), "Hand (1).java": java_hand(8)}, 1, says=["Hand.java:1"]),
    layout("A faulty calculate", "E1.java", {"E1.java": "class E1 { static int calculate(int a, int b, int c) { return 9; } }"}, 1, finds=True),
    layout("A calculate that cannot be called", "Main.java", {"Main.java": java_main("new S(8).calculate(1, 2, 3)") + "class S { int n; S(int n) { this.n = n; } int calculate(int a, int b, int c) { return n; } }"}),
    layout("calculate, beside a class that has a name of the library's", ".", {"E1.java": "class E1 { static int calculate(int a, int b, int c) { return (int) (8L * 1.0 * a / a); } }", "Method.java": "no Java", "Main.java": java_main("E1.calculate(1, 2, 3) + 1")}, program="E1.java"),
]  # fmt: skip


pytestmark = pytest.mark.usefixtures("one_hand", "quick_start")


def check(*arguments):
    run = poker(*arguments, "--json", "--timeout=60")
    return run.returncode, json.loads(run.stdout or "{}"), (run.stdout + run.stderr).decode()


def with_its_needs(case):
    suffixes = {PurePath(name).suffix for name in case["files"]}
    marks = [needs(COMPILERS[suffix]) for suffix in suffixes & set(COMPILERS)]
    return pytest.param(case, id=case["why"], marks=[*marks, pytest.mark.slow] if marks else [])


@pytest.mark.parametrize(
    "case", [with_its_needs(one) for one in cases("layouts") + cases("programs") + OUR_LAYOUTS]
)
def test_the_program_that_was_meant_is_built(case, tmp_path, monkeypatch):
    files = {
        name: bytes.fromhex(text["hex"]) if isinstance(text, dict) else text
        for name, text in case["files"].items()
    }
    work, scratch = write(tmp_path / "work", files), tmp_path / "scratch"
    scratch.mkdir()
    for name in case.get("executable", []):
        (work / name).chmod(0o755)
    before = contents(work)
    monkeypatch.chdir(work)
    monkeypatch.setattr("tempfile.tempdir", str(scratch))
    # After a failure, the checker builds a trial program to see that the tools work. That would
    # cost each faulty layout a second build, and broken tools have a test of their own.
    monkeypatch.setattr("pokercli.check.building.trial._remembered_trial_error", lambda *_: None)
    status, result, printed = check(*case["args"])
    assert (contents(work), os.listdir(scratch)) == (before, [])
    if status != case["status"] and "or_names" in case:
        assert all(name in printed for name in case["or_names"]), printed
        return
    assert status == case["status"], printed
    assert all(words in printed for words in case.get("says", [])), printed
    assert case.get("error", "") in result.get("error", "").partition("\n")[0]
    if "program" in case:
        assert result["program"] == case["program"]
    if case.get("finds"):
        assert result["kinds"][0]["example"]["got"] == "9"


def test_a_named_file_finds_its_import_in_a_crowd(tmp_path):
    crowd = {f"a{number}.py": "" for number in range(400)}
    own = {"main.py": "import rules", "rules.py": "from z import n", "z/n.py": "print(8)"}
    assert check("check", "three-card", write(tmp_path, crowd | own) / "main.py")[0] == 0


def test_a_file_that_is_too_large_to_copy_gets_a_note(tmp_path, monkeypatch):
    monkeypatch.setattr("pokercli.check.building.folder.MOST_COPIED", 100)
    write(tmp_path, {"a.py": "open('table.dat')", "table.dat": bytes(99), "film.mp4": bytes(99)})
    (note,) = check("check", "three-card", tmp_path)[1]["notes"]
    assert note["text"] == "table.dat is beyond the 50 MB that are copied"


@posix_only
@pytest.mark.parametrize(
    ("tool", "files"),
    [
        ("cc", {"a.c": C_MAIN + C_RIGHT}),
        ("javac", {"Main.java": java_main(8)}),
        pytest.param("java", {"Main.java": java_main(8)}, marks=[needs("javac"), pytest.mark.slow]),
        pytest.param("nm", {"a.c": C_MAIN, "b.c": C_RIGHT}, marks=needs("cc")),
    ],
)
def test_a_broken_tool_is_not_held_against_the_program(tool, files, tmp_path, monkeypatch):
    put_on_path(tmp_path / "bin" / tool, "echo No runtime present. >&2; exit 1", monkeypatch)
    status, _, printed = check("check", "three-card", write(tmp_path / "work", files))
    if status == 0 and tool == "nm":
        pytest.skip("this compiler has an nm of its own")
    assert (status, printed.endswith(": No runtime present.\n")) == (2, True)


def test_a_language_is_one_record_and_its_suffix(tmp_path, monkeypatch):
    def build(folder, python, main):
        command = [python, "-IS", "-c", f"print({folder.text(main)})"]
        return Executable(command, main.parent, [main], f"running {main}")

    monkeypatch.setitem(SUFFIXES, "Sums", (".sum",))
    monkeypatch.setitem(LANGUAGES, "Sums", Language("Sums", (sys.executable,), build, "'ok'"))
    status, result, _ = check("check", "three-card", write(tmp_path, {"a.sum": "5 + 3"}))
    assert (status, result["program"]) == (0, "a.sum")


def test_a_main_that_no_submission_of_a_class_has_is_refused(tmp_path):
    write(tmp_path, {"ann/a.py": "print(8)", "bo/b.py": "print(8)", "bo/c.py": "print(9)"})
    marking = ["check", "three-card", *EACH, tmp_path, "--main", "b.py"]
    assert poker(*marking).returncode == 0
    assert "mian.py: no submission" in refusal(*marking, "--main", "mian.py")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--main", "Main", "."], "takes a source file"),
        (["--main", "a.c", "--", "cat"], "a command"),
    ],
)
def test_a_main_that_could_choose_nothing_is_refused(arguments, message):
    run = poker("check", "three-card", *arguments)
    assert (run.returncode, message in run.stderr.decode()) == (2, True)
