"""The cases of each exercise, and how an answer to one is judged."""
