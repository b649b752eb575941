"""One thin module for each command: options in, one call, output."""
