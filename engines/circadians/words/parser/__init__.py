"""The moves that typed words stand for. Every word counts, or the text is refused.

Players type English whatever they read, so the names to match are worded inside `speaking(ENGLISH)`.
"""
