"""What the cogs share: replies, controls and their ids, the pager, the panel, pictures and emojis."""
