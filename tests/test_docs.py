"""Every `console` example is run, and must print what the page shows. pytest runs the doctests."""

import os
import re
import shutil
import subprocess

import pytest

from pokercli.cli.app import COMMANDS
from tests.support import ROOT, SAMPLES, SCRIPTS, answer, environment, posix_only

PAGES = {
    path: path.read_text("utf-8") for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
}
EXAMPLES = [
    pytest.param(
        example,
        id=f"{path.name}-{index}" + "-help_layout" * (" --help\n" in example),
        marks=pytest.mark.slow
        if re.search(r"^\$ (poker check \w|parallel)", example, re.M)
        else [],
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


def test_links_lead_somewhere():
    for path, text in PAGES.items():
        for name, heading in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", text):
            target = (path.parent / name).resolve() if name else path
            assert target.exists()
            if heading:
                assert f"#-{heading}\n" in PAGES[target].lower().replace(" ", "-")
