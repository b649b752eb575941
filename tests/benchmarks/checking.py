"""`poker check` on programs in Java, which start slowly, and on a whole class of them."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from statistics import median
from time import perf_counter

from pokercli.check.classroom.download import read_class
from tests.benchmarks.processes import run
from tests.check.in_process import PROGRAMS
from tests.support import POKER, SAMPLES

CLASS_SIZE, LARGE_CLASS_SIZE = 100, 1000
# Our own peak, without that of the programs which we start.
OWN_MEMORY = (
    "import resource; from pokercli.cli.main import main; main();"
    " print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)"
)
FAULTY_E1 = SAMPLES / "E1.java"
FAULTS = [
    ("% 13", "% 12"),
    ("return 8", "return 7"),
    ("> 52", "> 53"),
    ("high == middle + 1", "high == middle + 2"),
    ("low == high", "low == middle"),
]


def starts_of_right_programs(folder):
    subprocess.run(["javac", "-d", folder, *PROGRAMS.glob("*.java")], check=True)
    log = folder / "starts"
    yield "Exercise", "Starts of a right program"
    for exercise, command in [
        ("normalize", ["java", "-cp", folder, "Normalize"]),
        ("report", [sys.executable, PROGRAMS / "report.py"]),
        ("three-card", ["java", "-cp", folder, "E1"]),
        ("three-card --stdin", [sys.executable, PROGRAMS / "three_card.py"]),
        ("compare", [sys.executable, PROGRAMS / "beginner_compare.py"]),
        ("compare --game holdem", [sys.executable, PROGRAMS / "beginner_holdem.py"]),
    ]:
        log.write_text("")
        counting = ["sh", "-c", 'echo >> "$0"; exec "$@"', log, *command]
        run([POKER, "check", *exercise.split(), "--", *counting], os.devnull, os.devnull)
        yield f"`{exercise}`", str(log.stat().st_size)


def checking_source(folder, rounds):
    right = folder / "right" / "E1.java"
    right.parent.mkdir()
    right.write_text(re.sub(r"(card\d) / 13", r"(\1 - 1) / 13", FAULTY_E1.read_text()))
    javac = [shutil.which("javac"), "-d", folder, right]
    sources, binary = PROGRAMS / "five_files", folder / "five_files"
    by_hand = [
        [shutil.which("g++"), "-o", binary, *sources.glob("*.cpp")],
        [POKER, "check", "three-card", "--", binary],
    ]
    small_c = PROGRAMS / "three_card.c"
    unconfined = [[POKER, "check", "three-card", small_c, "--no-sandbox"]]
    yield "Job", "Baseline", "CPU ratio", "Target", "CPU time", "By the clock"
    for title, source, baseline, commands, target in [
        ("a right `E1.java`", right, "`javac E1.java`", [javac], "2.5"),
        ("a faulty `E1.java`", FAULTY_E1, "`javac E1.java`", [javac], ""),
        (
            "C++ in five files",
            sources,
            "`g++ *.cpp`, and then `poker check` on its program",
            by_hand,
            "2",
        ),
        ("a small C program", small_c, "The same with `--no-sandbox`", unconfined, "1.75"),
    ]:
        figures = []
        for _ in range(rounds):
            theirs = sum(run(command, os.devnull, os.devnull).seconds for command in commands)
            start, status = perf_counter(), 1 if "faulty" in title else 0
            ours = run([POKER, "check", "three-card", source], os.devnull, os.devnull, (status,))
            figures.append((ours.seconds, ours.seconds / theirs, perf_counter() - start))
        seconds, ratio, clock = map(median, zip(*figures, strict=True))
        yield title, baseline, f"{ratio:.2f}", target, f"{seconds:.1f} s", f"{clock:.1f} s"
    compiling = run(javac, os.devnull, os.devnull).seconds
    submissions = _write_class(folder / "class", right.read_text())
    start = perf_counter()
    seconds, megabytes = _marking(submissions, "three-card", CLASS_SIZE)
    clock = perf_counter() - start
    memory = f"{megabytes:.0f} MB of memory for `poker` itself"
    title = f"a class of {CLASS_SIZE}, half faulty, with {memory}"
    ratio = f"{seconds / compiling:.0f}"
    yield title, "`javac E1.java`", ratio, "", f"{seconds:.0f} s", f"{clock:.0f} s"


def large_class(folder):
    right = (PROGRAMS / "normalize.py").read_text()
    wrong = right.replace('"T": 10, ', "")
    (submissions := folder / "large").mkdir()
    for number in range(LARGE_CLASS_SIZE):
        (submissions / f"student{number}_{number}_1_a.py").write_text(
            wrong if number % 2 else right
        )
    archive = Path(shutil.make_archive(submissions, "zip", submissions))
    (scratch := folder / "scratch").mkdir()
    start = perf_counter()
    read_class(archive, scratch, lambda path: False)
    reading = perf_counter() - start
    _, megabytes = _marking(archive, "normalize", LARGE_CLASS_SIZE)
    marking = perf_counter() - start - reading
    yield "Class", "Reading", "Marking", "Ratio", "Target", "Our own memory"
    figures = f"{reading:.2f} s", f"{marking:.0f} s", f"{reading / marking:.4f}", "0.1"
    yield f"{LARGE_CLASS_SIZE:,} files of Python, half faulty", *figures, f"{megabytes:.0f} MB"


def _write_class(folder, right):
    """Students with odd numbers have a fault."""
    folder.mkdir()
    for number in range(CLASS_SIZE):
        text = right.replace(*FAULTS[number % len(FAULTS)]) if number % 2 else right
        (folder / f"student{number}_{number}_1_E1.java").write_text(text)
    return folder


def _marking(folder, exercise, size):
    """The CPU seconds of all processes, and the megabytes of ours alone."""
    command = [sys.executable, "-c", OWN_MEMORY, "check", exercise, "--json", "--each"]
    ours = run([*command, folder], os.devnull, folder.with_suffix(".out"))
    # After the rows of JSON comes the number that OWN_MEMORY prints.
    *rows, kilobytes = map(json.loads, ours.lines())
    passed = {row["folder"]: row["passed"] for row in rows}
    if passed != {f"student{number}": number % 2 == 0 for number in range(size)}:
        sys.exit(f"the class was marked wrongly: {passed}")
    return ours.seconds, kilobytes / 1000
