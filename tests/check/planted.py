"""The faults of `programs/faults.toml`, each as its kind, the right text and the wrong text."""

import sys

from tests.check.in_process import PROGRAMS, InProcess

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

_TABLES = tomllib.loads((PROGRAMS / "faults.toml").read_text("utf-8"))


def _faults(program):
    return [(fault["kind"], fault["right"], fault["wrong"]) for fault in _TABLES[program]]


FAULTS = {name: _faults(name) for name in ("normalize", "report", "three-card")}
SOLUTIONS = {None: "beginner_compare", "holdem": "beginner_holdem"}  # Of `compare`, by game.
PLANTED = {game: _faults(program) for game, program in SOLUTIONS.items()}
SEEN = _TABLES["seen"]


def planted(game, right, wrong):
    return InProcess(SOLUTIONS[game], right, wrong)
