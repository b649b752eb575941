"""A right solution for Hold'em, which takes the seven cards directly."""

import sys


def straight_top(values):
    if 14 in values:
        values = [*values, 1]
    for top in range(14, 4, -1):
        if all(top - step in values for step in range(5)):
            return top
    return 0


def kickers(values, used, how_many):
    return [value for value in values if value not in used][:how_many]


def score(cards):
    values = sorted(["23456789TJQKA".index(card[0]) + 2 for card in cards], reverse=True)
    flush = []
    for suit in "CDHS":
        suited = ["23456789TJQKA".index(card[0]) + 2 for card in cards if card[1] == suit]
        if len(suited) >= 5:
            flush = sorted(suited, reverse=True)
    different = sorted(set(values), reverse=True)
    fours = [value for value in different if values.count(value) == 4]
    threes = [value for value in different if values.count(value) == 3]
    pairs = [value for value in different if values.count(value) == 2]
    if flush and straight_top(flush):
        return [8, straight_top(flush)]
    if fours:
        return [7, fours[0], *kickers(values, fours, 1)]
    if len(threes) == 2:
        return [6, threes[0], threes[1]]
    if threes and pairs:
        return [6, threes[0], pairs[0]]
    if flush:
        return [5, *flush[:5]]
    if straight_top(values):
        return [4, straight_top(values)]
    if threes:
        return [3, threes[0], *kickers(values, threes, 2)]
    if len(pairs) >= 2:
        return [2, pairs[0], pairs[1], *kickers(values, pairs[:2], 1)]
    if pairs:
        return [1, pairs[0], *kickers(values, pairs, 3)]
    return [0, *values[:5]]


def main(arguments, stdin, print):
    for line in stdin:
        cards = line.split()
        one, other = score(cards[:2] + cards[4:]), score(cards[2:4] + cards[4:])
        print("1" if one > other else "2" if one < other else "tie")


if __name__ == "__main__":
    main(sys.argv[1:], sys.stdin, print)
