"""`poker check`: cases by kind, running a program on them, and judging what it prints."""
