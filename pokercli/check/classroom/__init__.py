"""Marking a class of students: reading their download, and writing the sheet and feedback."""
