"""What the tests share: the installed script, the cases, and an independent evaluator."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import zipfile
from functools import cache
from itertools import combinations
from pathlib import Path
from unittest import mock

import pytest
from phevaluator.card import Card as OracleCard
from phevaluator.evaluator import evaluate_cards

from pokercli.check.run.sandbox.confinement import landlock_version
from pokercli.cli.main import main

ROOT = Path(__file__).parent.parent
SAMPLES = ROOT / "samples"
SCRIPTS = sysconfig.get_path("scripts")
POKER = shutil.which("poker", path=SCRIPTS)

RANKS = "23456789TJQKA"
RANK_NUMBERS = {"A": "1", "T": "10", "J": "11", "Q": "12", "K": "13"}
CARDS = [rank + suit for rank in RANKS for suit in "cdhs"]

# The worst place of each category in the numbering of treys and phevaluator.
LAST_PLACES = {
    "Royal flush": 1,
    "Straight flush": 10,
    "Four of a kind": 166,
    "Full house": 322,
    "Flush": 1599,
    "Straight": 1609,
    "Three of a kind": 2467,
    "Two pair": 3325,
    "Pair": 6185,
    "High card": 7462,
}

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX")
needs_sandbox = pytest.mark.skipif(not landlock_version(), reason="needs Linux with Landlock")
# The option that marks a class on this machine.
EACH = ["--each"] if landlock_version() else ["--no-sandbox", "--each"]


def needs(program):
    return pytest.mark.skipif(not shutil.which(program), reason=f"needs {program}")


# A test's own compiler calls this one, which every sandbox can read.
SYSTEM_CC = shutil.which("cc", path="/usr/bin")
needs_system_cc = pytest.mark.skipif(not SYSTEM_CC, reason="needs /usr/bin/cc")


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def put_on_path(tool, script, monkeypatch):
    """Write a shell script as the file `tool`, and put its folder first on the PATH."""
    write(tool.parent, {tool.name: f"#!/bin/sh\n{script}"})
    tool.chmod(0o755)
    monkeypatch.setenv("PATH", str(tool.parent), prepend=os.pathsep)


def zipped(path, files):
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path.read_bytes()


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def cases(name):
    return json.loads((ROOT / "tests" / "cases" / f"{name}.json").read_text("utf-8"))


def environment(**changes):
    """Without the variables that hide faults in flushing, slow a start or change the drawing."""
    hidden = {
        "PYTHONUNBUFFERED",
        "PYTHONDONTWRITEBYTECODE",
        "NO_COLOR",
        "FORCE_COLOR",
        "COLUMNS",
        "LINES",
    }
    return {name: value for name, value in os.environ.items() if name not in hidden} | changes


def variables_set(**changes):
    """A context in which this process has the environment that a started command would get."""
    return mock.patch.dict(os.environ, environment(**changes), clear=True)


def poker(*arguments, stdin=b"", **options):
    """Run a command. Output stays bytes, so that line ends and encodings show.

    With any of `env` or the options of `subprocess.run`, the installed script runs. Otherwise
    its `main` runs in this process, on real files, which saves the time to start.
    """
    command = [POKER, *map(str, arguments)]
    data = stdin.encode() if isinstance(stdin, str) else stdin
    if options:
        env = environment(**options.pop("env", {}))
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
        return subprocess.run(command, input=data, env=env, timeout=60, **options)
    with tempfile.TemporaryDirectory() as folder:
        source, output, errors = (Path(folder, name) for name in ("in", "out", "err"))
        source.write_bytes(data)
        with (
            source.open() as stdin,
            output.open("w", encoding="utf-8") as stdout,
            errors.open("w", encoding="utf-8") as stderr,
            mock.patch.multiple(sys, argv=command, stdin=stdin, stdout=stdout, stderr=stderr),
        ):
            try:
                status = main()
            except SystemExit as stop:  # Typer's completion ends in this way.
                status = stop.code
        return subprocess.CompletedProcess(
            command, status, output.read_bytes(), errors.read_bytes()
        )


def answer(*arguments, **options):
    """The output of a run that must succeed quietly."""
    run = poker(*arguments, **options)
    assert (run.returncode, run.stderr) == (0, b"")
    return run.stdout.decode()


def refusal(*arguments, **options):
    """The message of a run that must fail with status 2, one line and no output."""
    run = poker(*arguments, **options)
    assert (run.returncode, run.stdout or b"") == (2, b"")
    (message,) = run.stderr.decode().splitlines()
    assert message.startswith("poker: ")
    return message


def short(card):
    return str(card).replace("10", "T").capitalize()


@cache
def oracle_number(card):
    return OracleCard.to_id(short(card))


def oracle_place(cards):
    return evaluate_cards(*map(oracle_number, cards))


def oracle_omaha_place(hole, board):
    return min(
        oracle_place(two + three)
        for two in combinations(hole, 2)
        for three in combinations(board, 3)
    )


def oracle_category(cards):
    place = oracle_place(cards)
    return next(name for name, last in LAST_PLACES.items() if place <= last)


def rich_sample(random, size):
    """Cards from a few neighbouring ranks or few suits, so that big hands are common."""
    width = random.choice([4, 5, 6, 7, 8, 13])
    start = random.randrange(15 - width)
    ranks = ("A" + RANKS)[start : start + width]
    suits = random.sample("cdhs", random.choice([2, 2, 3, 4]))
    pool = [card for card in CARDS if card[0] in ranks and card[1] in suits]
    return random.sample(pool, size) if len(pool) >= size else rich_sample(random, size)


def mutated(random, text, alphabet):
    """The text with up to two characters added, dropped or replaced."""
    for _ in range(random.randrange(3)):
        at = random.randrange(len(text) + 1)
        text = text[:at] + random.choice(["", *alphabet]) + text[at + random.randrange(2) :]
    return text
