"""`poker check` on source files."""

import pytest

from tests.check.in_process import PROGRAMS
from tests.check.support import RIGHT, check, only
from tests.support import (
    EACH,
    SAMPLES,
    SYSTEM_CC,
    needs,
    needs_system_cc,
    poker,
    posix_only,
    put_on_path,
    refusal,
    write,
)

QUICK = only("normalize", "plain", "ten-as-t")


@needs("javac")
@pytest.mark.slow
def test_a_java_method_is_called_on_every_hand(tmp_path):
    source = (SAMPLES / "E1.java").read_text().replace("public static int", "private int")
    for card in ("card1", "card2", "card3"):
        source = source.replace(f"{card} / 13", f"({card} - 1) / 13")
    source = source.replace("System.out.println(calculate(1, 2, 3));", "for (;;) {}")
    source = source.replace(
        "if (low == high)",
        'System.out.println("here"); low += 0 / (card1 == 50 && card2 == 3 && card3 == 17 ? 0 : 1);'
        " while (low < 0) {} if (low == high)",
    )
    run, (result,) = check("three-card", write(tmp_path, {"E1.java": source}) / "E1.java")
    (failed,) = [kind for kind in result["kinds"][:-2] if kind["verdict"] != "ok"]
    assert (run.returncode, failed["failed"], failed["example"]["input"]) == (1, 1, "50 3 17")
    assert "ArithmeticException: / by zero, at line 14 of E1.java" in failed["example"]["problem"]
    assert sum(kind["cases"] for kind in result["kinds"]) == 132_600 + 18
    assert [(note["line"], note["text"].partition(", which")[0]) for note in result["notes"]] == [
        (3, "calculate must be public"),
        (3, "calculate must be static"),
        (14, "a loop"),
        (14, "calculate prints"),
    ]


@pytest.mark.parametrize(
    ("name", "text", "error"),
    [
        pytest.param(
            "A-1.java", "public class A {\nvoid main() { x }}", "A-1.java:2", marks=needs("javac")
        ),
        pytest.param("a.c", "int main() {\nreturn x; }", "a.c:2", marks=needs("cc")),
        ("a.py", "\nprint(", "line 2"),
    ],
)
@pytest.mark.slow
def test_source_that_does_not_compile_is_a_finding(name, text, error, tmp_path):
    run = poker("check", "normalize", write(tmp_path, {name: text}) / name)
    assert (run.returncode, run.stderr) == (1, b"")
    assert run.stdout.startswith(b"FAIL  it does not compile\n")
    assert error in run.stdout.decode()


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


@posix_only
@needs_system_cc
@pytest.mark.slow
def test_a_compiler_that_hangs_is_ended(tmp_path, monkeypatch):
    script = f'case "$*" in *a.c) sleep 600;; esac\nexec {SYSTEM_CC} "$@"'
    put_on_path(tmp_path / "bin/cc", script, monkeypatch)
    write(tmp_path, {"a.c": "int main() {}"})
    monkeypatch.setattr("pokercli.check.building.folder._LEAST_TO_BUILD", 1)
    run = poker("check", *QUICK, "--timeout=0.05", tmp_path / "a.c")
    assert (run.returncode, run.stdout) == (
        1,
        b"FAIL  it does not compile: cc hung, and was stopped\n",
    )


@posix_only
def test_after_two_dashes_a_script_is_a_command(tmp_path):
    script = write(tmp_path, {"a.py": "#!/bin/sh\nexec cat"}) / "a.py"
    script.chmod(0o755)
    run, (result,) = check(*only("normalize", "plain"), "--", script)
    assert (result["passed"], run.stderr) == (True, b"")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["Nowhere.java"], "cannot read Nowhere.java"),
        (["nowhere.zip"], "cannot read nowhere.zip"),
        (["a.py", "--csv", "marks.csv"], "add --each"),
        ([*EACH, PROGRAMS, "--csv", PROGRAMS / "no" / "m.csv"], "cannot write"),
    ],
)
def test_refusals(arguments, message):
    assert message in refusal("check", *QUICK, *arguments)
