"""Finding a command, and starting it so that all its processes can be ended together."""
