"""Learning from a game: its review and replay, playing on from a position, and the sandbox."""
