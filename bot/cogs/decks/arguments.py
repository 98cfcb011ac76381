"""What the commands of both kinds are given."""

import discord
from discord import app_commands

from bot.tables import Refusal
from engines.core.i18n import _

Choices = list[app_commands.Choice[str]]
Name = app_commands.Range[str, 1, 100]
NewName = app_commands.Range[str, 0, 60]


async def contents(file: discord.Attachment, most: int, what: str) -> bytes:
    if file.size > most:
        raise Refusal(
            f"{what} may have at most {most:,} bytes, and that file has {file.size:,}. Nothing was saved."
        )
    try:
        return await file.read()
    except discord.HTTPException as error:
        raise Refusal(_("Discord would not give me that file. Please attach it again.")) from error
