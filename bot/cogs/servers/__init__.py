"""A server's settings, its list of tables, and channels that the bot cannot use."""
