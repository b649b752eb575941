"""What a spot is: its players, their ranges, and how those can be dealt together."""
