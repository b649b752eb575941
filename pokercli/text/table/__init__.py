"""Reading a table for `--columns`, and writing it out again."""
