"""Layouts of a report. Each is a function of the text that `poker report` prints."""

import re

from tests.support import LAST_PLACES, SAMPLES

DECK = (SAMPLES / "deck.txt").read_text()
RIGHT = (SAMPLES / "deck.report.txt").read_text()
RULE = "*" * 44
LEGEND = "".join(f"{at}. {name}\n" for at, name in enumerate(LAST_PLACES, 1))
CARD_LINES = r"((?:Card.*\n)+)"


def above(banner):
    return lambda text: banner + text


def below(summary):
    return lambda text: text + summary


def replacing(pattern, new):
    return lambda text: re.sub(pattern, new, text)


def reworded(new):
    return replacing(r"\*{44} (.*)", new)


def bare(text):
    return "".join(line[45:] + "\n" for line in text.splitlines() if line.startswith("*"))


def with_row_of_numbers(hand):
    return " ".join(re.findall(r"(\d+) :", hand[0])) + re.sub("Card.*: ", "\n", hand[0])


def with_table(text):
    return re.sub(r"\*.*\n", "", text) + re.sub("(?m)^(?=.)", "Result: ", bare(text))


def with_second_hand_again(text):
    return f"{text}Runner-up: Straight\n{re.findall(CARD_LINES, text)[1]}"


def with_whole_deck(text):
    cards = "".join(re.findall(CARD_LINES, RIGHT))
    unused = "Card number 13 : A of Hearts\nCard number 18 : 6 of Hearts\n"
    return cards + unused + re.sub("Hand # .*", "", text)


in_short = replacing(r"\nCard number \d+ : (\w+) of (.)\w+", r" \1\2")
category_first = replacing(rf"{CARD_LINES}(\*.*\n)", r"\2\1")
numbers_after_cards = replacing(r"Card number (\d+) : (.*)", r"\2 (\1)")
one_hand_a_line = replacing(r"\n(?!Hand #|$)", ", ")
without_headings = replacing(r"Hand # \d+\n", "")
with_unused = below("Left: A of Hearts, 6 of Hearts\n")

BARE = bare(RIGHT)
LAYOUTS = {
    "ours": lambda text: text,
    "a banner": above("Poker: from High card to Royal flush\n"),
    "a prompt": above("Enter 52 numbers, and hope for a flush: "),
    "a legend": above(LEGEND),
    "a card in a banner": above("0 is the A of Spades\n"),
    "the whole deck first": with_whole_deck,
    "a summary": below("Best hand: Four of a kind\n"),
    "a summary on two lines": below("Best hand:\nFour of a kind\n"),
    "a tally": below("Totals\nPair: 1\nFlush: 2\n"),
    "a hand again": with_second_hand_again,
    "bare": bare,
    "bare, between a banner and a summary": lambda text: f"Find a Flush\n{bare(text)}Best: Quads\n",
    "one line": lambda text: bare(text).upper().replace(" ", "_").replace("\n", ", "),
    "one line with dashes": lambda text: bare(text).replace("\n", " - "),
    "no line ends": lambda text: text.replace("\n", " "),
    "a sentence": reworded(r"You have: \1!"),
    "an explanation": reworded(r"\1 (three of a kind and a pair)"),
    "an explanation after a colon": reworded(r"Result: \1 - a pair, or a flush"),
    "a high card": reworded(r"\1, high card 9"),
    "a high card on the next line": reworded(r"Type: \1\nHighest card: A of Clubs"),
    "a high card on the line above": reworded(r"High card: 9\n\1"),
    "two names for a high card": replacing("High Card", "No pair, high card"),
    "a top card": reworded(r"\1 with the A of Spades"),
    "colour": reworded("\x1b[1m\\1\x1b[0m"),
    "words for each category": reworded(lambda found: f"{'Wow ' * len(found[1])}{found[1]}"),
    "unused cards": with_unused,
    "category first": category_first,
    "category first, and unused cards": lambda text: with_unused(category_first(text)),
    "categories in a table": with_table,
    "no headings": without_headings,
    "one hand a line": one_hand_a_line,
    "one hand a line, numbers after cards": lambda text: one_hand_a_line(numbers_after_cards(text)),
    "short cards": in_short,
    "symbols": lambda text: in_short(text).replace("S ", "♠ "),
    "names": lambda text: text.replace(": J of", ": Jack of").replace(": A of", ": ace of"),
    "listed twice": replacing(CARD_LINES, r"\1Sorted\n\1"),
    "numbers after cards": numbers_after_cards,
    "a row of numbers": replacing(CARD_LINES, with_row_of_numbers),
    "prose about the hands": below("Only 2 of them are good\n"),
    "places for numbers": replacing(r"Card number \d+", "Card 1"),
}


def lacking(layout):
    """Return the kinds about cards that a layout cannot pass."""
    if layout.startswith(("bare", "one line")):
        return ["suit-names", "rank-names", "card-numbers"]
    return ["card-numbers"] if layout in ("short cards", "symbols", "places for numbers") else []


def scrambled(random, report):
    """Return a report in which some stretches of lines or words are lost, repeated or moved."""
    for _ in range(random.randint(1, 4)):
        joint = random.choice("\n\n ")
        pieces = report.split(joint)
        start, place = (random.randrange(len(pieces)) for _ in range(2))
        end = start + random.choice([1, 1, 2, 7, 30, 300])
        stretch = pieces[start:end]
        if random.random() < 0.7:
            del pieces[start:end]
        pieces[place:place] = random.choice([[], stretch, stretch[::-1], ["a pair, 2C"], ["\n"]])
        report = joint.join(pieces)
    return report
