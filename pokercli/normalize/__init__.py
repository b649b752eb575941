"""The strict grammar of a five-card line, and the standard format."""
