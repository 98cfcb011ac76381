"""Who holds each seat, what they are called, and seats changing hands."""
