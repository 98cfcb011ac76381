"""Gizmos in words: cards, prompts, typed moves and the story of a turn."""
