"""Where a command shows."""

from typing import TypeVar

from discord import app_commands

T = TypeVar("T")


def on_servers_only(command: T) -> T:
    """Hide a command in DMs.

    `guild_only` would leave it there, because the tree allows DMs unless a command says otherwise.
    """
    return app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)(command)
