"""The fast paths. A property test holds each to the plain way."""
