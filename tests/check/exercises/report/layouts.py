"""Layouts of a report. Each is a function of the text that `poker report` prints."""

import re

from tests.check.exercises.report.plain_count import FACES, SUITS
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


def without_answers(text):
    return re.sub(r"\*.*\n", "", text)


def only_answers(text):
    return "".join(re.findall(r"\*.*\n", text))


def with_unused_card_lines(text):
    unused = set(range(52)).difference(map(int, re.findall(r"(\d+) :", text)))
    cards = [f"Card number {n} : {FACES[n % 13]} of {SUITS[n // 13]}\n" for n in sorted(unused)]
    return text + "Unused:\n" + "".join(cards[:2])


def with_deck_printed_back(text, report):
    return " ".join(re.findall(r"(\d+) :", with_unused_card_lines(text))) + "\n" + report


def with_table(text):
    return without_answers(text) + re.sub("(?m)^(?=.)", "Result: ", bare(text))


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
# Those that have the exercise's own lines.
OWN_LAYOUTS = {
    "ours": lambda text: text,
    "a banner": above("Poker: from High card to Royal flush\n"),
    "a banner between stars": above(f"{RULE}\n*** Poker ***\n{RULE}\nRoyal flush\n"),
    "a prompt": above("Enter 52 numbers, and hope for a flush: "),
    "a prompt for each card": above("".join(f"Enter card number {n} (0-51): " for n in range(52))),
    "a legend": above(LEGEND),
    "a card in a banner": above("0 is the A of Spades\n"),
    "a card line in a banner": above("Like this: Card number 0 : A of Spades\n"),
    "a summary": below("Best hand: Four of a kind\n"),
    "a summary on two lines": below("Best hand:\nFour of a kind\n"),
    "a tally": below(f"{RULE}\nPair\n1\nFlush: 2\n"),
    "a hand again": with_second_hand_again,
    "all the hands, and then again with answers": lambda text: without_answers(text) + text,
    "no line ends": lambda text: text.replace("\n", " "),
    "no line ends or spaces": lambda text: re.sub(r"\s", "", text),
    "capitals": str.upper,
    "lower case": str.lower,
    "a sentence": reworded(r"***** You have: \1!"),
    "stars on both sides": reworded(r"*** \1 ***"),
    "an explanation": reworded(r"***** \1 (three of a kind and a pair)"),
    "a high card": reworded(r"***** \1, high card 9"),
    "a high card on the next line": reworded(r"***** \1\nHighest card: A of Clubs"),
    "the best so far": reworded(r"***** \1\nBest so far: Flush"),
    "a top card": reworded(r"***** \1 with the A of Spades"),
    "two names for a high card": replacing("High Card", "No pair, high card"),
    "one category below its stars": replacing(" High Card", "\nHigh Card"),
    "colour": reworded("***** \x1b[1m\\1\x1b[0m"),
    "unused cards": with_unused,
    "unused cards on card lines": with_unused_card_lines,
    "no headings": without_headings,
    "headings between stars": replacing(r"(Hand # \d+)", rf"{RULE}\n\1\n{RULE}"),
    "a heading before each answer": replacing(r"(Hand # \d+)(\n(?:.*\n){5})", r"\1\2\1 is\n"),
    "stars below each card": replacing(r"(Card number.*\n)", rf"\1{RULE}\n"),
    "one hand a line": one_hand_a_line,
    "names": lambda text: text.replace(": J of", ": Jack of").replace(": A of", ": ace of"),
    "the suit first": replacing(r": (\w+) of (\w+)", r"- \2, \1"),
    "labels": replacing(r": (\w+) of (\w+)", r"Suit: \2, rank: \1"),
    "a card in a sentence": replacing(r": (\w+) of", r"is a \1 of"),
    "sorted cards": replacing(CARD_LINES, lambda hand: "".join(sorted(hand[0].splitlines(True)))),
    "the last hand first": lambda text: "".join(reversed(re.findall("(?:.*\n){7}", text))),
    "prose about the hands": below("Only 2 of them are good\n"),
}
COUNTED_LAYOUTS = {
    "no stars": reworded(r"You have: \1!"),
    "categories below the stars": reworded(rf"{RULE}\n\1"),
    "an explanation, and no stars": reworded(r"\1 (three of a kind and a pair)"),
    "words for each category": reworded(lambda found: f"{'Wow ' * len(found[1])}{found[1]}"),
    "the category in the heading": replacing(rf"\n{CARD_LINES}\*+(.*)\n", r"\2\n\1"),
    "the category after a number": replacing(rf"Hand # (\d+)\n{CARD_LINES}\*+(.*)", r"\1\3\n\2"),
    "categories in a table": with_table,
    "categories in a table with stars": lambda text: without_answers(text) + only_answers(text),
    "numbers after cards": numbers_after_cards,
    "the unused cards too": lambda text: numbers_after_cards(with_unused_card_lines(text)),
    "one hand a line, numbers after cards": lambda text: one_hand_a_line(numbers_after_cards(text)),
    "short cards": in_short,
    "symbols": lambda text: in_short(text).replace("S ", "♠ "),
    "no numbers": replacing(r"Card number \d+ : ", ""),
    "a row of numbers": replacing(CARD_LINES, with_row_of_numbers),
    "bare": bare,
    "bare, below the deck": lambda text: with_deck_printed_back(text, bare(text)),
}
REFUSED_LAYOUTS = {
    "the whole deck first": with_whole_deck,
    "listed twice": replacing(CARD_LINES, r"\1Sorted\n\1"),
    "category first": category_first,
    "category first, and no headings": lambda text: without_headings(category_first(text)),
    "a banner with stars and a category": above("*** Find a Flush ***\n"),
    "a summary with stars and a category": below("*** Best hand: Flush ***\n"),
    "a summary that alone has stars": lambda text: reworded(r"\1")(text) + "*** Best: Flush\n",
    "an explanation after a dash": reworded(r"***** \1 - not a pair, or a flush"),
    "no stars, and a high card": reworded(r"Type: \1\nHighest card: K"),
    "no stars, and a legend": lambda text: LEGEND + reworded(r"\1")(text),
    "a legend, and no answers": lambda text: LEGEND + without_answers(text),
    "two cards in a banner": lambda text: "From AS to KD\n" + in_short(text),
    "bare, between a banner and a summary": lambda text: f"Find a Flush\n{bare(text)}Best: Quads\n",
    "one line": lambda text: bare(text).replace("\n", ", "),
    "the suit first, with no number": replacing(r"Card number \d+ : (\w+) of (.)\w+", r"\2\1"),
    "only numbers": replacing(" : .*", ""),
}
READ_LAYOUTS = OWN_LAYOUTS | COUNTED_LAYOUTS
LAYOUTS = READ_LAYOUTS | REFUSED_LAYOUTS


def lacking(layout):
    """Return the kinds that a layout cannot pass."""
    if layout.startswith("bare"):
        return ["suit-names", "rank-names", "card-numbers"]
    if layout in ("short cards", "symbols", "no numbers", "a row of numbers"):
        return ["card-numbers"]
    return ["ten-hands"] if layout == "the last hand first" else []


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
