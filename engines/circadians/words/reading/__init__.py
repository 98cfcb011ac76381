"""The moves that typed words stand for. Every word counts, or the text is refused."""
