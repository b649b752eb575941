"""A loop that only prints each line back."""

import sys

for line in sys.stdin:
    print(line, end="")
