"""Java: its compiler, its class files, and the three-card exercise's `calculate`."""
