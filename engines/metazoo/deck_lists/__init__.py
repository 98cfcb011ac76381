"""Reading and writing the deck lists that players bring. `lists.py` is the way in."""
