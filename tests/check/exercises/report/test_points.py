"""The points of faulty reports, against a plain count and in several layouts."""

import pytest

from pokercli.check.exercises import exercise_named
from pokercli.check.run.process import Run
from pokercli.check.testing import examine
from tests.check.exercises.report.layouts import LAYOUTS, replacing
from tests.check.exercises.report.plain_count import plain_points, reports_of
from tests.check.in_process import InProcess

FAULTS = {
    "the ace is never high": (" or broadway", ""),
    "no wheel": ("r[4] - r[0] == 4)", "r[4] - r[0] == 4 and r[0])"),
    "queen and king swapped": ('"Q", "K"', '"K", "Q"'),
    "a misspelt suit": ("Diamonds", "Dimonds"),
    "nine hands": ("range(0, 50", "range(5, 50"),
    "four cards": ("for number in hand:", "for number in hand[1:]:"),
    "six cards": ("for number in hand:", "for number in hand + hand[:1]:"),
    "a card of the next hand": ("for number in hand:", "for number in deck[start + 1 :][:5]:"),
    "no word for high card": ('"High Card"', '""'),
    "mostly wrong categories": ("category(hand))", "category(deck[start + 1 :][:5]))"),
}


def decks():
    return [case.input for kind in exercise_named("report").kinds for case in kind.cases]


def findings_of(*fault, layout=LAYOUTS["ours"], skipped=()):
    def edit(given, lines):
        return layout("\n".join([*lines, ""])).splitlines()

    return examine(InProcess("report", *fault, edit=edit), exercise_named("report", skipped))


def test_a_right_report_has_every_point_after_one_run_of_each_deck():
    program = InProcess("report")
    assert examine(program, exercise_named("report")).points == (50, 40, 5)
    assert len(program.starts) == len(decks())


@pytest.mark.slow
@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.parametrize(
    "layout",
    [
        "ours",
        *(
            pytest.param(layout, marks=pytest.mark.slow)
            for layout in ["category first", "one hand a line", "no headings"]
        ),
    ],
)
def test_the_points_are_those_of_a_plain_count_in_any_layout(fault, layout):
    counted = plain_points(reports_of(InProcess("report", *FAULTS[fault]), decks()))
    assert findings_of(*FAULTS[fault], layout=LAYOUTS[layout]).points == counted
    assert sum(counted) < 95


def test_one_wrong_card_in_all_the_decks_costs_a_tenth():
    def edit(given, lines):
        return [lines[0], f"{lines[1]}x", *lines[2:]] if given == decks()[-1:] else lines

    points = examine(InProcess("report", edit=edit), exercise_named("report")).points
    assert (float(points.cards), float(points.total)) == (49.9, 94.9)


def test_a_program_that_reorders_the_deck_gets_no_points_and_one_problem():
    findings = findings_of("    for start", "    deck.reverse()\n    for start")
    assert (findings.points, "is the deck read" in findings.why_no_points) == (None, True)
    problems = {one.example.problem for one in findings.verdicts if one.failed}
    assert {problem.split("\n")[0] for problem in problems} == {
        "it has other cards than were dealt to this hand"
    }


@pytest.mark.parametrize("card", [r"\2 \3", r"Suit: \3, rank: \2", r"♠\2", r"Card \1"])
def test_there_are_no_points_if_cards_are_written_in_a_way_that_is_not_read(card):
    findings = findings_of(layout=replacing(r"Card number (\d+) : (\w+) of (\w+)", card))
    assert (findings.points, "cards are not written" in findings.why_no_points) == (None, True)


def test_a_report_with_only_categories_earns_those():
    assert findings_of(layout=replacing(r"Card number.*\n", "")).points == (0, 40, 5)


def test_there_are_no_points_if_other_lines_of_a_hand_name_a_category():
    findings = findings_of(layout=replacing(r"(\*{44}.*)", r"\1\nBest so far: Flush"))
    assert findings.why_no_points == "its answers cannot be told from its other lines."


def test_a_report_that_stops_early_is_told_that_hands_are_missing():
    findings = findings_of("range(0, 50", "range(0, 10")
    assert (findings.points, findings.why_no_points) == (None, "most of the hands are missing.")


def test_there_are_no_points_after_a_skip():
    findings = findings_of(skipped=["mixed"])
    assert (findings.points, findings.why_no_points) == (None, "a kind was skipped.")


@pytest.mark.parametrize(
    ("run", "why"),
    [
        (Run([], hung=True), "some decks were not tried."),
        (Run(["A: Pair", "B: Flush"]), "its answers cannot be told from its other lines."),
    ],
)
def test_there_are_no_points_for_what_was_not_read(run, why):
    odd_deck = exercise_named("report").kinds[-1].cases[-2].input

    class Odd(InProcess):
        def run(self, arguments=(), stdin=""):
            return run if stdin.strip() == odd_deck else super().run(arguments, stdin)

    findings = examine(Odd("report"), exercise_named("report"))
    assert (findings.points, findings.why_no_points) == (None, why)
