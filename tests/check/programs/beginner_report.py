"""A right solution that spells out every comparison. It is there to be mutated."""

import sys


def is_flush(s):
    return s[0] == s[1] and s[1] == s[2] and s[2] == s[3] and s[3] == s[4]


def is_broadway(r):
    return r[0] == 0 and r[1] == 9 and r[2] == 10 and r[3] == 11 and r[4] == 12


def is_run(r):
    return r[1] == r[0] + 1 and r[2] == r[1] + 1 and r[3] == r[2] + 1 and r[4] == r[3] + 1


def category(hand):
    r = [number % 13 for number in hand]
    s = [number // 13 for number in hand]
    for _ in range(4):
        for j in range(4):
            if r[j] > r[j + 1]:
                r[j], r[j + 1] = r[j + 1], r[j]
    if is_flush(s) and r[0] == 0 and r[1] == 9 and r[4] == 12:
        return "Royal flush"
    if is_flush(s) and is_run(r):
        return "Straight flush"
    if r[0] == r[3] or r[1] == r[4]:
        return "Four of a kind"
    if r[0] == r[1] and r[3] == r[4] and (r[2] == r[1] or r[2] == r[3]):
        return "Full house"
    if is_flush(s):
        return "Flush"
    if is_run(r) or is_broadway(r):
        return "Straight"
    if r[0] == r[2] or r[1] == r[3] or r[2] == r[4]:
        return "Three of a kind"
    if (r[0] == r[1] and (r[2] == r[3] or r[3] == r[4])) or (r[1] == r[2] and r[3] == r[4]):
        return "Two pair"
    if r[0] == r[1] or r[1] == r[2] or r[2] == r[3] or r[3] == r[4]:
        return "Pair"
    return "High Card"


def name(number):
    rank = number % 13
    if rank == 0:
        text = "A"
    elif rank < 10:
        text = str(rank + 1)
    else:
        text = "JQK"[rank - 10]
    if number < 13:
        return text + " of Spades"
    if number < 26:
        return text + " of Hearts"
    if number < 39:
        return text + " of Clubs"
    return text + " of Diamonds"


def main(arguments, stdin, print):
    deck = [int(word) for word in stdin.read().split()]
    for count in range(10):
        hand = [deck[count * 5 + at] for at in range(5)]
        for at in range(5):
            print("Card number", hand[at], ":", name(hand[at]))
        print("*****", category(hand))


if __name__ == "__main__":
    main(sys.argv[1:], sys.stdin, print)
