"""`poker check compare`: its cases, and what it says of evaluators with the faults of real ones."""

import re
from itertools import combinations, count

import pytest

from pokercli.check.exercises import EXERCISES, exercise_named, kind_names
from pokercli.check.exercises.compare.judge import answer_in
from pokercli.check.run.process import Run
from pokercli.check.verdicts import first_to_fix
from tests.check.in_process import InProcess, graded, kinds_with
from tests.check.planted import PLANTED, SEEN, SOLUTIONS, planted
from tests.support import CARDS, LAST_PLACES, oracle_category, oracle_place

pytestmark = pytest.mark.slow

GAMES = [None, "holdem"]
SAMPLE = 700  # Cases of a kind: all but those of `mixed`.


def all_cases(game, skipped=()):
    kinds = exercise_named("compare", skipped, game=game).kinds
    return [case for kind in kinds for case in kind.cases]


def hands(line):
    cards = line.split(" ")
    return (cards[:5], cards[5:]) if len(cards) == 10 else (cards[:2] + cards[4:], cards[2:])


@pytest.mark.parametrize(("game", "size"), [(None, 10), ("holdem", 9)])
def test_every_case_is_a_deal_that_phevaluator_answers_alike(game, size):
    deck = {card.upper() for card in CARDS}
    for case in all_cases(game):
        words = case.input.split(" ")
        assert len(words) == len(deck.intersection(words)) == size
        one, other = map(oracle_place, hands(case.input))
        assert case.expected == ("1" if one < other else "2" if other < one else "tie")


def test_every_distinct_hand_meets_a_neighbour():
    mixed = exercise_named("compare").kinds[-1].cases
    places = [sorted(map(oracle_place, hands(case.input))) for case in mixed]
    assert {place for pair in places for place in pair} == set(range(1, 7463))
    assert [1599, 1600] in places  # The lowest flush and the highest straight.


@pytest.mark.parametrize("game", GAMES)
def test_each_category_meets_the_next_two_in_both_seats(game):
    met = {tuple(map(oracle_category, hands(case.input))) for case in all_cases(game)}
    names = list(LAST_PLACES)
    pairs = [pair for at in range(len(names)) for pair in combinations(names[at : at + 3], 2)]
    assert met.issuperset(pairs if game else combinations(names, 2))
    assert met.issuperset(pair[::-1] for pair in pairs)


@pytest.mark.parametrize("game", GAMES)
def test_each_picture_card_is_tried_apart_from_the_others(game):
    kinds = {kind.name: kind for kind in exercise_named("compare", game=game).kinds}
    for name in ("ten", "faces", "ace"):
        assert any(case.involves == {name} for case in kinds[name].cases)


@pytest.mark.parametrize("game", GAMES)
def test_a_right_program_passes_in_few_starts(game):
    program = InProcess(SOLUTIONS[game])
    assert {one.status for one in graded("compare", program, game=game)} == {"ok"}
    assert len(program.starts) <= 6


@pytest.mark.parametrize("game", GAMES)
def test_pokerkit_passes(game):
    pytest.importorskip("pokerkit")
    marks = graded("compare", InProcess("pokerkit_adapter"), most=10, game=game)
    assert {one.status for one in marks} == {"ok"}


@pytest.mark.parametrize("seen", SEEN, ids=lambda seen: seen["why"])
def test_a_fault_that_was_seen_fails_the_kind_that_names_it(seen):
    game = None if len(seen["input"].split()) == 10 else "holdem"
    kind, right, wrong = seen["kind"], seen["right"], seen["wrong"]
    program, sound = InProcess(SOLUTIONS[game], right, wrong), InProcess(SOLUTIONS[game])
    assert program.run(stdin=seen["input"]).lines != sound.run(stdin=seen["input"]).lines
    assert answer_in(sound.run(stdin=seen["input"]).output) == seen["expected"]
    assert kinds_with(graded("compare", program, most=SAMPLE, game=game), "failed")[0] == kind


def test_the_problem_is_the_reason_that_compare_gives():
    program = InProcess("beginner_compare", "[5, a, b,", "[4, a, b,")
    (failed,) = [one for one in graded("compare", program, most=SAMPLE) if one.failed]
    assert re.fullmatch("Flush.* beats? .*Straight.*", failed.example.problem, re.IGNORECASE)


@pytest.mark.parametrize(
    ("kind", "right", "wrong"),
    [("wheel", "a == 14 and b == 5", "False"), ("tie", "black > white", "black >= white")],
)
def test_a_solution_for_uva_or_euler_passes_with_one_kind_skipped(kind, right, wrong):
    program = InProcess("beginner_compare", right, wrong)
    assert kinds_with(graded("compare", program), "failed") == [kind]
    assert {one.status for one in graded("compare", program, [kind])} == {"ok"}


