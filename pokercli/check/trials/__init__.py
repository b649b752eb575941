"""The first half of a check: what happened to each case. `marking.py` gives the verdicts."""
