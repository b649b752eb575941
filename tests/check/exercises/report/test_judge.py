"""Reports in many layouts, right and wrong."""

import re
from random import Random

import pytest

from pokercli.check.exercises import exercise_named
from pokercli.check.exercises.report.card_faults import CARD_KINDS
from pokercli.check.exercises.report.cards import named_cards
from tests.check.exercises.report.layouts import (
    BARE,
    DECK,
    LAYOUTS,
    RIGHT,
    RULE,
    lacking,
    scrambled,
)
from tests.check.in_process import InProcess, graded, kinds_with, verdicts_of
from tests.support import RANK_NUMBERS

WITH_CARDS = {layout for layout in LAYOUTS if "suit-names" not in lacking(layout)}


def faults(report, skipped=()):
    whole = exercise_named("report", skipped)
    case = whole.kinds[0].cases[0]._replace(input=DECK)
    return whole.judge(case, report)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_right_report_passes_in_any_layout(layout):
    assert faults(LAYOUTS[layout](RIGHT), lacking(layout)) == []
    assert {fault.symptom for fault in faults(LAYOUTS[layout](RIGHT))} == set(lacking(layout))


@pytest.mark.parametrize("layout", LAYOUTS)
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
        f"Full house\n{RULE} Three of a kind\n{RULE} Pair",
        f"Full house {RULE} Three of a kind {RULE} Pair",
    ],
)
@pytest.mark.parametrize("summary", ["", "Best of 10 hands: Flush"])
def test_a_hand_with_several_categories_is_wrong(several, summary):
    (fault,) = faults(RIGHT.replace("Full house", several) + summary)
    assert fault.got.endswith(several)
    assert fault.problem.endswith("has only one; is there an if where else if is needed?")


@pytest.mark.parametrize("hand", [0, 9])
def test_a_second_category_at_either_end_is_no_banner_or_summary(hand):
    lines = RIGHT.splitlines()
    lines[7 * hand + 6] += "\nPair"
    (fault,) = faults("\n".join(lines))
    assert (fault.case.expected.split()[1], fault.got[-5:]) == (f"{hand + 1}:", "\nPair")


@pytest.mark.parametrize(
    "report", [BARE + "Pair\n", RIGHT + f"Hand # 11\nCard number 13 : A of Hearts\n{RULE} Pair"]
)
def test_an_eleventh_hand_is_quoted(report):
    (fault,) = faults(report, CARD_KINDS)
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


@pytest.mark.parametrize(
    ("wrong", "problem"),
    [
        ("", "it named 4 cards"),
        ("Card number 6 : 7 of Spades\n7 of Spades\n", "it named 6 cards"),
        ("Card number 7 : 8 of Spades\n", "it has other cards than were dealt"),
    ],
)
def test_a_card_too_few_or_too_many_or_of_another_hand_fails_every_kind_about_cards(wrong, problem):
    found = faults(RIGHT.replace("Card number 6 : 7 of Spades\n", wrong))
    assert [fault.symptom for fault in found] == list(CARD_KINDS)
    assert all(problem in fault.problem for fault in found)


@pytest.mark.parametrize("layout", ["ours", "category first"])
def test_a_hand_with_no_cards_is_still_there(layout):
    report = LAYOUTS[layout](RIGHT)
    found = faults(re.sub("Card number (28|15|11|24|12) .*\n", "", report))
    assert [fault.problem for fault in found] == ["it named 0 cards for this hand, not 5"] * 3


def test_a_card_in_a_banner_above_the_first_category_is_in_no_hand():
    report = LAYOUTS["category first"](LAYOUTS["no headings"](RIGHT))
    assert faults(f"0 is the A of Spades\n{report}") == []


def test_a_flood_of_cards_or_of_categories_is_read_only_in_part():
    assert len(named_cards(["2C 3C 4C 5C 7C"] * 9000, [], misspelt=False)) == 505
    assert "it printed 301 hands" in faults("Pair\n" * 9000)[0].problem


def test_bytes_that_are_not_utf8_are_mentioned_if_no_hand_is_found():
    assert faults("P\udcffair")[0].problem.endswith("bytes that are not UTF-8")


@pytest.mark.parametrize("rank", ["K", "King"])
def test_the_rank_of_a_high_card_does_not_make_the_last_answer_look_like_a_summary(rank):
    above, _, last = LAYOUTS["a high card on the line above"](RIGHT).rpartition("card: 9")
    assert faults(f"{above}card: {rank}{last}") == []


def test_only_the_unused_cards_may_follow():
    (fault,) = faults(RIGHT + "Left: A of Hearts, 7 of Hearts\n")
    assert fault.got == "Left: A of Hearts, 7 of Hearts"


