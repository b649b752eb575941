import json
import re
from unittest import mock

import pytest

from tests.support import SAMPLES, answer, poker, refusal, variables_set

DECK = SAMPLES / "deck.txt"
NUMBERS = DECK.read_text().strip()
REPORT = (SAMPLES / "deck.report.txt").read_bytes().decode()


@pytest.mark.parametrize("name", ["deck", "aces", "no-wrap"])
def test_samples(name):
    expected = (SAMPLES / f"{name}.report.txt").read_bytes().decode()
    assert answer("report", SAMPLES / f"{name}.txt", env={}) == expected


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16-le", "utf-16-be"])
def test_a_deck_from_windows(encoding):
    mark = "" if encoding == "utf-8-sig" else "\ufeff"
    text = mark + "Card\r\n" + NUMBERS.replace(" ", "\r\n")
    assert poker("report", stdin=text.encode(encoding)).stdout.decode() == REPORT


def test_the_form_of_a_submission():
    lines = answer("report", "--name", "Zoë [/x]", "--align", DECK).splitlines()
    assert lines[:3] == ["Submitted by : Zoë [/x]", f"enter your 52 number : {NUMBERS}", "Hand # 1"]
    assert lines[7] == "Card number  6 :  7 of Spades"
    assert [line.split() for line in lines[2:]] == [line.split() for line in REPORT.splitlines()]


def test_partial():
    hand = answer("report", "--partial", stdin="10 36 23 49 6")
    assert hand.splitlines() == REPORT.splitlines()[:7]


def test_json():
    report = json.loads(answer("report", "--json", DECK))
    assert (report["name"], report["unused"], report["winners"]) == (None, [13, 18], [7])
    assert report["hands"][6] == {
        "number": 7,
        "card_numbers": [44, 43, 45, 46, 47],
        "cards": ["6D", "5D", "7D", "8D", "9D"],
        "category": "Straight flush",
        "best": ["9D", "8D", "7D", "6D", "5D"],
        "description": "Five to Nine",
        "place": 6,
    }


def test_a_bad_deck_gives_its_position_and_no_output():
    message = refusal("report", stdin=f"Title\n{NUMBERS[:-2]}\n  10")
    assert message == (
        "poker: <stdin>:3:3: 10 is repeated (first at line 2, column 1); 18 is missing;"
        " line 1 was skipped as a title"
    )


def test_other_refusals():
    assert "control character" in refusal("report", "--name", "a\nb", DECK)
    assert "cannot be used together" in refusal("report", "--pretty", "--json", DECK)
    assert "deck is larger than the limit of 1 MiB" in refusal("report", stdin="x 1\n" * 300_000)


def pretty(*options, **env):
    return answer("report", "--pretty", DECK, *options, env={"PYTHONIOENCODING": "utf-8"} | env)


@pytest.mark.parametrize("width", [120, 80, 72, 71, 50, 40, 39, 30, 29, 24])
def test_pretty_fits_and_loses_nothing(width):
    with variables_set(COLUMNS=str(width)):
        text = answer("report", "--pretty", DECK)
    assert max(map(len, text.splitlines())) <= width
    assert width < 72 or len(text.splitlines()) <= 22
    assert sum(map(text.count, "♠♥♦♣")) == 52
    assert set(NUMBERS.split()) <= set(re.findall("[0-9]+", text))
    assert text.count("Winner") == 1


def test_pretty_colours_can_be_turned_off():
    forced = {"FORCE_COLOR": "1", "TERM": "xterm-256color"}
    assert "38;5;" in pretty(**forced)
    assert "38;5;" not in pretty(NO_COLOR="1", **forced)


@pytest.mark.parametrize("name", ["[/x] :smile:", "[bold]", "W" * 70])
def test_pretty_shows_a_name_whole_and_as_text(name):
    assert name in pretty("--name", name)


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_pretty_without_suit_symbols(encoding):
    run = poker("report", "--pretty", "--name", "李", DECK, env={"PYTHONIOENCODING": encoding})
    assert run.returncode == 0
    assert "[10S]" in run.stdout.decode("ascii")
    assert len(set(map(len, run.stdout.splitlines()))) == 1


def test_pretty_has_no_line_for_unused_cards_if_there_are_none():
    text = answer("report", "--pretty", "--partial", stdin="10 36 23 49 6")
    assert ("Four of a kind" in text, "Unused" in text) == (True, False)


def test_an_old_windows_console_is_drawn_on_by_rich_itself():
    with (
        mock.patch("rich.console.detect_legacy_windows", return_value=True),
        mock.patch("pokercli.cli.output.is_terminal", return_value=True),
        mock.patch("pokercli.cli.output.write") as write_bytes,
    ):
        text = answer("report", "--pretty", DECK)
    assert (sum(map(text.count, "♠♥♦♣")), write_bytes.called) == (52, False)


def test_a_report_is_of_one_file():
    deck = SAMPLES / "deck.txt"
    assert answer("report", "--file", deck) == (SAMPLES / "deck.report.txt").read_text()
    assert "2 files" in refusal("report", "--file", deck, "--file", deck)
