"""Proposals and votes: ending, rewinding, and what to do about a missed deadline."""
