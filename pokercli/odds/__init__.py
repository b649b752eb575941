"""Equity: each player's share of the pot, counted or sampled."""
