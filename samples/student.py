"""A three-card solution with one mistake in it, for `poker check` to find."""

import sys


def calculate(cards):
    if min(cards) < 1 or max(cards) > 52:
        return 0
    low, middle, high = sorted((card - 1) % 13 for card in cards)
    flush = len({card // 13 for card in cards}) == 1
    if low + 1 == middle == high - 1:
        return 10 if flush else 7
    if low == high:
        return 8
    if flush:
        return 5
    return 3 if middle in (low, high) else 1


print(calculate([int(word) for word in sys.argv[1:]]))
