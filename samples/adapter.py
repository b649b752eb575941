"""Lets `poker check compare` try the library phevaluator, with or without `--game holdem`."""

import sys

from phevaluator import evaluate_cards

for line in sys.stdin:
    cards = [word.capitalize() for word in line.split()]
    size = 5 if len(cards) == 10 else 2
    board = cards[2 * size :]
    one = evaluate_cards(*cards[:size], *board)
    other = evaluate_cards(*cards[size : 2 * size], *board)
    print("1" if one < other else "2" if other < one else "tie")  # Here lower is better.
