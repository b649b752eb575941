"""The plain text that `equity`, `outs` and `range` print."""
