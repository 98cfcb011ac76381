"""The pictures that are read on a phone, without zooming."""
