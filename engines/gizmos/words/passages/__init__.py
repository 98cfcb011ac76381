"""The parts of the text board. `words/text_board.py` puts them in order, and has them worded aloud."""
