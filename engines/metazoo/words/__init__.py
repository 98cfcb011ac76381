"""What MetaZoo says to its players, and how it reads what they type."""
