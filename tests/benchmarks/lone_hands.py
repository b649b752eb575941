"""One hand against a random hand, beside release 2.1.0, which is taken from the git history."""

import json
import subprocess
import sys
from functools import cache

from tests.benchmarks.inputs import different_hands
from tests.benchmarks.processes import write
from tests.support import ROOT

RELEASE = "fe1751d"
HANDS = 1000
_MAIN = "from pokercli.cli.main import main; sys.exit(main())"


def _release(folder):
    """Return the command that runs the release. It imports from a copy in the folder."""
    archive = folder / "release.tar"
    subprocess.run(["git", "archive", "-o", archive, RELEASE, "pokercli"], cwd=ROOT, check=True)
    (copy := folder / "release").mkdir()
    subprocess.run(["tar", "-xf", archive, "-C", copy], check=True)
    return [sys.executable, "-c", f"import sys; sys.path.insert(0, {str(copy)!r}); {_MAIN}"]


def _exact_and_near_the_samples(ours, theirs):
    for exact, sample in zip(map(json.loads, ours), map(json.loads, theirs), strict=True):
        one, other = exact["players"][0], sample["players"][0]
        if exact["method"] != "exact" or abs(one["equity"] - other["equity"]) > 3 * other["margin"]:
            return False
    return len(ours) == HANDS


def against_the_release(folder):
    release = _release(folder)
    for hand in ("AsAh", "AsKs", "AsKh", "7s2h"):
        arguments = f"equity {hand} --json"
        baseline = "2.1.0 with `--exact`", [*release, *arguments.split(), "--exact"]
        yield arguments, None, baseline, 0.25, list.__eq__
    hands = cache(lambda: write(folder / "lone hands.txt", different_hands(HANDS, 2)))
    arguments = "equity --file - --json"
    baseline = "2.1.0, which samples", [*release, *arguments.split()]
    yield arguments, hands, baseline, None, _exact_and_near_the_samples
