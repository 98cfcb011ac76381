"""Moves queued for a coming turn."""
