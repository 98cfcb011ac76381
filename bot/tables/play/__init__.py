"""Moves, undo and rewinding, and recording what they do."""
