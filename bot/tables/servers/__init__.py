"""What happens to a table when its channel cannot be used."""
