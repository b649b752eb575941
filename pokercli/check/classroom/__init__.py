"""A class as it is downloaded, and what its teacher gets."""
