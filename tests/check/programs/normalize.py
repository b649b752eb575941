"""A right solution, written as a student would. The tests put faults into its text."""

import sys

RANKS = {str(number): number for number in range(2, 14)}
RANKS |= {"1": 14, "A": 14, "T": 10, "J": 11, "Q": 12, "K": 13}
NAMES = {11: "J", 12: "Q", 13: "K", 14: "A"}
SUITS = ["C", "D", "H", "S"]


def card(word):
    word = word.upper()
    rank, suit = word[:-1], word[-1:]
    if rank not in RANKS or suit not in SUITS:
        return None
    return RANKS[rank], suit


def answer(line):
    separators = [mark for mark in "-/ " if mark in line]
    if len(separators) != 1:
        return "Invalid: " + line
    words = line.split(separators[0])
    cards = [card(word) for word in words]
    if len(cards) != 5 or None in cards or len(set(cards)) < len(cards):
        return "Invalid: " + line
    return " ".join(f"{NAMES.get(rank, rank)}{suit}" for rank, suit in sorted(cards))


def main(arguments, stdin, print):
    for line in stdin:
        line = line.rstrip("\n")
        print(answer(line))


if __name__ == "__main__":
    main(sys.argv[1:], sys.stdin, print)
