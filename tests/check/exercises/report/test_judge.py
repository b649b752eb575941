"""The faults in one report, right and wrong."""

import re
from random import Random

import pytest

from pokercli.check.exercises import exercise_named
from pokercli.check.exercises.report.judge import judge_report
from pokercli.check.exercises.report.reading import reader_for
from pokercli.check.model import Case
from tests.check.exercises.report.layouts import (
    DECK,
    LAYOUTS,
    OWN_LAYOUTS,
    READ_LAYOUTS,
    RIGHT,
    RULE,
    lacking,
    scrambled,
)
from tests.check.in_process import InProcess, graded, kinds_with, verdicts_of
from tests.support import RANK_NUMBERS


def faults(report, skipped=()):
    found = judge_report(Case(DECK, ""), report, reader_for([report]))
    return [fault for fault in found if fault.symptom not in skipped]


@pytest.mark.parametrize("layout", READ_LAYOUTS)
def test_a_wrong_category_is_found_in_any_layout(layout):
    wrong = LAYOUTS[layout](RIGHT.replace("Full house", "Flush"))
    (fault,) = faults(wrong, lacking(layout))
    assert "flush" in fault.got.lower()
    assert fault.case.expected == "hand 5: Full house"


@pytest.mark.parametrize(
    "several",
    [
        "Full house Three of a kind Pair",
        "Full house, Three of a kind, Pair",
        "Full house\nThree of a kind\nPair",
        "You have a Full house\nYou have a Pair",
        f"Full house\n{RULE} Three of a kind\n{RULE} Pair",
        f"Full house {RULE} Three of a kind {RULE} Pair",
    ],
)
@pytest.mark.parametrize("summary", ["", "Best of 10 hands: Flush"])
def test_a_hand_with_several_categories_is_wrong(several, summary):
    (fault,) = faults(RIGHT.replace("Full house", several) + summary)
    assert fault.got.split()[1:] == several.split()
    assert fault.problem.endswith("has only one; is there an if where else if is needed?")


@pytest.mark.parametrize("hand", [0, 9])
def test_a_second_category_at_either_end_is_no_banner_or_summary(hand):
    lines = RIGHT.splitlines()
    lines[7 * hand + 6] += "\nPair"
    (fault,) = faults("\n".join(lines))
    assert (fault.case.expected.split()[1], fault.got[-5:]) == (f"{hand + 1}:", "\nPair")


def test_an_eleventh_hand_is_quoted():
    (fault,) = faults(RIGHT + f"Hand # 11\nCard number 13 : A of Hearts\n{RULE} Pair")
    assert "it printed 11 hands" in fault.problem
    assert (fault.got.count("\n"), fault.got[-4:]) == (10, "Pair")


@pytest.mark.parametrize(
    ("right", "wrong", "problem"),
    [
        ("7 of Spades", "7 of Clubs", "the suit is"),
        ("7 of Spades", "8 of Spades", '6 is the 7 of Spades, not "8 of Spades"'),
        ("J of Spades", "11 of Spades", '10 is the J of Spades, not "11 of Spades"'),
        ("7 of Spades", "7 of null", "the suit is"),
        ("number 6 :", "number 7 :", "it lacks 6"),
        ("number 6 :", "number -6 :", "it lacks 6"),
    ],
)
def test_cards_are_judged_hand_by_hand(right, wrong, problem):
    (fault,) = faults(RIGHT.replace(right, wrong))
    assert fault.case.expected.startswith("hand 1:")
    assert problem in fault.problem


def test_a_card_with_a_wrong_rank_and_a_wrong_suit_is_still_a_card():
    found = faults(RIGHT.replace("7 of Spades", "null of null"))
    assert [fault.symptom for fault in found] == ["suit-names", "rank-names"]


@pytest.mark.parametrize(
    ("right", "wrong", "problem"),
    [
        ("Card number 6 : .*\n", "", "it printed 4 cards"),
        ("Card number 6 : .*\n", r"\g<0>\g<0>", "it printed 6 cards"),
        ("Card number (28|15|11|24|12) .*\n", "", "it printed 0 cards"),
        ("6 : 7 of Spades", "7 : 8 of Spades", "it has other cards than were dealt"),
    ],
)
def test_a_card_too_few_or_too_many_or_of_another_hand_is_the_one_fault(right, wrong, problem):
    (fault,) = faults(re.sub(right, wrong, RIGHT.replace("Full house", "Flush")))
    assert (fault.symptom, fault.problem[: len(problem)]) == ("ten-hands", problem)


@pytest.mark.parametrize(
    "layout", sorted(OWN_LAYOUTS.keys() - {"the last hand first", "unused cards on card lines"})
)
@pytest.mark.parametrize("lost", [1, 2, 10])
def test_a_missing_hand_is_the_only_fault_among_the_exercises_own_lines(layout, lost):
    hand = re.search(f"Hand # {lost}\n(.*\n){{6}}", RIGHT)[0]
    (fault,) = faults(LAYOUTS[layout](RIGHT.replace(hand, "")))
    assert fault.problem == f"it printed 9 hands of the ten: hand {lost} is missing"


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("Full house", "Fool house"),
        ("Full house", "You have a ful house!"),
        ("Straight flush", "Straigth flush"),
        ("Four of a kind", "Four of a kid"),
    ],
)
def test_a_word_that_is_close_to_a_category_is_called_a_misspelling(right, wrong):
    (fault,) = faults(RIGHT.replace(right, wrong, 1))
    word = wrong.removeprefix("You have a ").rstrip("!")
    assert fault.problem == f'"{word}" is a misspelling of "{right}"'


