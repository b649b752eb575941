"""The `report` exercise: its decks, and the reading of ten hands in any layout."""
