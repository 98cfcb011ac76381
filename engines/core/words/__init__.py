"""What every game's sentences, prompts and text board are made with."""
