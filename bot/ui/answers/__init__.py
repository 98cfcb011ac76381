"""What each command and control does: it calls a table, and replies."""
