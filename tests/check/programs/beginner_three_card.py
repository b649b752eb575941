"""A right solution with no loop, list or helper, so that each card has code of its own."""

import sys


def calculate(a, b, c):
    if a < 1 or a > 52 or b < 1 or b > 52 or c < 1 or c > 52:
        return 0
    suit_a = 0 if a <= 13 else 1 if a <= 26 else 2 if a <= 39 else 3
    suit_b = 0 if b <= 13 else 1 if b <= 26 else 2 if b <= 39 else 3
    suit_c = 0 if c <= 13 else 1 if c <= 26 else 2 if c <= 39 else 3
    x = a - 13 * suit_a
    y = b - 13 * suit_b
    z = c - 13 * suit_c
    if x > y:
        x, y = y, x
    if y > z:
        y, z = z, y
    if x > y:
        x, y = y, x
    flush = suit_a == suit_b and suit_b == suit_c
    straight = y == x + 1 and z == y + 1
    if flush and straight:
        return 10
    if x == y and y == z:
        return 8
    if straight:
        return 7
    if flush:
        return 5
    if x == y or y == z:
        return 3
    return 1


def main(arguments, stdin, print):
    for words in [arguments] if arguments else map(str.split, stdin):
        print(calculate(*map(int, words)))


if __name__ == "__main__":
    main(sys.argv[1:], sys.stdin, print)
