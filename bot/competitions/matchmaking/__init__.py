"""The queue: who waits for a game, the matches that they are offered, and the tables that those become."""
