"""Computer players, and the search that they share."""
