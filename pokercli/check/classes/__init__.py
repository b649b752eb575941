"""A class as it is downloaded, and the sheet of its marks."""
