"""Learning from a game: its review, playing on from one of its positions, and the sandbox."""
