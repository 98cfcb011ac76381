"""What the bot must be allowed in a table's channel."""

import discord

NEEDED = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True, embed_links=True
)


def lacking(granted: discord.Permissions, in_thread: bool, opens_it: bool = False) -> list[str]:
    """By the names that Discord's settings use."""
    needless = "send_messages" if in_thread else "send_messages_in_threads"
    return [
        {"read_messages": "View Channel"}.get(name) or name.replace("_", " ").title().replace(" In ", " in ")
        for name, wanted in NEEDED | discord.Permissions(create_public_threads=opens_it)
        if wanted and name != needless and not getattr(granted, name)
    ]
