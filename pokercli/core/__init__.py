"""The cards and rules of poker. Nothing here does input or output, or knows of a command."""
