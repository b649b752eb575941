"""Whole processes, timed in turn beside their baselines."""

import json
import operator
import os
import subprocess
import sys
from collections import Counter
from functools import cache
from pathlib import Path
from statistics import median
from typing import NamedTuple

from pokercli.check.exercises import exercise_named
from tests.benchmarks import inputs
from tests.support import CARDS, POKER, SCRIPTS, cases

HERE = Path(__file__).parent
LINES = 1_000_000
FEWER_LINES = 200_000
THREE_CARD_LINES = 300_000
SHORT_PAIR_SECONDS = 5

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
    env["PATH"] = SCRIPTS + os.pathsep + env["PATH"]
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


def _rightly_normalized(ours, _):
    return ours == [answer for _, answer in inputs.normalize_pairs(LINES)]


def _same_categories(ours, theirs):
    return [_pkrbot_name(line.split("\t")[0]) for line in ours] == list(map(str.lower, theirs))


def _same_in_json(ours, theirs):
    return _same_categories([json.loads(line)["category"] for line in ours], theirs)


def _same_in_table(ours, theirs):
    ours, theirs = ([row.split(",")[3] for row in side[1:]] for side in (ours, theirs))
    return _same_categories(ours, theirs)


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


def _near_sample(ours, theirs):
    first = json.loads(ours[0])["players"][0]
    return abs(first["equity"] - float(theirs[0])) <= 4 * first["margin"]


def _same_verdicts(ours, theirs):
    return len(ours) == len(theirs) and all(map(str.startswith, ours, theirs))


def _same_wins(ours, theirs):
    return all(f" {theirs.count(row[:11]):,} " in row for row in ours[1:3])


def _close_equities(ours, theirs):
    pairs = zip(*(json.loads(side[0])["players"] for side in (ours, theirs)), strict=True)
    return all(abs(a["equity"] - b["equity"]) <= 2 * (a["margin"] + b["margin"]) for a, b in pairs)


def _file(folder, name, lines):
    """Written only if a job that is run needs it."""
    return cache(lambda: write(folder / f"{name}.txt", lines))


def _script(name, *arguments):
    return name, [sys.executable, HERE / "baselines" / f"{name}.py", *arguments]


@cache
def _large_files(folder):
    """The inputs that two tables share, each as a function that gives its path."""
    return (
        _file(folder, "messy", (line for line, _ in inputs.normalize_pairs(LINES))),
        _file(folder, "five", inputs.different_hands(LINES, 5)),
        _file(folder, "seven", inputs.different_hands(LINES, 7)),
        _file(folder, "fives", inputs.showdowns(FEWER_LINES, 5)),
        _file(folder, "table", inputs.table(FEWER_LINES)),
    )


def against_baselines(folder):
    messy, five, seven, fives, table = _large_files(folder)
    boards = _file(folder, "boards", inputs.showdowns(FEWER_LINES, 2, 5))
    bare = _file(
        folder, "bare", (one.replace("| ", "") for one in inputs.showdowns(FEWER_LINES, 5))
    )
    rank, compare, equity = (_script(f"pkrbot_{job}") for job in ("rank", "compare", "equity"))
    yield "normalize", messy, _script("copy_lines"), 1.75, _rightly_normalized
    yield "rank", five, rank, 0.75, _same_categories
    yield "rank --summary", five, rank, 0.35, _same_counts
    yield "rank", seven, rank, 1.25, _same_categories
    yield "rank --columns hand", table, _script("pkrbot_table"), 2.5, _same_in_table
    yield (
        "rank --json",
        _file(folder, "hands", inputs.different_hands(FEWER_LINES, 5)),
        rank,
        None,
        _same_in_json,
    )
    for showdowns in (fives, bare, boards):
        yield "compare", showdowns, compare, 2.5, _same_verdicts
        yield "compare --summary", showdowns, compare, 1.5, _same_wins
    for game, lines, kinds in [
        ("short-deck", inputs.showdowns(10_000, 2, 5, CARDS[16:]), "ShortDeckHoldemHand"),
        ("omaha-hi-lo", inputs.showdowns(2000, 4, 5), "OmahaHoldemHand OmahaEightOrBetterLowHand"),
        ("ace-to-five", inputs.showdowns(10_000, 7), "RegularLowHand"),
    ]:
        script = _script("pokerkit_compare", *kinds.split())
        yield f"compare --game {game}", _file(folder, "deals", lines), script, 0.2, _same_verdicts
    yield "equity AhKh QsQd --json", None, equity, 0.25, _same_equity
    yield "equity AhKh TT+,AQs+ --json", None, equity, 1, _known_range_equity
    crowd = "equity AhKh --opponents 5 --trials 300000 --json"
    yield crowd, None, _script("pkrbot_sample"), None, _near_sample
    spots = _file(folder, "spots", inputs.flop_spots(1000))
    yield "equity --file -", spots, _script("empty_typer"), None, lambda ours, _: len(ours) == 1000
    student = _script("plain_three_card")
    threes = _file(folder, "threes", inputs.three_numbers(THREE_CARD_LINES))
    yield "three-card", threes, student, 0.8, operator.eq
    some_bad = _file(folder, "some-bad", inputs.three_numbers(THREE_CARD_LINES, range(-1, 55)))
    yield "three-card", some_bad, student, None, operator.eq
    yield "three-card 1 2 3", None, _script("empty_typer"), 1.25, lambda ours, _: ours == ["10"]
    yield "rank AsKsQsJsTs", None, _script("empty_typer"), None, lambda ours, _: "Royal" in ours[0]
    own = exercise_named("compare").kinds
    asked = _file(folder, "cases", (case.input for kind in own for case in kind.cases))
    once = "`compare`", [POKER, "compare"]
    yield "check compare -- poker compare", asked, once, 8, lambda ours, _: "All" in ours[-1]


