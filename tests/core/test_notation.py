import unicodedata
from random import Random

import pytest

from pokercli import Card, PokerError, Rank, Suit, parse_cards
from pokercli.core.notation import distinct, mentions_in
from tests.support import CARDS, cases, mutated, poker


def spelled(text):
    return [str(card) for card in parse_cards(text)]


@pytest.mark.parametrize("case", cases("notation"), ids=lambda case: case["text"])
def test_cases(case):
    if case["cards"] is None:
        with pytest.raises(PokerError):
            parse_cards(case["text"])
    else:
        assert spelled(case["text"]) == case["cards"]


def test_every_unicode_card_is_what_its_name_says():
    read = set()
    for picture in map(chr, range(0x1F0A0, 0x1F100)):
        name = unicodedata.name(picture, "").removeprefix("PLAYING CARD ")
        if " OF " in name and "KNIGHT" not in name:
            assert parse_cards(picture) == parse_cards(picture + "\ufe0f") == parse_cards(name)
            read.update(parse_cards(picture))
        else:
            with pytest.raises(PokerError, match="not one of the 52"):
                parse_cards(picture)
    assert len(read) == 52


@pytest.mark.parametrize(
    "text",
    ["AS10h", "sAh10", "1s\u00a0Th", "“As”—“10♥️”", "ace-of-spades/T of heart", "{A♤}(♡T)", "🂡10h"],
)
def test_more_spellings(text):
    assert spelled(text) == ["AS", "10H"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("As 0H", 'column 4: "0H" is not a card'),
        ("As 12", 'column 4: "12" is a bare number'),
        ("AhKx", 'column 3: "AhKx" is not a card or a run of cards: "Kx" is left over'),
        ("cats", 'column 3: "cats" is not a card'),
        ("S13", 'column 1: "S13" is not a card'),
        ("9ſ", 'column 1: "9ſ" is not a card'),
        ("\u212aing of hearts", "column 1: "),
        ("ace of cups", 'column 1: "ace of cups" is not a card'),
        ("A♠ ace of spades", "column 4: ace of spades is the same card as A♠ (column 1)"),
        ("As \x1b[2J", 'column 4: "\\x1b" is not a card'),
        ("x" * 1000, 'column 1: "' + "x" * 40 + '..." is not a card'),
    ],
)
def test_a_refusal_names_the_text_and_its_position(text, message):
    with pytest.raises(PokerError) as refused:
        parse_cards(text)
    assert str(refused.value).startswith(message)


def test_the_shortcut_for_plain_words_agrees_with_the_scanner():
    def outcome(parse, text):
        try:
            return parse(text)
        except PokerError as error:
            return str(error)

    random = Random(1)
    for _ in range(5000):
        text = mutated(random, " ".join(random.choices(CARDS, k=5)), " \t\x1c\u00a0,10sA♠")
        scanned = outcome(lambda text: distinct(mentions_in(text)), text)
        assert outcome(parse_cards, text) == scanned


@pytest.mark.parametrize("text", ["nine hearts", "9-hearts", "nine,hearts", '"9";"Heart"'])
def test_a_suit_in_words_needs_no_of(text):
    assert parse_cards(f"As {text} ten spades") == parse_cards("As 9h Ts")


def test_a_list_may_mix_cards_and_text():
    assert spelled(["As", Card(Rank.TEN, Suit.HEARTS), "2c 3d"]) == ["AS", "10H", "2C", "3D"]
    assert spelled([]) == []


@pytest.mark.parametrize(
    ("cards", "message"),
    [(["As", "1s"], "item 2: AS is repeated"), ([7], "item 1: expected a card"), (7, "not int")],
)
def test_a_bad_list_is_refused(cards, message):
    with pytest.raises(PokerError, match=message):
        parse_cards(cards)


@pytest.mark.parametrize(
    ("arguments", "name"),
    [
        (["rank", "As Ks Qs Js 4\u0441"], "CYRILLIC SMALL LETTER ES"),
        (["rank", "AsKsQsJs\u039ah"], "GREEK CAPITAL LETTER KAPPA"),
        (["rank", "\u0430ce of clubs"], "CYRILLIC SMALL LETTER A"),
        (["three-card", "1 2 \uff13"], "FULLWIDTH DIGIT THREE"),
        (["normalize", "--explain"], "CYRILLIC CAPITAL LETTER EN"),
    ],
)
def test_a_character_that_only_looks_like_ours_is_named(arguments, name):
    assert name in poker(*arguments, stdin="2c 3c 4c 5c 6\u041d").stderr.decode()
