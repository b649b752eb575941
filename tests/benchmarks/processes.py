"""Whole processes, timed in turn beside their baselines."""

import json
import os
import subprocess
import sys
from collections import Counter
from pathlib import Path
from statistics import median
from typing import NamedTuple

from tests.benchmarks import inputs
from tests.support import POKER, cases

HERE = Path(__file__).parent
LINES = 1_000_000

_PKRBOT_NAMES = {
    "royal flush": "straight flush",
    "four of a kind": "quads",
    "three of a kind": "trips",
}


class Run(NamedTuple):
    seconds: float
    megabytes: float
    output: Path

    def lines(self):
        return self.output.read_text("utf-8").splitlines()


def run(command, stdin, output, statuses=(0,)):
    hidden = ("PYTHONUNBUFFERED", "PYTHONDONTWRITEBYTECODE")
    env = {name: value for name, value in os.environ.items() if name not in hidden}
    launcher = [sys.executable, "-S", HERE / "launch.py"]
    with open(stdin, "rb") as source, open(output, "wb") as sink:
        done = subprocess.run(
            [*launcher, *command], stdin=source, stdout=sink, stderr=subprocess.PIPE, env=env
        )
    if done.returncode not in statuses:
        sys.exit(f"{command} failed: {done.stderr.decode()}")
    return Run(*map(float, done.stderr.split()[-2:]), output)


def write(path, lines):
    with path.open("w", encoding="utf-8") as file:
        file.writelines(line + "\n" for line in lines)
    return path


def _pkrbot_name(category):
    return _PKRBOT_NAMES.get(category.lower(), category.lower())


def _same_categories(ours, theirs):
    return [_pkrbot_name(line.split("\t")[0]) for line in ours] == list(map(str.lower, theirs))


def _same_counts(ours, theirs):
    counts = Counter()
    for row in ours[1:11]:
        name, count = row[:16].strip(), row[16:].split()[0]
        counts[_pkrbot_name(name)] += int(count.replace(",", ""))
    return counts == Counter(map(str.lower, theirs))


def _wins_and_ties(ours):
    result = json.loads(ours[0])
    first, second = result["players"]
    return [first["wins"], second["wins"], first["ties"]] if result["method"] == "exact" else None


def _same_equity(ours, theirs):
    return _wins_and_ties(ours) == list(map(int, theirs[0].split()))


def _known_range_equity(ours, _):
    case = cases("equity")[-1]
    return _wins_and_ties(ours) == [*case["wins"], case["ties"][0]]


def against_baselines(folder, rounds):
    lines, answers = zip(*inputs.normalize_pairs(LINES), strict=True)
    messy = write(folder / "messy.txt", lines)
    five = write(folder / "five.txt", inputs.different_hands(LINES, 5))
    seven = write(folder / "seven.txt", inputs.different_hands(LINES, 7))
    jobs = [
        ("normalize", messy, "copy_lines", 1.75, lambda ours, _: tuple(ours) == answers),
        ("rank", five, "pkrbot_rank", 0.75, _same_categories),
        ("rank --summary", five, "pkrbot_rank", 0.35, _same_counts),
        ("rank", seven, "pkrbot_rank", 1.25, _same_categories),
        ("equity AhKh QsQd --json", None, "pkrbot_equity", 0.25, _same_equity),
        ("equity AhKh TT+,AQs+ --json", None, "pkrbot_equity", 1, _known_range_equity),
        ("three-card 1 2 3", None, "empty_typer", 1.25, lambda ours, _: ours == ["10"]),
    ]
    yield "Job", "Baseline", "CPU ratio", "Target", "Ours", "Baseline's", "Memory ratio"
    for arguments, path, baseline, target, agree in jobs:
        sides = {
            folder / "ours.out": [POKER, *arguments.split()],
            folder / "theirs.out": [sys.executable, HERE / "baselines" / f"{baseline}.py"],
        }
        # The first round warms the caches. Short jobs are noisier, so they get more rounds.
        first, *pairs = [
            [run(command, path or os.devnull, output) for output, command in sides.items()]
            for _ in range(1 + (rounds if path else 3 * rounds))
        ]
        if not agree(first[0].lines(), first[1].lines()):
            sys.exit(f"poker {arguments} gave a wrong answer")
        ratio = median(ours.seconds / theirs.seconds for ours, theirs in pairs)
        yield (
            f"`{arguments}`" + (f", {path.stem}" if path else ""),
            baseline,
            f"{ratio:.2f}",
            f"{target}" + ("" if ratio <= target else " MISSED"),
            *(_cost(side) for side in zip(*pairs, strict=True)),
            f"{median(ours.megabytes / theirs.megabytes for ours, theirs in pairs):.1f}",
        )


def _cost(runs):
    seconds, megabytes = (median(one[field] for one in runs) for field in (0, 1))
    return f"{seconds:.2f} s, {megabytes:.0f} MB"


def scaling(folder):
    """Each job on some input and on ten times as much. Needs the files of `against_baselines`."""
    long_lines = {
        "one word": "x" * (2**20 - 1),
        "many cards": "As " * (2**20 // 3),
        "wide gaps": "As Kd 7c 2h" + " " * (2**20 - 20) + "3h",
    }
    files = {name: folder / f"{name}.txt" for name in ("messy", "five", "seven")}
    files["1 MiB lines"] = write(folder / "long.txt", [*long_lines.values()] * 3)
    jobs = [("normalize", "messy"), ("rank", "five"), ("rank --summary", "five"), ("rank", "seven")]
    jobs += [
        (job, "1 MiB lines") for job in ("normalize --explain", "rank", "compare", "three-card")
    ]
    yield "Job", "Once", "Ten times", "CPU ratio"
    for arguments, name in jobs:
        large = folder / "large.txt"
        large.write_bytes(files[name].read_bytes() * 10)
        command = [POKER, *arguments.split()]
        pairs = [
            [run(command, path, os.devnull, (0, 1)) for path in (files[name], large)]
            for _ in range(3)
        ]
        ratio = median(tenfold.seconds / once.seconds for once, tenfold in pairs)
        yield f"`{arguments}`, {name}", *map(_cost, zip(*pairs, strict=True)), f"{ratio:.1f}"