@pytest.mark.parametrize("wrong", ["Three of a kind", "3 of a kind", "a flush", "a straight", "?"])
def test_another_category_or_none_is_not_called_a_misspelling(wrong):
    (fault,) = faults(RIGHT.replace("Full house", wrong))
    assert "misspelling" not in fault.problem


@pytest.mark.parametrize("two_pair", ["2 Pair", " 2 pairs", " Your hand: 2 pair", " TWO_PAIR"])
def test_ways_to_write_two_pair(two_pair):
    assert "Two pair" in RIGHT
    assert faults(RIGHT.replace(" Two pair", two_pair)) == []


def test_ten_hands_that_start_at_the_second_lack_one_and_have_one_too_many():
    eleventh = f"Hand # 11\nCard number 13 : A of Hearts\nCard number 18 : 6 of Hearts\n{RULE} Pair"
    (fault,) = faults(RIGHT[RIGHT.index("Hand # 2") :] + eleventh)
    assert fault.problem.endswith("hand 1 is missing, and it printed 1 other")


def test_a_hand_before_the_first_is_one_too_many_and_no_banner():
    (fault,) = faults("Hand # 0\n" + "Card number 0 : A of Spades\n" * 5 + f"{RULE} Flush\n{RIGHT}")
    assert "it printed 11 hands" in fault.problem


def test_the_unused_cards_are_no_tenth_hand():
    (fault,) = faults(RIGHT.partition("Hand # 10")[0] + "Left: A of Hearts, 6 of Hearts")
    assert fault.problem.endswith("hand 10 is missing")


@pytest.mark.parametrize(("category", "also"), [("Full house", []), ("Flush", ["full-house"])])
def test_wrong_ranks_with_no_numbers_do_not_make_one_hand_look_like_another(category, also):
    def edit(_, lines):
        return [re.sub(r"Card number \d+ : ", "", x).replace("Full house", category) for x in lines]

    ranks = '"A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"'
    program = InProcess("report", ranks, f'{ranks[5:]}, "A"', edit=edit)
    failed = kinds_with(verdicts_of(exercise_named("report"), program), "failed")
    assert failed == ["rank-names", "card-numbers", *also]


def test_a_hand_in_which_the_report_stops_is_missing_and_has_no_other_fault():
    (fault,) = faults(RIGHT.partition("Card number 11 ")[0])
    assert fault.problem.startswith("it printed 2 hands of the ten: hands 3, 4,")


def test_a_hand_that_is_printed_again_with_another_category_has_two():
    (fault,) = faults(RIGHT + RIGHT.partition("Hand # 2")[0].replace("Four of a kind", "Pair"))
    assert (fault.case.expected, "a second" in fault.problem) == ("hand 1: Four of a kind", True)


def test_a_kind_whose_hands_are_all_missing_does_not_pass():
    stop = "assert sorted(number % 13 for number in hand) != [0, 1, 2, 3, 4]"
    verdicts = graded("report", InProcess("report", "+ 5]", f"+ 5]; {stop}"), most=3)
    assert kinds_with(verdicts, "failed") == ["ten-hands"]
    assert kinds_with(verdicts, "unjudged") == ["wheel", "suited-wheel"]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
def test_no_scrambled_report_trips_the_judge(seed):
    random = Random(seed)
    for _ in range(100):
        report = scrambled(random, random.choice(list(LAYOUTS.values()))(RIGHT))
        assert all(fault.problem for fault in faults(report)), report


def test_numbers_that_were_sorted_apart_from_their_cards_are_wrong():
    def sorted_apart(hand):
        numbers = iter(sorted(re.findall(r"(\d+) :", hand[0]), key=int))
        return re.sub(r"\d+(?= :)", lambda _: next(numbers), hand[0])

    found = faults(re.sub(r"(?:Card.*\n){5}", sorted_apart, RIGHT))
    assert {fault.symptom for fault in found} == {"card-numbers"}


def test_two_names_that_change_places_within_a_hand_are_wrong_names():
    swapped = RIGHT.replace("10 : J of", "10 : 7 of").replace(" 6 : 7 of", " 6 : J of")
    assert [fault.symptom for fault in faults(swapped)] == ["rank-names"]


@pytest.mark.parametrize("layout", ["ours", "short cards"])
def test_numbers_in_place_of_all_the_faces_are_wrong_ranks(layout):
    report = re.sub("[AJQK](?= of)", lambda face: RANK_NUMBERS[face[0]], RIGHT)
    found = faults(LAYOUTS[layout](report), lacking(layout))
    assert {fault.symptom for fault in found} == {"rank-names"}


def test_a_report_with_no_cards_fails_only_the_kinds_about_cards():
    program = InProcess("report", edit=lambda _, lines: [x for x in lines if x[:4] != "Card"])
    verdicts = verdicts_of(exercise_named("report"), program)
    assert {one.kind.name: one.status for one in verdicts if one.status != "ok"} == dict.fromkeys(
        ["suit-names", "rank-names", "card-numbers"], "failed"
    )


def test_the_exercises_own_samples_are_among_the_cases():
    samples = {
        "normalize": {"6s/3d/KC/13S/Ad", "hello"},
        "report": {DECK.strip()},
        "three-card": {"34 2 50"},
    }
    for name, inputs in samples.items():
        assert inputs <= {case.input for kind in exercise_named(name).kinds for case in kind.cases}
