"""Print the tables of docs/benchmarks.md, with the `test` and `bench` extras, Java and POSIX.

With an argument, only the commands that have that text in them are timed, or only the table of
that name: growth, starts, source, class, mutants, blame, library or sampling.
"""

import os
import platform
import sys
import tempfile
from functools import partial
from importlib.metadata import version
from pathlib import Path

from tests.benchmarks.blame import first_fixes
from tests.benchmarks.checking import checking_source, large_class, starts_of_right_programs
from tests.benchmarks.lone_hands import against_the_release
from tests.benchmarks.mutants import mutation_scores
from tests.benchmarks.peers import evaluating, sampling
from tests.benchmarks.processes import (
    against_baselines,
    scaling,
    timed_in_pairs,
    views_against_equity,
)

ROUNDS = 5


def print_table(rows):
    print()
    for index, row in enumerate(rows):
        print("|", " | ".join(row), "|", flush=True)
        if index == 0:
            print("|---" * len(row) + "|")


if os.name != "posix":
    sys.exit("the benchmarks measure processes with wait4, which needs POSIX")
packages = ("typer", "pkrbot", "eval7", "phevaluator", "pokerkit", "treys")
print(f"Python {platform.python_version()},", ", ".join(f"{p} {version(p)}" for p in packages))
wanted = " ".join(sys.argv[1:])
with tempfile.TemporaryDirectory() as name:
    os.chdir(folder := Path(name))
    tables = {
        "growth": partial(scaling, folder),
        "starts": partial(starts_of_right_programs, folder),
        "source": partial(checking_source, folder, ROUNDS),
        "class": partial(large_class, folder),
        "mutants": mutation_scores,
        "blame": first_fixes,
        "library": evaluating,
        "sampling": sampling,
    }
    for jobs in (against_baselines, views_against_equity, against_the_release):
        if wanted not in tables:
            print_table(timed_in_pairs(jobs(folder), folder, ROUNDS, wanted))
    for title, rows in tables.items():
        if wanted in ("", title):
            print_table(rows())
