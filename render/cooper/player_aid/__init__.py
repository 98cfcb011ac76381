"""The player aid: a file for each of its three sheets."""
