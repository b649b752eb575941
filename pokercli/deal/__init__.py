"""Test data: decks and lines of hands."""
