"""The fast paths. For each, a property test checks that it agrees with the plain code."""
