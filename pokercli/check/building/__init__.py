"""From a submission's files to a program: its main file, and how each language is built."""
