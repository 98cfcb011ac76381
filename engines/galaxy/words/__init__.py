"""Roll for the Galaxy in words: squares, prompts, typed moves and the story of a round."""
