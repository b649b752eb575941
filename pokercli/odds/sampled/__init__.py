"""The engine that plays random deals."""
