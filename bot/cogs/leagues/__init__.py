"""Leagues and tournaments: setting one up, joining it, its standings, and what its organisers can do."""
