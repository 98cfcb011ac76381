"""Looking at a game: its board, log, history and rules."""
