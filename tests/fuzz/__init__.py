"""Fuzzing, run by hand: `python -m tests.fuzz TARGET`."""
