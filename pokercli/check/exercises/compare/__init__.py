"""The `compare` exercise: showdowns, sorted by the rules of poker that they try."""
