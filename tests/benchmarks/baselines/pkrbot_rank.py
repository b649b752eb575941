"""A plain script over pkrbot: build the cards from text and print the category."""

import sys

from pkrbot import Card, evaluate, handtype

for line in sys.stdin:
    print(handtype(evaluate([Card(word) for word in line.split()])))
