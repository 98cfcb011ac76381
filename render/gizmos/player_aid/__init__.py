"""Gizmos on three sheets: a turn, the cards, and a player's mat."""
