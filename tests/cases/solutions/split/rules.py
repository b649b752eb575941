"""The score of three cards, for main.py."""


def score(*cards):
    if min(cards) < 1 or max(cards) > 52:
        return 0
    low, middle, high = sorted((card - 1) % 13 for card in cards)
    is_flush = len({(card - 1) // 13 for card in cards}) == 1
    if low + 1 == middle == high - 1:
        return 10 if is_flush else 7
    if low == high:
        return 8
    if is_flush:
        return 5
    return 3 if middle in (low, high) else 1
