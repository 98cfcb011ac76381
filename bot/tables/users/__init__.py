"""What belongs to a user at every table: settings, limits and erasure."""
