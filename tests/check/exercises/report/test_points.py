"""The points of whole programs, against a plain count and in every layout."""

from functools import cache

import pytest

from pokercli.check.exercises import exercise_named
from pokercli.check.testing import examine
from tests.check.exercises.report.layouts import LAYOUTS, READ_LAYOUTS, lacking, replacing
from tests.check.exercises.report.plain_count import plain_points, reports_of
from tests.check.in_process import InProcess

FAULTS = {
    "none": ("", ""),
    "the ace is never high": (" or broadway", ""),
    "the next hand's category": ("category(hand))", "category((deck * 2)[start + 5 :][:5]))"),
    "queen and king swapped": ('"Q", "K"', '"K", "Q"'),
    "two suits swapped": ('"Clubs", "Diamonds"', '"Diamonds", "Clubs"'),
    "a misspelt suit": ("Diamonds", "Dimonds"),
    "nine hands": ("range(0, 50, 5)", "[0, 5, 10, 15, 25, 30, 35, 40, 45]"),
    "four cards": ("for number in hand:", "for number in hand[1:]:"),
    "six cards": ("for number in hand:", "for number in hand + hand[:1]:"),
    "a card of the next hand": ("for number in hand:", "for number in deck[start + 1 :][:5]:"),
    "no word for high card": ('"High Card"', '""'),
}
# These leave a report its shape, which the layouts are made from.
IN_EVERY_LAYOUT = list(FAULTS)[:7]


def decks():
    return [case.input for kind in exercise_named("report").kinds for case in kind.cases]


@cache
def plain_count(fault, worth=(1, 1, 1)):
    return plain_points(reports_of(InProcess("report", *FAULTS[fault]), decks()), worth)


def findings_of(*fault, layout=LAYOUTS["ours"], skipped=()):
    def edit(given, lines):
        return layout("\n".join([*lines, ""])).splitlines()

    return examine(InProcess("report", *fault, edit=edit), exercise_named("report", skipped))


def worth_in(layout):
    kinds = "card-numbers", "rank-names", "suit-names"
    return tuple(int(kind not in lacking(layout)) for kind in kinds)


def test_a_right_report_has_every_point_after_one_run_of_each_deck():
    program = InProcess("report")
    assert examine(program, exercise_named("report")).points == (50, 40, 5)
    assert len(program.starts) == len(decks())


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_right_program_loses_only_what_its_layout_lacks_or_is_refused(layout):
    findings = findings_of(layout=LAYOUTS[layout])
    if layout in READ_LAYOUTS:
        assert findings.points == plain_count("none", worth_in(layout))
        assert findings.kinds_with("failed") == lacking(layout)
    else:
        assert (findings.points, findings.kinds_with("ok")) == (None, [])
        assert findings.kinds_with("failed") == ["ten-hands"]
        assert findings.why_no_points.startswith("its report cannot be read: ")


@pytest.mark.slow
@pytest.mark.parametrize("fault", IN_EVERY_LAYOUT[1:])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_faulty_program_gets_the_points_of_a_plain_count_or_is_refused(fault, layout):
    if fault == "a misspelt suit" and layout in ("short cards", "symbols"):
        fault = "two suits swapped"  # One letter cannot be misspelt.
    findings = findings_of(*FAULTS[fault], layout=LAYOUTS[layout])
    if layout in READ_LAYOUTS and fault != "nine hands":
        assert findings.points == plain_count(fault, worth_in(layout))
    else:
        assert findings.points in (None, plain_count(fault, worth_in(layout)))
    assert not findings.passed


@pytest.mark.parametrize("fault", list(FAULTS)[1:])
@pytest.mark.parametrize("layout", ["ours", pytest.param("no headings", marks=pytest.mark.slow)])
def test_any_fault_in_the_exercises_layout_gets_the_points_of_a_plain_count(fault, layout):
    assert findings_of(*FAULTS[fault], layout=LAYOUTS[layout]).points == plain_count(fault)
    assert sum(plain_count(fault)) < 95


@pytest.mark.parametrize("fault", ["none", "the ace is never high"])
@pytest.mark.parametrize(
    "wording", [(r"\*+ (High Card|Flush)", r"You have \1"), (r"Card number (\d+ : A )", r"Card \1")]
)
def test_a_program_that_words_some_lines_in_another_way_is_counted(fault, wording):
    assert findings_of(*FAULTS[fault], layout=replacing(*wording)).points == plain_count(fault)


def test_one_wrong_card_in_all_the_decks_costs_a_tenth():
    def edit(given, lines):
        return [lines[0], f"{lines[1]}x", *lines[2:]] if given == decks()[-1:] else lines

    points = examine(InProcess("report", edit=edit), exercise_named("report")).points
    assert (float(points.cards), float(points.total)) == (49.9, 94.9)


@pytest.mark.parametrize("layout", ["ours", "no numbers", "short cards"])
@pytest.mark.parametrize(
    "fault",
    [
        ("    for start", "    deck.reverse()\n    for start"),
        ("deck[start : start + 5]", "deck[start // 5 : 50 : 10]"),
        ("deck[start : start + 5]", "deck[start + 1 : start + 6]"),
        ("deck[start : start + 5]", "deck[start // 5 :][:5]"),
    ],
)
def test_cutting_the_deck_in_the_wrong_places_is_one_fault(fault, layout):
    findings = findings_of(*fault, layout=LAYOUTS[layout], skipped=lacking(layout))
    (failed,) = [one for one in findings.verdicts if one.failed]
    assert (failed.kind.name, findings.kinds_with("ok")) == ("ten-hands", [])
    assert failed.example.problem.startswith("it has other cards than were dealt")


def test_a_program_that_reorders_the_deck_gets_no_points():
    findings = findings_of("    for start", "    deck.reverse()\n    for start")
    assert (findings.points, "may shuffle the deck" in findings.why_no_points) == (None, True)


def test_a_report_with_only_cards_earns_those():
    assert findings_of(layout=replacing(r"\*.*\n", "")).points == (50, 0, 0)


def test_a_report_that_stops_early_is_told_that_hands_are_missing():
    findings = findings_of("range(0, 50", "range(0, 10")
    assert (findings.points, findings.why_no_points) == (None, "most of the hands are missing")


def test_there_are_no_points_after_a_skip():
    findings = findings_of(skipped=["mixed"])
    assert (findings.points, findings.why_no_points) == (None, "a kind was skipped")
