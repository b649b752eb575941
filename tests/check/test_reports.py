"""Reports in many layouts, right and wrong."""

import re

import pytest

from pokercli.check.exercises import exercise_named
from tests.check.in_process import InProcess, verdicts_of
from tests.support import LAST_PLACES, SAMPLES

RIGHT = (SAMPLES / "deck.report.txt").read_text()
RULE = "*" * 44
BARE = "".join(line[45:] + "\n" for line in RIGHT.splitlines() if line.startswith("*"))
LEGEND = "".join(f"{at}. {name}\n" for at, name in enumerate(LAST_PLACES, 1))


def faults(report, skipped=()):
    whole = exercise_named("report", skipped)
    case = whole.kinds[0].cases[0]._replace(input=(SAMPLES / "deck.txt").read_text())
    return whole.judge(case, report)


def reworded(pattern, text=RIGHT):
    return re.sub(r"\*{44} (.*)", pattern, text)


def in_short(text):
    """Each hand on one line, as in Hand # 1 JS JC JH JD 7S."""
    return re.sub(r"\nCard number \d+ : (\w+) of (.)\w+", r" \1\2", text)


LAYOUTS = {
    "ours": RIGHT,
    "a banner": "Poker: from High card to Royal flush\n" + RIGHT,
    "a prompt": "Enter 52 numbers, and hope for a flush: " + RIGHT,
    "a legend": LEGEND + RIGHT,
    "a summary": RIGHT + "Best hand: Four of a kind\n",
    "a summary on two lines": RIGHT + "Best hand:\nFour of a kind\n",
    "a tally": RIGHT + "Totals\nPair: 1\nFlush: 2\n",
    "the best hand again": RIGHT + "Winner: Four of a kind\n" + "\n".join(RIGHT.split("\n")[1:6]),
    "bare": BARE,
    "bare, between a banner and a summary": f"Find a Flush\n{BARE}Best hand: Flush\n",
    "one line": BARE.upper().replace(" ", "_").replace("\n", ", "),
    "one line with dashes": BARE.replace("\n", " - "),
    "a sentence": reworded(r"You have: \1!"),
    "an explanation": reworded(r"\1 (three of a kind and a pair)"),
    "an explanation after a colon": reworded(r"Result: \1 - a pair, or a flush"),
    "a high card": reworded(r"\1, high card 9"),
    "a top card": reworded(r"\1 with the A of Spades"),
    "colour": reworded("\x1b[1m\\1\x1b[0m"),
    "words for each category": reworded(lambda found: f"{'Wow ' * len(found[1])}{found[1]}"),
    "unused cards": RIGHT + "Left: A of Hearts, 6 of Hearts\n",
    "category first": re.sub(r"((?:Card.*\n){5})(\*.*\n)", r"\2\1", RIGHT),
    "short cards": in_short(RIGHT),
    "symbols": in_short(RIGHT).replace("S ", "♠ "),
    "names": RIGHT.replace(": J of", ": Jack of").replace(": A of", ": ace of"),
    "listed twice": re.sub(r"((?:Card.*\n){5})", r"\1Sorted\n\1", RIGHT),
    "numbers after cards": re.sub(r"Card number (\d+) : (.*)", r"\2 (\1)", RIGHT),
    "a row of numbers": re.sub(
        r"(?:Card.*\n){5}",
        lambda hand: " ".join(re.findall(r"(\d+) :", hand[0])) + re.sub("Card.*: ", "\n", hand[0]),
        RIGHT,
    ),
    "prose about the hands": RIGHT + "Only 2 of them are good\n",
    "places for numbers": re.sub(r"Card number \d+", "Card 1", RIGHT),
}


