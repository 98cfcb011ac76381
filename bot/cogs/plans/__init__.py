"""Queueing moves for a coming turn."""
