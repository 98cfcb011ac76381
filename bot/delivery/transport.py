"""Sending a message exactly once, and editing one that may be gone."""

from collections.abc import Iterable, Iterator
from hashlib import blake2b
from typing import Any

import discord

from bot.delivery.pacer import EDITED_TOO_OFTEN
from bot.ui.discord_errors import ARCHIVED, DELETED
from bot.ui.messages import Message, to_edit, to_send
from db import Table

FURTHEST_BACK = 1000  # messages, in search of one of ours


def nonce_for(table: Table, what: str) -> str:
    """A nonce that is the same on every attempt, so that Discord drops a repeat of the message."""
    return blake2b(
        f"{table.channel_id} {table.id} {table.opened_at} {what}".encode(), digest_size=12
    ).hexdigest()


async def send(channel: discord.PartialMessageable, message: Message, nonce: str, silent: bool) -> int:
    """Send a message, and return its id."""
    try:
        sent: discord.Message = await channel.send(**to_send(message), nonce=nonce, silent=silent)
    except discord.NotFound as error:
        if error.code != DELETED:
            raise
        # The nonce is that of a message that someone has just deleted.
        sent = await channel.send(**to_send(message), silent=silent)
    if _digest_of(sent) != digest(message):
        # An earlier version went out just before a crash, and the nonce has brought it back.
        await edit(channel, sent.id, message)
    return sent.id


async def edit(channel: discord.PartialMessageable, message_id: int, message: Message) -> bool:
    """Edit a message. Returns False if it can no longer be edited."""
    try:
        await rewrite(channel, message_id, message)
    except discord.HTTPException as error:
        if error.code not in (DELETED, ARCHIVED, EDITED_TOO_OFTEN):
            raise
        return False
    return True


async def rewrite(channel: discord.PartialMessageable, message_id: int, message: Message) -> None:
    """Replace all of a message's content. Unlike `edit`, it raises every error."""
    fields: dict[str, Any] = {"content": None, **to_edit(message)}  # only without content can it be a page
    await channel.get_partial_message(message_id).edit(**fields)


async def remove_controls(channel: discord.PartialMessageable, message_id: int) -> None:
    """Take the buttons and menus off a post. Its mentions keep their highlight, and nobody is pinged."""
    mentions = discord.AllowedMentions(everyone=False, roles=False, users=True)
    await channel.get_partial_message(message_id).edit(view=None, allowed_mentions=mentions)


def digest(message: Message) -> str:
    """A hash of a message's text and control ids, by which it can be recognised in a channel."""
    ids = [str(control.custom_id) for row in message.rows for control in row]
    return _digest("\n".join(text.strip() for text in message.texts), ids)


async def find(channel: discord.PartialMessageable, author_id: int, wanted: str, after: int) -> int | None:
    """Search the channel for the bot's message with the `wanted` digest, and return its id.

    A nonce is not enough, since Discord forgets it after a few minutes.
    """
    async for message in channel.history(limit=FURTHEST_BACK):
        if message.id <= after:
            break
        if message.author.id == author_id and _digest_of(message) == wanted:
            return message.id
    return None


def _digest_of(sent: discord.Message) -> str:
    parts = list(_walk(sent.components))
    texts = [each.content.strip() for each in parts if isinstance(each, discord.TextDisplay)]
    ids = [str(each.custom_id) for each in parts if isinstance(each, discord.Button | discord.SelectMenu)]
    return _digest(sent.content or "\n".join(texts), ids)


def _walk(components: Iterable[Any]) -> Iterator[Any]:
    for component in components:
        yield component
        yield from _walk(getattr(component, "children", ()))
        if isinstance(component, discord.SectionComponent):
            yield component.accessory


def _digest(text: str, control_ids: list[str]) -> str:
    return blake2b(repr([text.strip(), control_ids]).encode(), digest_size=12).hexdigest()
