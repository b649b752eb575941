"""The engines that count every deal."""
