"""Runs every case in `cases/*.toml`. `cases/README.md` describes their keys."""

import json
import os
import shlex
import sys
from pathlib import PurePath

import pytest

from tests.support import EACH, ROOT, contents, needs, needs_sandbox, poker, write, zipped

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

CASES = ROOT / "tests" / "cases"
COMPILERS = {".java": "javac", ".c": "cc", ".cpp": "c++", ".C": "c++"}
GIVEN = {"why", "run", "options", "input", "files", "download", "fixtures"}
CONDITIONS = {"needs", "linux", "slow"}
DOWNLOADS = {"zip": "class.zip", "folder": "class"}
FILE_KEYS = {"from", "text", "hex", "edits", "append", "encoding", "executable"}


def every_case():
    for path in sorted(CASES.glob("*.toml")):
        defaults = tomllib.loads(path.read_text("utf-8"))
        for own in defaults.pop("case"):
            case = defaults | own
            for form in case.get("download", [None]):
                name = f"{path.stem}: {case['why']}" + (f" (as a {form})" if form else "")
                yield pytest.param(case, form, id=name, marks=marks_of(case, form))


def marks_of(case, form):
    suffixes = {PurePath(name).suffix for name in case.get("files", {})}
    compilers = [COMPILERS[suffix] for suffix in suffixes if suffix in COMPILERS]
    marks = [needs(program) for program in [*compilers, *case.get("needs", [])]]
    if case.get("linux"):
        marks.append(needs_sandbox)
    if compilers or case.get("slow") or form == "folder":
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


def write_files(path, files):
    """Write a case's files into a folder, or into a zip if the path is a zip's."""
    tables = {name: {"text": one} if isinstance(one, str) else one for name, one in files.items()}
    data = {name: bytes_of(file) for name, file in tables.items()}
    if path.suffix == ".zip":
        zipped(path, data)
        return
    write(path, data)
    for name, file in tables.items():
        if file.get("executable"):
            (path / name).chmod(0o755)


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


def has_error(words, record):
    return words in record.get("error", "").partition("\n")[0]


def has_fields(expected, record):
    values = {key: None if one == "none" else one for key, one in expected.items()}
    words = values.pop("error", None)
    is_error_right = has_error(words, record) if words else "error" not in record
    return is_error_right and record.items() >= values.items()


def each_fits(fits, expected, found):
    return len(expected) == len(found) and all(map(fits, expected, found))


def begins(start, line):
    return line.startswith(start)


# Each is given what the case expects, and the text of stdout and of stderr.
TEXT_CHECKS = {
    "shows": lambda texts, out, err: all(text in out + err for text in texts),
    "never": lambda texts, out, err: not any(text in out + err for text in texts),
    "prints": lambda texts, out, err: all(text in out for text in texts),
    "says": lambda texts, out, err: all(text.lower() in err.lower() for text in texts),
    "stderr": lambda starts, out, err: each_fits(begins, starts, err.splitlines()),
    "quiet": lambda is_quiet, out, err: is_quiet == (not err),
    "lines": lambda count, out, err: len(out.splitlines()) == count,
    "most_lines": lambda count, out, err: len(out.splitlines()) <= count,
}
# Each is given what the case expects, and the objects that --json printed.
JSON_CHECKS = {
    "failed": lambda kinds, records: kinds_with("failed", records) == kinds,
    "ok": lambda kinds, records: set(kinds) <= set(kinds_with("ok", records)),
    "program": lambda path, records: records[0]["program"] == path,
    "got": lambda text, records: records[0]["kinds"][0]["example"]["got"] == text,
    "error": lambda words, records: has_error(words, records[0]),
    "fields": lambda rows, records: each_fits(has_fields, rows, records),
    "points": has_points,
    "rows": lambda rows, records: rows_by("folder", records) == sorted(rows.items()),
    "ids": lambda rows, records: rows_by("id", records) == sorted(rows.items()),
}


def words_of(case, download):
    """Return the arguments of `poker` for a case, with the path of its download if it has one."""
    command, *arguments = shlex.split(case["run"])
    if "--each" in arguments:
        at = arguments.index("--each")
        arguments[at : at + 1] = [*EACH, download] if download else EACH
    return [command, *shlex.split(case.get("options", "")), *arguments]


def run_case(case, words):
    """Run `poker`, check its status, and return its stdout and stderr."""
    run = poker(*words, stdin=case.get("input", ""))
    out, err = (data.decode("utf-8", "surrogateescape") for data in (run.stdout, run.stderr))
    assert run.returncode == case["status"], out + err
    return out, err


def check_output(case, words):
    """Check all that a case expects of its output. That may take a second run, with --json."""
    on_text, on_json = case.keys() & TEXT_CHECKS, case.keys() & JSON_CHECKS
    if on_text or not on_json or "--json" in words:
        out, err = run_case(case, words)
        for key in on_text:
            assert TEXT_CHECKS[key](case[key], out, err), f"{key} = {case[key]}\n{out}{err}"
    if on_json and "--json" not in words:
        out, _ = run_case(case, [words[0], "--json", *words[1:]])
    for key in on_json:
        records = list(map(json.loads, out.splitlines()))
        assert JSON_CHECKS[key](case[key], records), f"{key} = {case[key]}\n{out}"


@pytest.mark.usefixtures("quick_start")
@pytest.mark.parametrize(("case", "form"), list(every_case()))
def test_case(case, form, tmp_path, monkeypatch, request):
    assert set(case) <= {*GIVEN, *CONDITIONS, "status", *TEXT_CHECKS, *JSON_CHECKS}
    for fixture in case.get("fixtures", []):
        request.getfixturevalue(fixture)
    work, scratch = tmp_path / "work", tmp_path / "scratch"
    work.mkdir()
    scratch.mkdir()
    download = DOWNLOADS[form] if form else ""
    write_files(work / download, case.get("files", {}))
    before = contents(work)
    monkeypatch.chdir(work)
    monkeypatch.setattr("tempfile.tempdir", str(scratch))
    check_output(case, words_of(case, download))
    assert (contents(work), os.listdir(scratch)) == (before, [])
