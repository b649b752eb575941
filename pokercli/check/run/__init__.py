"""The one place where a process starts: its limits, its sandbox, and words for a crash."""
