"""A right solution of `three-card --stdin`, with rules.py."""

import sys

from rules import score

for line in sys.stdin:
    print(score(*map(int, line.split())))
