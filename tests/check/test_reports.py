"""Reports in many layouts, right and wrong."""

import re

import pytest

from pokercli.check.exercises import exercise_named
from pokercli.check.output import findings_json, findings_text
from pokercli.check.verdicts import Findings
from tests.check.in_process import InProcess, verdicts_of
from tests.support import LAST_PLACES, SAMPLES

RIGHT = (SAMPLES / "deck.report.txt").read_text()
RULE = "*" * 44
BARE = "".join(line[45:] + "\n" for line in RIGHT.splitlines() if line.startswith("*"))
LEGEND = "".join(f"{at}. {name}\n" for at, name in enumerate(LAST_PLACES, 1))


def faults(report):
    whole = exercise_named("report")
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
    "places for numbers": re.sub(r"Card number \d+", "Card 1", RIGHT),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_right_report_passes_in_any_layout(layout):
    assert faults(LAYOUTS[layout]) == []


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_wrong_category_is_found_in_any_layout(layout):
    report = LAYOUTS[layout]
    start = len(LEGEND) if layout == "a legend" else 0
    wrong = report[:start] + re.sub("(?i)full.house", "Flush", report[start:], count=1)
    (fault,) = faults(wrong)
    assert fault.got.endswith(": Flush") or layout == "one line with dashes"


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
    assert fault.got.endswith(": Full house, Three of a kind, Pair")


@pytest.mark.parametrize("hand", [0, 9])
def test_a_second_category_at_either_end_is_no_banner_or_summary(hand):
    lines = RIGHT.splitlines()
    lines[7 * hand + 6] += "\nPair"
    (fault,) = faults("\n".join(lines))
    assert re.fullmatch(f"hand {hand + 1}: .*, Pair", fault.got)


@pytest.mark.parametrize(
    "report", [BARE + "Pair\n", RIGHT + f"Hand # 11\nCard number 13 : A of Hearts\n{RULE} Pair"]
)
def test_lines_in_doubt_are_quoted(report):
    (fault,) = faults(report)
    assert "cannot be told" in fault.problem
    assert (fault.got.count("\n"), fault.got[-4:]) == (10, "Pair")


@pytest.mark.parametrize(
    ("right", "wrong", "problem"),
    [
        ("7 of Spades", "7 of Clubs", "the suit is"),
        ("7 of Spades", "8 of Spades", "lacks 7 of Spades"),
        ("J of Spades", "11 of Spades", "lacks J of Spades"),
        ("7 of Spades", "7 of null", "4 cards"),
        ("Card number 6 : 7 of Spades\n", "", "4 cards"),
        ("7 of Spades\n", "7 of Spades\n7 of Spades\n", "6 cards"),
        ("number 6 :", "number 7 :", "the one that was read"),
        ("number 6 :", "number -6 :", "the one that was read"),
    ],
)
def test_cards_are_judged_hand_by_hand(right, wrong, problem):
    (fault,) = faults(RIGHT.replace(right, wrong))
    assert fault.got.startswith("hand 1:")
    assert problem in fault.problem


def test_only_the_unused_cards_may_follow():
    (fault,) = faults(RIGHT + "Left: A of Hearts, 7 of Hearts\n")
    assert fault.got == "after the hands: 7 of Hearts"


def test_a_report_of_nine_hands_is_told_so():
    assert "named 9 hands" in faults(RIGHT.partition("Hand # 10")[0])[0].problem


def test_a_report_with_no_cards_passes_but_not_for_its_cards():
    program = InProcess("report", edit=lambda _, lines: [x for x in lines if x[:4] != "Card"])
    marks = verdicts_of(exercise_named("report"), program)
    assert [one.kind.name for one in marks if one.status != "ok"] == ["suit-names", "rank-names"]
    assert findings_json("report", Findings(marks))["passed"]
    last = "19 of 21 kinds passed, and 2 were not judged, as the report names no cards."
    assert findings_text(Findings(marks))[-1] == last
