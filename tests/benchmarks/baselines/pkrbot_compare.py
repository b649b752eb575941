"""A plain script over pkrbot: say which of two hands wins, on a board or of ten bare cards."""

import sys

from pkrbot import Card, evaluate

for line in sys.stdin:
    hands, _, board = line.partition("| board")
    shared = [Card(word) for word in board.split()]
    if "|" in hands:
        seats = map(str.split, hands.split("|"))
    else:
        words = hands.split()
        seats = words[:5], words[5:]
    one, other = [evaluate([Card(word) for word in seat] + shared) for seat in seats]
    print("Hand 1 wins" if one > other else "Hand 2 wins" if other > one else "Hands 1 and 2 tie")
