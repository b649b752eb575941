"""How often `check compare` sends an evaluator to the rule that it breaks."""

from pokercli.check.exercises import exercise_named
from pokercli.check.verdicts import first_to_fix
from tests.check.in_process import kinds_with, verdicts_of
from tests.check.planted import PLANTED, planted


def first_fixes():
    yield "Exercise", "Planted faults", "Found", "Named first", "Sent elsewhere"
    for game, faults in PLANTED.items():
        exercise, firsts = exercise_named("compare", game=game), []
        for kind, right, wrong in faults:
            verdicts = verdicts_of(exercise, planted(game, right, wrong))
            if kinds_with(verdicts, "failed"):
                firsts.append((kind, first_to_fix(verdicts)))
        misses = [f"`{kind}` to `{first}`" for kind, first in firsts if first != kind]
        counts = len(faults), len(firsts), len(firsts) - len(misses)
        title = f"`compare --game {game}`" if game else "`compare`"
        yield title, *map(str, counts), ", ".join(misses)
