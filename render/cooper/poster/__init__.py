"""The poster: the whole table in one large picture, which is read by zooming in."""
