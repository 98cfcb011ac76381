"""The pictures that are read in a message, without zooming."""
