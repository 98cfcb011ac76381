"""Sending the outbox to Discord. `sender.py` is the loop, and `writer.py` picks each message's wording."""
