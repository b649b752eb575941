"""The questions `equity` and `outs`, and what their engines share."""