def _wide_flop(folder):
    """Writes its ranges to the files a and b."""
    wide = next(case for case in cases("ranges") if case["why"] == "wide ranges on the flop")
    for name, players in zip("ab", wide["players"], strict=True):
        write(folder / name, [players])
    return wide


def views_against_equity(folder):
    flop = f"--board {_wide_flop(folder)['board']} --json"

    def ours(arguments):
        return f"`{arguments.replace(flop, '...')}`", [POKER, *arguments.split()]

    def same_total(view, plain):
        total = json.loads(plain[0])["players"][0]["equity"]
        return abs(json.loads(view[0])["equity"] - total) < 1e-9

    def is_stronger(view, plain):
        total = json.loads(plain[0])["players"][0]["equity"]
        return json.loads(view[0])["equity"] > max(total, 0.5)

    def has_ace_king(chart, plain):
        suited = json.loads(chart[0])["hands"]["AKs"]["equity"]
        return abs(suited - json.loads(plain[0])["players"][0]["equity"]) < 0.02

    plain = ours(f"equity @a @b {flop}")
    yield f"range @a --against @b {flop}", None, plain, 2, same_total
    yield f"range @a --against @b --list {flop}", None, plain, 2, same_total
    yield f"range @a --against @b --min-equity 50 {flop}", None, plain, 2, is_stronger
    yield f"equity @a @b --next {flop}", None, plain, 5, _close_equities
    yield "range random --against random --json", None, ours("equity AhKh --json"), 12, has_ace_king


def timed_in_pairs(jobs, folder, rounds, wanted):
    yield "Job", "Baseline", "CPU ratio", "Target", "Ours", "Baseline's", "Memory ratio"
    for arguments, make_input, (baseline, theirs), target, agree in jobs:
        if wanted not in arguments:
            continue
        path = make_input and make_input()
        sides = {folder / "ours.out": [POKER, *arguments.split()], folder / "theirs.out": theirs}
        warm_up = _in_turn(sides, path)
        if not agree(*(side.lines() for side in warm_up)):
            sys.exit(f"poker {arguments} gave a wrong answer")
        # Short jobs are noisier, so they get more rounds.
        is_short = sum(side.seconds for side in warm_up) < SHORT_PAIR_SECONDS
        pairs = [_in_turn(sides, path) for _ in range(5 * rounds if is_short else rounds)]
        ratio = median(ours.seconds / theirs.seconds for ours, theirs in pairs)
        yield (
            f"`{arguments}`" + (f", {path.stem}" if path else ""),
            baseline,
            f"{ratio:.2f}",
            beside_target(ratio, target),
            *(_cost(side) for side in zip(*pairs, strict=True)),
            f"{median(ours.megabytes / theirs.megabytes for ours, theirs in pairs):.1f}",
        )


def _in_turn(sides, path):
    """One run of each side. `sides` maps a file for the output to the command that fills it."""
    return [run(command, path or os.devnull, output) for output, command in sides.items()]


def beside_target(ratio, target):
    if target is None:
        return ""
    return f"{target} MISSED" if ratio > target else f"{target}"


def _cost(runs):
    seconds, megabytes = (median(one[field] for one in runs) for field in (0, 1))
    return f"{seconds:.2f} s, {megabytes:.0f} MB"


def scaling(folder):
    """Each job on some input and on ten times as much."""
    one_word = "x" * (2**20 - 1)
    many_cards = "As " * (2**20 // 3)
    wide_gap = "As Kd 7c 2h" + " " * (2**20 - 20) + "3h"
    long = _file(folder, "long", [one_word, many_cards, wide_gap] * 3)
    messy, five, seven, fives, table = _large_files(folder)
    jobs = [("normalize", messy), ("rank", five), ("rank --summary", five), ("rank", seven)]
    jobs += [("compare", fives), ("rank --columns hand", table)]
    jobs += [(job, long) for job in ("normalize --explain", "rank", "compare", "three-card")]
    yield "Job", "Once", "Ten times", "CPU ratio"
    for arguments, make_input in jobs:
        small, large = make_input(), folder / "large.txt"
        large.write_bytes(small.read_bytes() * 10)
        command = [POKER, *arguments.split()]
        pairs = [
            [run(command, path, os.devnull, (0, 1)) for path in (small, large)] for _ in range(3)
        ]
        ratio = median(tenfold.seconds / once.seconds for once, tenfold in pairs)
        costs = map(_cost, zip(*pairs, strict=True))
        yield f"`{arguments}`, {small.stem}", *costs, f"{ratio:.1f}"
