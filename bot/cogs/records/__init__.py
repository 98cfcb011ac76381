"""A finished game's messages, its export, statistics and leaderboards."""
