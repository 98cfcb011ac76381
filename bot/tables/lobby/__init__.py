"""Gathering players, agreeing on terms, and starting a game."""
