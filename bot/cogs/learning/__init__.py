"""Help, player aids and guided games."""
