"""The messages that a table has to send: their kinds, queueing them, and what follows their delivery."""
