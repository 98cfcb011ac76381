"""Moves queued for a coming turn: their terms as facts, and how those are told."""
