"""A user's own things: settings, notes, their list of games, and privacy."""
