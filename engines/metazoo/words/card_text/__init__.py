"""A card's text, generated from its record (MZ-103). `abilities.py` is the way in.

It is a small grammar. A message is a noun phrase or a whole clause, and its fields are others of either kind,
so a translator can put every part where their language wants it. `grammar.py` lets the parts agree.
"""
