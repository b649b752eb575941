"""Print the tables of docs/benchmarks.md. Needs the `test` and `bench` extras, and POSIX."""

import os
import platform
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

from tests.benchmarks.peers import against_peers
from tests.benchmarks.processes import against_baselines, scaling

ROUNDS = 5


def print_table(rows):
    print()
    for index, row in enumerate(rows):
        print("|", " | ".join(row), "|", flush=True)
        if index == 0:
            print("|---" * len(row) + "|")


if os.name != "posix":
    sys.exit("the benchmarks measure processes with wait4, which needs POSIX")
packages = ("typer", "pkrbot", "eval7", "phevaluator", "treys")
print(f"Python {platform.python_version()},", ", ".join(f"{p} {version(p)}" for p in packages))
with tempfile.TemporaryDirectory() as folder:
    print_table(against_baselines(Path(folder), ROUNDS))
    print_table(scaling(Path(folder)))
print_table(against_peers(ROUNDS))