# A list of the whole deck has the cards of the missing hand, so that only its category is missed.
@pytest.mark.parametrize("layout", sorted(LAYOUTS.keys() - {"the whole deck first"}))
@pytest.mark.parametrize("lost", [2, 10])
def test_a_missing_hand_is_the_only_fault_in_any_layout(layout, lost):
    report = LAYOUTS[layout](re.sub(f"Hand # {lost}\n(.*\n){{6}}", "", RIGHT))
    (fault,) = faults(report, lacking(layout))
    assert fault.problem == f"it printed 9 hands of the ten: hand {lost} is missing"


# After a word that is no category, a top card is one card too many.
@pytest.mark.parametrize("layout", sorted(WITH_CARDS - {"a top card"}))
@pytest.mark.parametrize("hand", [1, 10])
def test_a_misspelt_category_is_the_only_fault_in_any_layout(layout, hand):
    report = LAYOUTS[layout](re.sub(f"(Hand # {hand}\n(.*\n){{5}}\\S+ ).*", r"\1Strait", RIGHT))
    (fault,) = faults(report, lacking(layout))
    assert fault.case.expected.startswith(f"hand {hand}:")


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


@pytest.mark.parametrize("layout", ["ours", "category first", "one hand a line", "unused cards"])
def test_right_hands_in_another_order_fail_only_for_that(layout):
    hands = re.findall("(?:.*\n){7}", RIGHT)
    (fault,) = faults(LAYOUTS[layout]("".join(reversed(hands))))
    assert fault.symptom == "ten-hands"
    assert "hand 10 is printed before its hand 9" in fault.problem


@pytest.mark.parametrize(("category", "also"), [("Full house", []), ("Flush", ["full-house"])])
def test_wrong_ranks_with_no_numbers_do_not_make_one_hand_look_like_another(category, also):
    def edit(_, lines):
        return [re.sub(r"Card number \d+ : ", "", x).replace("Full house", category) for x in lines]

    ranks = '"A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"'
    program = InProcess("report", ranks, f'{ranks[5:]}, "A"', edit=edit)
    failed = kinds_with(verdicts_of(exercise_named("report"), program), "failed")
    assert failed == ["rank-names", "card-numbers", *also]


def test_a_suit_before_its_rank_is_not_joined_to_the_rank_before_it():
    assert named_cards(["♠5 ♣4 ♥8 ♣2 ♣A", "4 ♠5"], [], misspelt=False) == []


def test_a_hand_in_which_the_report_stops_is_missing_and_has_no_wrong_category():
    found = faults(RIGHT.partition("Card number 11 ")[0])
    assert [fault.symptom for fault in found] == ["ten-hands", *CARD_KINDS]
    assert found[0].problem.startswith("it printed 2 hands of the ten: hands 3, 4,")


def test_a_kind_whose_hands_are_all_missing_does_not_pass():
    stop = "assert sorted(number % 13 for number in hand) != [0, 1, 2, 3, 4]"
    verdicts = graded("report", InProcess("report", "+ 5]", f"+ 5]; {stop}"), most=3)
    assert kinds_with(verdicts, "failed") == ["ten-hands"]
    assert kinds_with(verdicts, "unjudged") == ["wheel", "suited-wheel"]


def test_answers_that_cannot_be_told_from_other_lines_are_not_guessed_at():
    (fault,) = faults(BARE.replace("\n", "\nHand 1 is no pair\nHand 2 is no flush\n", 5))
    assert "cannot be told from the rest" in fault.problem


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
def test_no_scrambled_report_trips_the_judge(seed):
    random = Random(seed)
    for _ in range(100):
        report = scrambled(random, random.choice(list(LAYOUTS.values()))(RIGHT))
        assert all(fault.problem for fault in faults(report)), report


def test_a_word_that_is_no_category_is_quoted_with_its_hand():
    (fault,) = faults(RIGHT.replace("Full house", "Fool house"))
    assert (f"{RULE} Fool house" in fault.got, fault.case.expected) == (True, "hand 5: Full house")


def test_numbers_that_were_sorted_apart_from_their_cards_are_wrong():
    def sorted_apart(hand):
        numbers = iter(sorted(re.findall(r"(\d+) :", hand[0]), key=int))
        return re.sub(r"\d+(?= :)", lambda _: next(numbers), hand[0])

    found = faults(re.sub(r"(?:Card.*\n){5}", sorted_apart, RIGHT))
    assert {fault.symptom for fault in found} == {"card-numbers"}


def test_two_names_that_change_places_within_a_hand_are_wrong_names():
    swapped = RIGHT.replace("10 : J of", "10 : 7 of").replace(" 6 : 7 of", " 6 : J of")
    assert [fault.symptom for fault in faults(swapped)] == ["rank-names"]


def test_a_second_listing_may_not_have_other_numbers():
    report = LAYOUTS["listed twice"](RIGHT).replace("number 10 :", "number 6 :", 1)
    assert [fault.symptom for fault in faults(report)] == ["card-numbers"]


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
