"""Plain text made safe and short enough for Discord."""

import re
from collections.abc import Sequence

import discord

from db import Table
from engines.core.phrases import series

# What discord.py's escaping lets through: channels and timestamps, links, invitations, numbered lists.
MISSED = re.compile(r"<(?=\S)|:(?=//)|discord(?=\.gg)|^\d+(?=[.)] )")
COMMAND = re.compile(
    r"(?<![\w/])/(?:game (?:new|join|leave|start|status|resign|end)"
    r"|deck (?:list|delete)|cards list|undo|board|log|help|rules|play)\b"
)


def plain(text: str) -> str:
    """No markdown, mention, timestamp or link survives."""
    escaped = discord.utils.escape_mentions(discord.utils.escape_markdown(text, ignore_links=False))
    return MISSED.sub(lambda mark: f"{mark[0]}\u200b", escaped)


def advice(text: str) -> str:
    """As `plain`, with the commands that it names set off."""
    return COMMAND.sub(lambda command: f"`{command[0]}`", plain(text))


def clip(text: str, limit: int) -> str:
    return text if len(text) <= limit else f"{text[: limit - 1].rstrip()}…"


def latest(lines: Sequence[str], limit: int) -> str:
    """As many of the last lines as fit, escaped."""
    kept: list[str] = []
    for line in map(plain, reversed(lines)):
        limit -= len(line) + 1
        if limit < 40:
            kept.append("… (the rest is in `/log`)")
            break
        kept.append(line)
    return "\n".join(reversed(kept))


def mentions(user_ids: Sequence[int | None]) -> str:
    return series([f"<@{user_id}>" for user_id in user_ids])


def where(table: Table) -> str:
    return f"<#{table.channel_id}>"
