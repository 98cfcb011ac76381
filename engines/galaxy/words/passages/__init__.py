"""The passages of the text board, which `words/text_board.py` puts in order."""
