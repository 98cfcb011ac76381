"""The rules. `flow.py` is the way in: who is awaited, what they may do, and what a move does."""
