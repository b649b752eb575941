"""Every `console` example is run, and must print what the page shows. pytest runs the doctests."""

import json
import os
import re
import shutil
import subprocess
import sys

import pytest

from pokercli.cli.app import COMMANDS
from tests.support import (
    ROOT,
    SAMPLES,
    SCRIPTS,
    answer,
    environment,
    needs_sandbox,
    posix_only,
    write,
)

PAGES = {
    path: path.read_text("utf-8") for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
}
EXAMPLES = [
    pytest.param(
        example,
        id=f"{path.name}-{index}",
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
def test_each_commands_help_has_an_example(command):
    assert "Example" in answer(command, "--help")


RIGHT = (ROOT / "tests" / "cases" / "solutions" / "report.py").read_text()
SUBMISSIONS = {
    "right": ({"a.py": RIGHT}, "All 23 kinds passed"),
    "faulty": ({"a.py": RIGHT.replace("[0, 9, 10, 11, 12]", "[]")}, "FAIL  ace-high-straight"),
    "its own deck": ({"a.py": RIGHT.replace("print()", "deck = range(52)")}, "the same for every"),
    "it runs poker": ({"a.py": "import os; os.system('poker report')"}, "kinds"),
    "no program": ({"a.txt": ""}, "only a.txt"),
    "text like HTML": ({"a.py": "print('List<Integer>')"}, "List<Integer>"),
}
# A `poker` that finds no Landlock, as in some containers.
UNCONFINED = """
import sys
from pokercli.check.run.sandbox import confinement
from pokercli.cli.main import main
confinement.landlock_version = lambda: 0
sys.exit(main())
"""


@posix_only
@pytest.mark.slow
@pytest.mark.parametrize("has_landlock", [pytest.param(True, marks=needs_sandbox), False])
@pytest.mark.parametrize("submission", SUBMISSIONS)
def test_the_recipe_for_gradescope_gives_feedback_and_no_mark(submission, has_landlock, tmp_path):
    recipe = re.search("```python\n(.*?)```", PAGES[ROOT / "docs" / "classes.md"], re.S)[1]
    files, feedback = SUBMISSIONS[submission]
    write(tmp_path / "submission", files)
    write(tmp_path, {"results/results.json": "", "bin/poker": f"#!{sys.executable}{UNCONFINED}"})
    (tmp_path / "bin" / "poker").chmod(0o755)
    folders = [SCRIPTS if has_landlock else str(tmp_path / "bin"), os.environ["PATH"]]
    script = recipe.replace("/autograder", str(tmp_path))
    env = environment(PATH=os.pathsep.join(folders))
    subprocess.run([sys.executable, "-c", script], env=env, check=True)
    results = json.loads((tmp_path / "results" / "results.json").read_text())
    output = results.pop("output")
    assert results == {"score": 0, "output_format": "text"}
    assert (feedback in output, "of 95" in output) == (True, False)
    if submission == "it runs poker":  # This is why the recipe gives no mark.
        assert ("All 23 kinds passed" in output) != has_landlock


def test_links_lead_somewhere():
    for path, text in PAGES.items():
        for name, heading in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", text):
            target = (path.parent / name).resolve() if name else path
            assert target.exists()
            if heading:
                assert f"#-{heading}\n" in PAGES[target].lower().replace(" ", "-")
