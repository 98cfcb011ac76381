"""Questions that are put to a table's players. Each kind has a file in `kinds/`."""
