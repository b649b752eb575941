"""Every `console` example is run, and must print what the page shows. pytest runs the doctests."""

import json
import os
import re
import shutil
import subprocess
import sys

import pytest

from pokercli.cli.app import COMMANDS
from tests.support import ROOT, SAMPLES, SCRIPTS, answer, environment, posix_only, write

PAGES = {
    path: path.read_text("utf-8") for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
}
EXAMPLES = [
    pytest.param(
        example,
        id=f"{path.name}-{index}" + "-help_layout" * (" --help\n" in example),
        marks=pytest.mark.slow if path.name != "README.md" or "$ poker check" in example else [],
    )
    for path, text in PAGES.items()
    for index, example in enumerate(re.findall("^```console\n(.*?)^```", text, re.M | re.S), 1)
]


def transcript(example, folder):
    """The example's commands, each followed by what it prints."""
    commands = re.findall(r"^\$ (.*)", example, re.M)
    script = "".join(f"cat <<'PROMPT'\n$ {command}\nPROMPT\n{command}\n" for command in commands)
    shutil.copytree(SAMPLES, folder / "samples")
    env = environment(PATH=SCRIPTS + os.pathsep + os.environ["PATH"], COLUMNS="80")
    output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    run = subprocess.run(["bash", "-c", script], cwd=folder, env=env, input=b"", **output)
    return run.stdout.decode()


@posix_only
@pytest.mark.parametrize("example", EXAMPLES)
def test_example(example, tmp_path):
    for sign, program in {"": "bash", "$ parallel": "parallel", "samples/E1.java": "javac"}.items():
        if sign in example and not shutil.which(program):
            pytest.skip(f"needs {program}")
    assert transcript(example, tmp_path) == example


@pytest.mark.parametrize("command", COMMANDS)
def test_the_reference_shows_each_commands_help_with_an_example(command):
    assert f"$ poker {command} --help\n" in PAGES[ROOT / "docs" / "commands.md"]
    assert "Example" in answer(command, "--help")


@posix_only
@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "ace_high", "score", "failures"),
    [
        ("a.py", "ranks == [0, 9, 10, 11, 12]", 95, 0),
        ("a.py", "False", 88.5, 1),
        ("a.txt", "", 0, 0),
    ],
)
def test_the_recipe_for_gradescope(name, ace_high, score, failures, tmp_path):
    recipe = re.search("```python\n(.*?)```", PAGES[ROOT / "docs" / "gradebooks.md"], re.S)[1]
    right = (ROOT / "tests" / "cases" / "solutions" / "report.py").read_text()
    program = right.replace("ranks == [0, 9, 10, 11, 12]", ace_high)
    write(tmp_path, {f"submission/{name}": program, "results/results.json": ""})
    script = recipe.replace("/autograder", str(tmp_path))
    env = environment(PATH=SCRIPTS + os.pathsep + os.environ["PATH"])
    subprocess.run([sys.executable, "-c", script], env=env, check=True)
    results = json.loads((tmp_path / "results" / "results.json").read_text())
    explained = [test for test in results["tests"] if "expected: " in test["output"]]
    assert (results["score"], len(explained)) == (score, failures)
    assert all(test["status"] == "failed" for test in explained)
    assert ("only a.txt" in results["output"]) == (not results["tests"])


def test_links_lead_somewhere():
    for path, text in PAGES.items():
        for name, heading in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", text):
            target = (path.parent / name).resolve() if name else path
            assert target.exists()
            if heading:
                assert f"#-{heading}\n" in PAGES[target].lower().replace(" ", "-")
