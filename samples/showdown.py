"""Says which of two five-card hands wins. It has one mistake, which `poker check compare` finds."""

import sys


def score(hand):
    ranks = sorted(("23456789TJQKA".index(card[0]) + 2 for card in hand), reverse=True)
    if ranks == [14, 5, 4, 3, 2]:
        ranks = [5, 4, 3, 2, 1]
    groups = sorted(map(ranks.count, set(ranks)), reverse=True)
    flush = len({card[1] for card in hand}) == 1
    straight = len(groups) == 5 and ranks[0] - ranks[4] == 4
    categories = [
        straight and flush,
        groups == [4, 1],
        groups == [3, 2],
        flush,
        straight,
        groups == [3, 1, 1],
        groups == [2, 2, 1],
        groups == [2, 1, 1, 1],
    ]
    repeated = [rank for rank in ranks if ranks.count(rank) > 1]
    return categories, repeated, ranks


for line in sys.stdin:
    cards = line.split()
    one, other = score(cards[:5]), score(cards[5:])
    print("1" if one > other else "2" if other > one else "tie")
