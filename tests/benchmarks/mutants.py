"""`poker check` on right solutions with one token changed.

A mutant is wrong if its output differs from the original's on one of the checker's own cases or on
a much larger set of inputs, which is made here without the code under test.
"""

import ast
import copy
import re
from collections import Counter
from functools import partial
from itertools import chain, combinations_with_replacement, permutations
from random import Random

from pokercli.check.exercises import exercise_named
from pokercli.check.testing import examine
from tests.benchmarks.inputs import normalize_pairs
from tests.check.exercises.report.plain_count import plain_points, reports_of
from tests.check.in_process import InProcess
from tests.support import mutated, rich_sample

COMPARISONS = [ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE]
SWAPS = {ast.Add: ast.Sub, ast.Sub: ast.Add, ast.Mod: ast.FloorDiv, ast.FloorDiv: ast.Mod}


def _changes(node):
    """Yield the values that each of a node's fields may be changed to."""
    if isinstance(node, ast.Constant) and type(node.value) is int:
        yield from (("value", node.value + step) for step in (-1, 1))
    if isinstance(node, ast.Compare) and type(node.ops[0]) in COMPARISONS:
        others = [one for one in COMPARISONS if not isinstance(node.ops[0], one)]
        yield from (("ops", [one(), *node.ops[1:]]) for one in others)
    if isinstance(node, ast.BinOp) and type(node.op) in SWAPS:
        yield "op", SWAPS[type(node.op)]()
    if isinstance(node, ast.BoolOp):
        is_and = isinstance(node.op, ast.And)
        yield "op", ast.Or() if is_and else ast.And()
        for at in range(len(node.values)):
            yield "values", [*node.values[:at], ast.Constant(is_and), *node.values[at + 1 :]]


def mutants(name):
    tree = ast.parse(InProcess(name).source)
    tree.body.pop()  # Its call of main.
    for index, node in enumerate(ast.walk(tree)):
        for field, value in _changes(node):
            mutant = copy.deepcopy(tree)
            setattr(list(ast.walk(mutant))[index], field, value)
            yield ast.unparse(mutant)


def _many_lines():
    random = Random(1)
    lines = [line.replace("–", "-") for line, _ in normalize_pairs(60_000)]
    lines = [mutated(random, line, "0123456789ATJQKCDHSacs+ -/.:x") for line in lines]
    return _in_batches(lines)


def _many_showdowns(cards):
    random = Random(1)
    return _in_batches([" ".join(rich_sample(random, cards)).upper() for _ in range(200_000)])


def _many_hands_of_three():
    return _in_batches([f"{a} {b} {c}" for a, b, c in permutations(range(-1, 55), 3)])


def _in_batches(lines):
    return ["\n".join(lines[at : at + 2000]) + "\n" for at in range(0, len(lines), 2000)]


def _many_decks():
    """Return decks with every choice of ranks. Five different ones also come in one suit or two."""
    random, hands = Random(1), []
    for ranks in combinations_with_replacement(range(13), 5):
        suits = {rank: random.sample(range(4), 4) for rank in ranks}
        if ranks[0] != ranks[-1]:
            hands.append([rank + 13 * suits[rank].pop() for rank in ranks])
        for _ in range(8) if len(suits) == 5 else ():
            two, bias = random.sample(range(4), 2), random.choice([0, 0.2, 0.5])
            hands.append([rank + 13 * two[random.random() < bias] for rank in ranks])
    # A solution does not mind if cards come again, so any ten hands will do for a deck.
    numbers = [number for hand in hands for number in random.sample(hand, 5)]
    starts = range(0, len(numbers) - 52, 50)
    return [" ".join(map(str, numbers[at : at + 52])) for at in starts]


def _answers(program, stdin):
    """Return the output, without a report's headings, rules and unused cards, which are free."""
    lines = program.run(stdin=stdin).lines
    lines = [re.sub(r"^\*+", "", line) for line in lines if not line.startswith("Hand # ")]
    has_unused = len(lines) <= 62 and all(line.startswith("Card") for line in lines[60:])
    return lines[:60] if has_unused else lines


# Each exercise and game, with its solutions and its larger set of inputs.
SOLUTIONS = [
    ("normalize", None, ["normalize", "beginner_normalize"], _many_lines),
    ("report", None, ["report", "beginner_report", "counting_report"], _many_decks),
    ("three-card", None, ["three_card", "beginner_three_card"], _many_hands_of_three),
    ("compare", None, ["beginner_compare"], partial(_many_showdowns, 10)),
    ("compare", "holdem", ["beginner_holdem"], partial(_many_showdowns, 9)),
]


SEEDS = [None, 1, 2, 3]


def mutation_scores():
    """Yield a row for each solution. Its mutants are checked on the usual cases and three seeds."""
    misjudged = "Wrong, but passed", "Right, but failed", "Wrong points", "Not read"
    yield "Exercise", "Solution", "Mutants", "Wrong", *misjudged
    for name, game, solutions, many in SOLUTIONS:
        exercises = [exercise_named(name, game=game, seed=seed) for seed in SEEDS]
        inputs = [*chain.from_iterable(map(_inputs_of, exercises)), *many()]
        title = f"`{name} --game {game}`" if game else f"`{name}`"
        for solution in solutions:
            yield title, f"`{solution}.py`", *_counts(solution, exercises, inputs)


def _counts(solution, exercises, inputs):
    """Return the figures of one solution's row, as text."""
    original = InProcess(solution)
    programs = [InProcess(solution, source=source) for source in mutants(solution)]
    right = {one: _answers(original, one) for one in inputs}
    is_wrong = [any(_answers(program, one) != right[one] for one in right) for program in programs]
    misjudged, points = Counter(), Counter()
    for exercise in exercises:
        right_reports = exercise.has_points and reports_of(original, _inputs_of(exercise))
        for program, wrong in zip(programs, is_wrong, strict=True):
            findings = examine(program, exercise)
            misjudged[findings.passed] += findings.passed == wrong
            if exercise.has_points:
                points[_points_are(findings, program, right_reports)] += 1
            program.starts.clear()
    counts = len(programs), sum(is_wrong), misjudged[True], misjudged[False]
    on_points = [str(points[how]) if points else "" for how in ("wrong", "not read")]
    return *map(str, counts), *on_points


def _points_are(findings, program, right_reports):
    """Return "right" if the points equal a plain count, and are full only for ten right hands.

    A report that the plain count gives points, and that is left to a person, is "not read".
    """
    reports = reports_of(program, right_reports)
    is_right = all(hands[:10] == right_reports[deck] for deck, hands in reports.items())
    if (findings.points == (50, 40, 5)) != is_right:
        return "wrong"
    if findings.points == plain_points(reports):
        return "right"
    return "wrong" if findings.points else "not read"


def _inputs_of(exercise):
    own = [case.input for kind in exercise.kinds for case in kind.cases]
    return _in_batches(own) if exercise.reads_lines else [f"{one}\n" for one in own]
