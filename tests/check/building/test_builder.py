"""From a source file to a program, or to the compiler's errors."""

import sys

import pytest

from pokercli.check.building.builder import LANGUAGES
from pokercli.check.building.language import Executable, Language
from pokercli.check.submission.source import SUFFIXES
from tests.check.support import check
from tests.support import SAMPLES, needs, poker, write


@pytest.mark.usefixtures("one_hand", "quick_start")
def test_a_language_is_one_record_and_its_suffix(tmp_path, monkeypatch):
    def build(folder, python, main):
        command = [python, "-IS", "-c", f"print({folder.text(main)})"]
        return Executable(command, main.parent, [main], f"running {main}")

    monkeypatch.setitem(SUFFIXES, "Sums", (".sum",))
    monkeypatch.setitem(LANGUAGES, "Sums", Language("Sums", (sys.executable,), build, "'ok'"))
    run, (result,) = check("three-card", write(tmp_path, {"a.sum": "5 + 3"}))
    assert (run.returncode, result["program"]) == (0, "a.sum")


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
