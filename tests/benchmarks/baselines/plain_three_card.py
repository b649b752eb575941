"""A student's script: it splits each line, scores it and prints."""

import sys


def calculate(a, b, c):
    if not (0 < a < 53 and 0 < b < 53 and 0 < c < 53) or a in (b, c) or b == c:
        return 0
    low, middle, high = sorted(((a - 1) % 13, (b - 1) % 13, (c - 1) % 13))
    is_flush = (a - 1) // 13 == (b - 1) // 13 == (c - 1) // 13
    if middle == low + 1 and high == middle + 1:
        return 10 if is_flush else 7
    if low == high:
        return 8
    if is_flush:
        return 5
    return 3 if middle in (low, high) else 1


for line in sys.stdin:
    one, two, three = line.split()
    print(calculate(int(one), int(two), int(three)))
