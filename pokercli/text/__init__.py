"""What the jobs share to read and write text."""
