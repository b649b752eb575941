"""A right solution, written as a student would. The tests put faults into its text."""

import sys

RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
SUITS = ["Spades", "Hearts", "Clubs", "Diamonds"]


def category(hand):
    r = sorted(number % 13 for number in hand)
    suits = [number // 13 for number in hand]
    flush = len(set(suits)) == 1
    broadway = r == [0, 9, 10, 11, 12]
    straight = (len(set(r)) == 5 and r[4] - r[0] == 4) or broadway
    pairs = sum(r[at] == r[at + 1] for at in range(4))
    if flush and broadway:
        return "Royal flush"
    if flush and straight:
        return "Straight flush"
    if r[0] == r[3] or r[1] == r[4]:
        return "Four of a kind"
    if (r[0] == r[2] and r[3] == r[4]) or (r[0] == r[1] and r[2] == r[4]):
        return "Full house"
    if flush:
        return "Flush"
    if straight:
        return "Straight"
    if r[0] == r[2] or r[1] == r[3] or r[2] == r[4]:
        return "Three of a kind"
    return ["High Card", "Pair", "Two pair", "Two pair"][pairs]


def main(arguments, stdin, print):
    deck = [int(word) for word in stdin.read().split()]
    for start in range(0, 50, 5):
        hand = deck[start : start + 5]
        print(f"Hand # {start // 5 + 1}")
        for number in hand:
            print(f"Card number {number} : {RANKS[number % 13]} of {SUITS[number // 13]}")
        print("*" * 44, category(hand))


if __name__ == "__main__":
    main(sys.argv[1:], sys.stdin, print)
