"""What `poker rank` reads and prints."""
