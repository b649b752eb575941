"""A right solution, written as a student would. The tests put faults into its text."""

import sys


def calculate(*cards):
    if any(card < 1 or card > 52 for card in cards):
        return 0
    a, b, c = sorted((card - 1) % 13 for card in cards)
    suits = [(card - 1) // 13 for card in cards]
    flush = suits[0] == suits[1] == suits[2]
    straight = b == a + 1 and c == b + 1
    if flush and straight:
        return 10
    if a == b == c:
        return 8
    if straight:
        return 7
    if flush:
        return 5
    return 3 if a == b or b == c else 1


def main(arguments, stdin, print):
    for words in [arguments] if arguments else map(str.split, stdin):
        print(calculate(*map(int, words)))


if __name__ == "__main__":
    main(sys.argv[1:], sys.stdin, print)
