"""Moves that a player has queued for a coming turn."""
