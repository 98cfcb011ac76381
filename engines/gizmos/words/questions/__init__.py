"""The prompts for single decisions. `words/prompts.py` chooses among them."""
