"""Showdowns for testing a hand evaluator: dealing them, and telling what each one tries."""
