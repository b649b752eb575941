import pytest

from pokercli import PokerError
from pokercli.exercises.deck import DeckReader
from tests.support import SAMPLES

WORDS = (SAMPLES / "deck.txt").read_text().split()
DECK = list(map(int, WORDS))
LINE = " ".join(WORDS)


def read(text, partial=False):
    reader = DeckReader(partial=partial)
    for line in text.split("\n"):
        reader.add_line(line)
    return reader.finish()


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(WORDS),
        " ;\t".join(WORDS) + ",",
        "\u00a0".join(WORDS),
        str(DECK),
        str(WORDS),
        "{" + ",".join(f'"{word}"' for word in WORDS) + "}",
        " ".join(f"{number:02}" for number in DECK),
        " ".join(f"{number}.0" for number in DECK),
        "\n".join(f"{number:.18e}" for number in DECK),
        f"\n# shuffled 3 times\n{LINE}  # 52 cards\n\n",
        f"Deck 1: {LINE}",
        f"deck {LINE}",
        f"int[] deck = {{{LINE}}};",
        f"deck = np.array({DECK})",
        f'{{"deck": {DECK}}}',
        "Deck: " + LINE.replace(" 49 ", " 49\n"),
        f"Date: 5 January 2026\nDeck: {LINE}",
        f"\udcc9lise, 3 4\n{LINE}",
        f"Deck 7, week 2\n{LINE}",
        '"card 1","card 2"\n' + LINE,
        f"Submitted by : Ada\nenter your 52 number : {LINE}",
    ],
)
def test_a_deck_is_read_however_it_was_saved(text):
    assert read(text) == DECK


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "found 0 numbers, but a deck has 52"),
        (" ".join(WORDS[:-1]), "found 51 numbers, but a deck has 52; 18 is missing"),
        (LINE + " 7", r"7 is repeated .* found 53 numbers"),
        (LINE[:-2] + "36", r"36 is repeated \(first at line 1, column 4\); 18 is missing"),
        (LINE.replace("23 49 6", "23496"), r"23496 is out of range.*space missing"),
        (" ".join(map(str, range(100, 126))), "100, 101, .* 124 and 125 are out of range"),
        ("99 " * 100, "99 and 74 more are out of range"),
        (LINE.replace("10", "-1"), "-1 is out of range"),
        (LINE.replace("10", "9" * 5000), "out of range"),
        (LINE.replace("36", "ten"), '"ten" is not a whole number'),
        (LINE.replace("36", "3.6"), '"3.6" is not a whole number'),
        (LINE.replace("36", "٣٦"), "is not a whole number"),
        (LINE + "\nthe end", '"the" is not a whole number'),
        (" ".join(str(number + 1) for number in DECK), "numbered 1 to 52"),
        ("Seed: 10\n" + LINE[3:], "found 51 numbers.*line 1 was skipped as a title"),
        (f"Deck A: {LINE}\nDeck B: {LINE}", "found 104 numbers"),
        ("Deck: " + LINE.replace("36", "3b"), '"3b" is not a whole number'),
        (LINE.replace(" ", "\udca0"), "not UTF-8"),
    ],
    ids=range(18),
)
def test_a_bad_deck_says_what_is_wrong(text, message):
    with pytest.raises(PokerError, match=message):
        read(text)


def test_a_partial_deck_is_whole_hands():
    assert read("Hand 1: 1 2 3 4 5", partial=True) == [1, 2, 3, 4, 5]
    assert read("# two\nenter your 52 number : " + " ".join(WORDS[:10]), partial=True) == DECK[:10]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1 2 3 4", "found 4 numbers"),
        ("", "found 0 numbers"),
        ("1 2 3 4 5\n#N/A 6 7 8 9", "not a whole number"),
        ("1 2 3 4 1", "1 is repeated"),
        ("1 2 3 4 52", "52 is out of range"),
        ("hand 0 6 7 8 9\n1 2 3 4 5", "put # before a title"),
    ],
)
def test_a_bad_partial_deck(text, message):
    with pytest.raises(PokerError, match=message):
        read(text, partial=True)


def test_an_error_names_every_title_that_was_skipped():
    with pytest.raises(PokerError, match="lines 1 and 2 were skipped as titles"):
        read("Ada\nMy deck\n1 2 3")


def test_a_huge_file_is_not_read_to_its_end():
    with pytest.raises(PokerError, match="found at least 10,000 numbers"):
        read("1\n" * 20_000)


def test_the_count_so_far_leaves_out_titles():
    reader = DeckReader(partial=False)
    for line in ("Week 3", "10 36", "23  # 49"):
        reader.add_line(line)
    assert reader.count == 3


def test_no_start_of_a_good_deck_is_refused_early():
    reader = DeckReader(partial=False)
    for line in ("Date: 5 5 2026", "", *WORDS):
        reader.add_line(line)
        reader.check_so_far()
    assert reader.finish() == DECK
