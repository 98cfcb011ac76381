"""Leagues and tournaments: their terms, entrants, rounds and standings."""
