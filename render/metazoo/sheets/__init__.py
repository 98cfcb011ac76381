"""The pictures that are made for a phone."""
