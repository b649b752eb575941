"""What `poker compare` reads and prints."""
