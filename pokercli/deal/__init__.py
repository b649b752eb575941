"""Test data: decks, lines of hands and showdowns."""
