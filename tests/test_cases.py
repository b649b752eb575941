"""Runs every case in `cases/*.toml`. `cases/README.md` describes their keys."""

import json
import os
import shlex
import sys
from pathlib import PurePath

import pytest

from tests.support import EACH, ROOT, contents, needs, needs_sandbox, poker, write

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

CASES = ROOT / "tests" / "cases"
COMPILERS = {".java": "javac", ".c": "cc", ".cpp": "c++", ".C": "c++"}
GIVEN = {"why", "run", "input", "files", "needs", "linux", "slow", "status"}
FILE_KEYS = {"from", "text", "hex", "edits", "append", "encoding", "executable"}


def every_case():
    for path in sorted(CASES.glob("*.toml")):
        defaults = tomllib.loads(path.read_text("utf-8"))
        for own in defaults.pop("case"):
            case = defaults | own
            yield pytest.param(case, id=f"{path.stem}: {case['why']}", marks=marks_of(case))


def marks_of(case):
    suffixes = {PurePath(name).suffix for name in case.get("files", {})}
    compilers = [COMPILERS[suffix] for suffix in suffixes if suffix in COMPILERS]
    marks = [needs(program) for program in [*compilers, *case.get("needs", [])]]
    if case.get("linux"):
        marks.append(needs_sandbox)
    if compilers or case.get("slow"):
        marks.append(pytest.mark.slow)
    return marks


def bytes_of(file):
    assert set(file) <= FILE_KEYS
    if "hex" in file:
        return bytes.fromhex(file["hex"])
    text = file["text"] if "text" in file else (CASES / "solutions" / file["from"]).read_text()
    for old, new in file.get("edits", []):
        assert old in text
        text = text.replace(old, new)
    if "append" in file:
        text += file["append"] + "\n"
    return text.encode(file.get("encoding", "utf-8"))


def write_files(folder, files):
    folder.mkdir()
    for name, given in files.items():
        file = {"text": given} if isinstance(given, str) else given
        write(folder, {name: bytes_of(file)})
        if file.get("executable"):
            (folder / name).chmod(0o755)
    return folder


def kinds_with(verdict, records):
    (record,) = records
    return [kind["kind"] for kind in record["kinds"] if kind["verdict"] == verdict]


def rows_by(key, records):
    return sorted((one[key], "passed" if one["passed"] else "not passed") for one in records)


def has_points(expected, records):
    points = records[0]["points"]
    if expected == "none" or points is None:
        return expected == "none" and points is None
    spans = {part: one if isinstance(one, list) else [one, one] for part, one in expected.items()}
    return all(least <= points[part] <= most for part, (least, most) in spans.items())


# Each is given what the case expects, and the text of stdout and of stderr.
TEXT_CHECKS = {
    "shows": lambda texts, out, err: all(text in out + err for text in texts),
    "never": lambda texts, out, err: not any(text in out + err for text in texts),
    "prints": lambda texts, out, err: all(text in out for text in texts),
    "says": lambda texts, out, err: all(text.lower() in err.lower() for text in texts),
    "quiet": lambda is_quiet, out, err: is_quiet == (not err),
    "lines": lambda count, out, err: len(out.splitlines()) == count,
    "most_lines": lambda count, out, err: len(out.splitlines()) <= count,
}
# Each is given what the case expects, and the objects that --json printed.
JSON_CHECKS = {
    "failed": lambda kinds, records: kinds_with("failed", records) == kinds,
    "ok": lambda kinds, records: set(kinds) <= set(kinds_with("ok", records)),
    "program": lambda path, records: records[0]["program"] == path,
    "points": has_points,
    "rows": lambda rows, records: rows_by("folder", records) == sorted(rows.items()),
    "ids": lambda rows, records: rows_by("id", records) == sorted(rows.items()),
}


def run_case(case, *options):
    """Run a case with some more options, check its status, and return its stdout and stderr."""
    command, *arguments = shlex.split(case["run"])
    if "--each" in arguments:
        at = arguments.index("--each")
        arguments[at : at + 1] = EACH
    run = poker(command, *options, *arguments, stdin=case.get("input", ""))
    out, err = (data.decode("utf-8", "surrogateescape") for data in (run.stdout, run.stderr))
    assert run.returncode == case["status"], out + err
    return out, err


@pytest.mark.usefixtures("quick_start")
@pytest.mark.parametrize("case", list(every_case()))
def test_case(case, tmp_path, monkeypatch):
    assert set(case) <= {*GIVEN, *TEXT_CHECKS, *JSON_CHECKS}
    work, scratch = write_files(tmp_path / "work", case.get("files", {})), tmp_path / "scratch"
    scratch.mkdir()
    before = contents(work)
    monkeypatch.chdir(work)
    monkeypatch.setattr("tempfile.tempdir", str(scratch))
    on_text, on_json = case.keys() & TEXT_CHECKS, case.keys() & JSON_CHECKS
    if on_text or not on_json:
        out, err = run_case(case)
        for key in on_text:
            assert TEXT_CHECKS[key](case[key], out, err), f"{key} = {case[key]}\n{out}{err}"
    if on_json:
        out, _ = run_case(case, "--json")
        records = list(map(json.loads, out.splitlines()))
        for key in on_json:
            assert JSON_CHECKS[key](case[key], records), f"{key} = {case[key]}\n{out}"
    assert (contents(work), os.listdir(scratch)) == (before, [])