@pytest.mark.parametrize(
    ("expected", "right", "wrong"),
    [
        ("1", ["1", " 1 ", "BLACK WINS", "Player 1 wins!", "Black wins. - flush", "Hand 1 wins\t"],
         ["10", "1 2", "-1", "Black", "Hand 12 wins", "White wins", "Black winsome",  "١"]),
        ("2", ["2", "white wins.", "hand 2 wins."], ["1", "2.5", "tie", "Player 2"]),
        ("tie", ["tie", "Tie.", "Hands 1 and 2 tie"], ["0", "tied", "tie-break: 1", "Hand 1 wins"]),
    ],
)  # fmt: skip
def test_the_wordings_of_an_answer(expected, right, wrong):
    judge = exercise_named("compare").judge
    case = next(case for case in all_cases(None) if case.expected == expected)
    assert [line for line in right + wrong if judge(case, line)] == wrong


def test_an_answer_that_cannot_be_read_is_told_the_wordings():
    program = InProcess("beginner_compare", "Black wins.", "Player one!")
    (failed,) = [one for one in graded("compare", program, most=20) if one.failed]
    assert (failed.kind.name, failed.example.got) == ("plain", "Player one!")
    assert "1, 2 or tie" in failed.example.problem


def test_right_answers_may_differ_from_run_to_run():
    numbers = count()
    program = InProcess(
        "beginner_compare",
        "[5, a, b,",
        "[4, a, b,",
        edit=lambda _, lines: [f"{line} (game {next(numbers)})" for line in lines],
    )
    assert kinds_with(graded("compare", program, most=100), "failed") == ["flush"]


@pytest.mark.parametrize("stop", ["crash", "hang"])
def test_a_crash_or_a_hang_is_put_down_to_its_kind(stop):
    class Stopping(InProcess):
        def run(self, arguments=(), stdin=""):
            run = super().run(arguments, stdin)
            return Run(run.lines, hung=True) if run.status and stop == "hang" else run

    program = Stopping("beginner_compare", "return [7, c]", "return [7, c // 0]")
    failed = [one for one in graded("compare", program, most=100) if one.failed]
    assert [one.kind.name for one in failed] == ["four-of-a-kind"]
    assert ("crashed" if stop == "crash" else "timed out") in failed[0].example.problem


def test_a_program_that_takes_5_ms_a_line_passes():
    class Slow(InProcess):
        def run(self, arguments=(), stdin=""):
            is_late = stdin.count("\n") * 0.005 > self.timeout
            return Run([], hung=True) if is_late else super().run(arguments, stdin)

    assert {one.status for one in graded("compare", Slow("beginner_compare"))} == {"ok"}


@pytest.mark.parametrize(
    "wrong", ["    if straight:", "(14, 13, 12, 11, 9)", '"last"', "['D'] * 5", "suits[0] == 'S'"]
)
def test_the_kind_to_fix_first_is_the_rule_that_is_broken(wrong):
    kind, *change = next(fault for fault in PLANTED[None] if wrong in fault[2])
    verdicts = graded("compare", planted(None, *change), most=3000)
    assert (kinds_with(verdicts, "failed"), first_to_fix(verdicts)) == ([kind], kind)


def test_answers_that_are_all_reversed_are_told_so():
    verdicts = graded("compare", planted(None, "black, white =", "white, black ="), most=30)
    assert "all reversed" in verdicts[0].example.problem


@pytest.mark.parametrize("game", GAMES)
def test_every_straight_flush_meets_four_of_a_kind(game):
    met = set()
    for case in all_cases(game):
        better, worse = sorted(hands(case.input), key=oracle_place)
        if oracle_place(better) <= 10 and oracle_category(worse) == "Four of a kind":
            suits = [card[1] for card in better]
            met.add((oracle_place(better), max(suits, key=suits.count)))
    assert len(met) == 40


@pytest.mark.parametrize(
    ("name", "game"), [*((name, None) for name in EXERCISES), ("compare", "holdem")]
)
def test_the_kinds_are_named_without_making_their_cases(name, game, monkeypatch):
    exercise = exercise_named(name, game=game)
    names = [kind.name for kind in [*exercise.kinds, *exercise.source_kinds]]
    monkeypatch.delitem(EXERCISES, name)
    assert kind_names(name, game) == names


def test_one_wrong_showdown_is_too_few_to_blame_a_rule_that_it_tries():
    *others, mixed = exercise_named("compare").kinds
    elsewhere = {case.input for kind in others for case in kind.cases}
    wrong = next(one for one in mixed.cases if one.input not in elsewhere and one.expected != "tie")

    def edit(given, lines):
        pairs = zip(given, lines, strict=True)
        return ["tie" if one == wrong.input else line for one, line in pairs]

    verdicts = graded("compare", InProcess("beginner_compare", edit=edit))
    assert kinds_with(verdicts, "failed") == ["mixed"]
