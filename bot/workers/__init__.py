"""What runs in the background: timers, computer players, erasure and backups."""
