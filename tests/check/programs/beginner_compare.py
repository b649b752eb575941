"""A right solution for five cards against five, which looks at positions in the sorted hand."""

import sys


def value(card):
    if card[0] in "TJQKA":
        return 10 + "TJQKA".index(card[0])
    return int(card[0])


def score(hand):
    a, b, c, d, e = sorted([value(card) for card in hand], reverse=True)
    suits = [card[1] for card in hand]
    flush = suits[0] == suits[1] and suits[1] == suits[2] and suits[2] == suits[3] == suits[4]
    straight = a == b + 1 and b == c + 1 and c == d + 1 and d == e + 1
    top = a
    if a == 14 and b == 5 and c == 4 and d == 3 and e == 2:
        straight = True
        top = 5
    if straight and flush:
        return [8, top]
    if a == d or b == e:
        return [7, c]
    if (a == c and d == e) or (a == b and c == e):
        return [6, c]
    if flush:
        return [5, a, b, c, d, e]
    if straight:
        return [4, top]
    if a == c or b == d or c == e:
        return [3, c]
    if a == b and c == d:
        return [2, a, c, e]
    if a == b and d == e:
        return [2, a, d, c]
    if b == c and d == e:
        return [2, b, d, a]
    if a == b:
        return [1, a, c, d, e]
    if b == c:
        return [1, b, a, d, e]
    if c == d:
        return [1, c, a, b, e]
    if d == e:
        return [1, d, a, b, c]
    return [0, a, b, c, d, e]


def main(arguments, stdin, print):
    for line in stdin:
        cards = line.split()
        black, white = score(cards[:5]), score(cards[5:])
        if black > white:
            print("Black wins.")
        elif black < white:
            print("White wins.")
        else:
            print("Tie.")


if __name__ == "__main__":
    main(sys.argv[1:], sys.stdin, print)
