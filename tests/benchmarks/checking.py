"""`poker check` on right programs in Java, which start slowly."""

import subprocess
from statistics import median
from time import perf_counter

from tests.support import POKER, ROOT, SAMPLES

JOBS = [
    ("normalize", "Normalize"),
    ("report", "Report"),
    ("three-card", "E1"),
    ("three-card --stdin", "E1Lines"),
]


def _seconds(*command):
    start = perf_counter()
    subprocess.run(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, check=True)
    return perf_counter() - start


def checking_java(folder):
    sources = [*(ROOT / "tests/check/programs").glob("*.java"), SAMPLES / "E1Lines.java"]
    subprocess.run(["javac", "-d", folder, *sources], check=True)
    log = folder / "starts"
    yield "Exercise", "Starts", "By the clock", "As a multiple of one start"
    for exercise, name in JOBS:
        log.write_text("")
        counting = ["sh", "-c", 'echo >> "$0"; exec "$@"', log, "java", "-cp", folder, name]
        whole = _seconds(POKER, "check", *exercise.split(), "--", *counting)
        once = median(_seconds("java", "-cp", folder, "E1", "1", "2", "3") for _ in range(9))
        yield f"`{exercise}`", str(log.stat().st_size), f"{whole:.1f} s", f"{whole / once:.0f}"
