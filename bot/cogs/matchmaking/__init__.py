"""/queue: waiting for a game, confirming a match, watching for lobbies, and avoiding someone."""
