"""A plain script over pkrbot: say which of two hands wins. A line may end with a board."""

import sys

from pkrbot import Card, evaluate

for line in sys.stdin:
    hands, _, board = line.partition("| board")
    shared = [Card(word) for word in board.split()]
    one, other = [
        evaluate([Card(word) for word in hand.split()] + shared) for hand in hands.split("|")
    ]
    print("Hand 1 wins" if one > other else "Hand 2 wins" if other > one else "Hands 1 and 2 tie")
