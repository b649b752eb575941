"""Poker itself: no input or output, and no command's format."""
