"""The real bot on a local imitation of Discord, played in a browser."""
