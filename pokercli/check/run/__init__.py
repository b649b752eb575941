"""Running programs: starting them, their limits and sandbox, and describing how they failed."""
