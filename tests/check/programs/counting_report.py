"""A right solution that counts ranks and plays the ace high. It is there to be mutated."""

import sys

RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
SUITS = ["Spades", "Hearts", "Clubs", "Diamonds"]


def category(hand):
    counts = [0] * 15
    flush = True
    values = []
    for at in range(5):
        value = hand[at] % 13 + 1
        if value == 1:
            value = 14
        values.append(value)
        counts[value] += 1
        if hand[at] // 13 != hand[0] // 13:
            flush = False
    v = sorted(values)
    pairs = threes = fours = 0
    for value in range(2, 15):
        pairs += counts[value] == 2
        threes += counts[value] == 3
        fours += counts[value] == 4
    straight = True
    for at in range(4):
        if v[at + 1] - v[at] != 1:
            straight = False
    if v[0] == 2 and v[1] == 3 and v[2] == 4 and v[3] == 5 and v[4] == 14:
        straight = True
    if straight and flush:
        return "Royal flush" if v[0] == 10 else "Straight flush"
    if fours == 1:
        return "Four of a kind"
    if threes == 1 and pairs == 1:
        return "Full house"
    if flush:
        return "Flush"
    if straight:
        return "Straight"
    if threes == 1:
        return "Three of a kind"
    if pairs == 2:
        return "Two pair"
    return "Pair" if pairs == 1 else "High Card"


def main(arguments, stdin, print):
    deck = [int(word) for word in stdin.read().split()]
    for start in range(0, 50, 5):
        for number in deck[start : start + 5]:
            print(f"Card number {number} : {RANKS[number % 13]} of {SUITS[number // 13]}")
        print("*****", category(deck[start : start + 5]))


if __name__ == "__main__":
    main(sys.argv[1:], sys.stdin, print)
