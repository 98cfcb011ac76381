"""Reading the moves that players type."""
