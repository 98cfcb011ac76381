"""The pictures for posts, panels and look-ups, which are made to be read on a phone."""
