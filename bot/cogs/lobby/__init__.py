"""Opening a table, joining it, its options, and starting the game."""
