"""The questions `equity`, `outs` and `study`, and what their engines share."""