def lacking(layout):
    """The kinds about cards that a layout cannot pass."""
    if layout.startswith(("bare", "one line")):
        return ["suit-names", "rank-names", "card-numbers"]
    return ["card-numbers"] if layout in ("short cards", "symbols", "places for numbers") else []


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_right_report_passes_in_any_layout(layout):
    assert faults(LAYOUTS[layout], lacking(layout)) == []
    assert {fault.symptom for fault in faults(LAYOUTS[layout])} == set(lacking(layout))


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_wrong_category_is_found_in_any_layout(layout):
    report = LAYOUTS[layout]
    start = len(LEGEND) if layout == "a legend" else 0
    wrong = report[:start] + re.sub("(?i)full.house", "Flush", report[start:], count=1)
    (fault,) = faults(wrong, lacking(layout))
    assert "Flush" in fault.got
    assert fault.case.expected == "hand 5: Full house" or layout == "one line with dashes"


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
    assert "Full house, Three of a kind and Pair; is there an if" in fault.problem


@pytest.mark.parametrize("hand", [0, 9])
def test_a_second_category_at_either_end_is_no_banner_or_summary(hand):
    lines = RIGHT.splitlines()
    lines[7 * hand + 6] += "\nPair"
    (fault,) = faults("\n".join(lines))
    assert (fault.case.expected.split()[1], fault.got[-5:]) == (f"{hand + 1}:", "\nPair")


@pytest.mark.parametrize(
    "report", [BARE + "Pair\n", RIGHT + f"Hand # 11\nCard number 13 : A of Hearts\n{RULE} Pair"]
)
def test_lines_in_doubt_are_quoted(report):
    (fault,) = faults(report)
    assert "it printed 11 hands" in fault.problem
    assert (fault.got.count("\n"), fault.got[-4:]) == (10, "Pair")


@pytest.mark.parametrize(
    ("right", "wrong", "problem"),
    [
        ("7 of Spades", "7 of Clubs", "the suit is"),
        ("7 of Spades", "8 of Spades", "lacks 7 of Spades"),
        ("J of Spades", "11 of Spades", "lacks J of Spades"),
        ("7 of Spades", "7 of null", "the suit is"),
        ("Card number 6 : 7 of Spades\n", "", "4 cards"),
        ("7 of Spades\n", "7 of Spades\n7 of Spades\n", "6 cards"),
        ("number 6 :", "number 7 :", "it lacks 6"),
        ("number 6 :", "number -6 :", "it lacks 6"),
    ],
)
def test_cards_are_judged_hand_by_hand(right, wrong, problem):
    (fault,) = faults(RIGHT.replace(right, wrong))
    assert fault.case.expected.startswith("hand 1:")
    assert problem in fault.problem


def test_only_the_unused_cards_may_follow():
    (fault,) = faults(RIGHT + "Left: A of Hearts, 7 of Hearts\n")
    assert fault.got == "Left: A of Hearts, 7 of Hearts"


def test_a_report_of_nine_hands_is_told_so():
    assert "printed 9 hands" in faults(RIGHT.partition("Hand # 10")[0])[0].problem


def test_a_word_that_is_no_category_is_quoted_with_its_hand():
    (fault,) = faults(RIGHT.replace("Full house", "Fool house"))
    assert (f"{RULE} Fool house" in fault.got, fault.case.expected) == (True, "hand 5: Full house")


def test_numbers_that_were_sorted_apart_from_their_cards_are_wrong():
    swapped = RIGHT.replace("number 10 :", "number X :").replace("number 6 :", "number 10 :")
    (fault,) = faults(swapped.replace("number X :", "number 6 :"))
    assert fault.symptom == "card-numbers"


def test_a_report_with_no_cards_fails_only_the_kinds_about_cards():
    program = InProcess("report", edit=lambda _, lines: [x for x in lines if x[:4] != "Card"])
    verdicts = verdicts_of(exercise_named("report"), program)
    assert {one.kind.name: one.status for one in verdicts if one.status != "ok"} == dict.fromkeys(
        ["suit-names", "rank-names", "card-numbers"], "failed"
    )


def test_the_exercises_own_samples_are_among_the_cases():
    samples = {
        "normalize": {"6s/3d/KC/13S/Ad", "hello"},
        "report": {(SAMPLES / "deck.txt").read_text().strip()},
        "three-card": {"34 2 50"},
    }
    for name, inputs in samples.items():
        assert inputs <= {case.input for kind in exercise_named(name).kinds for case in kind.cases}
