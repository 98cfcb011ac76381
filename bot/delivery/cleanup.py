"""Chores that send nothing: deleting outdated messages, taking off controls, closing a thread."""

from contextlib import suppress
from typing import Any

import discord

from bot.delivery import transport, writer
from bot.delivery.pacer import EDITED_TOO_OFTEN
from bot.tables import TableService
from bot.tables.outbox import tidying
from bot.tables.outbox.contents import BoardPost, DmPanel, content_of, is_a
from bot.ui import discord_errors, threads
from bot.ui.messages import delete_quietly
from bot.ui.panel import closed
from db import OutgoingMessage
from db.live_messages import LiveMessage

FINISHED = "🏁 "


async def tidy(service: TableService, outgoing: OutgoingMessage, channel: discord.PartialMessageable) -> None:
    """Delete a destination's outdated messages, and take the controls off those that no longer need them."""
    async with service.read(outgoing.table_id) as session:
        chores = await tidying.chores(session, outgoing.destination, outgoing.is_dm)
    for message in chores.delete:
        await remove(service, outgoing, channel, message.id)
    for message in chores.strip:
        if await _strip(service, outgoing, channel, message):
            await _forget(service, outgoing, message.id)


async def remove(
    service: TableService, outgoing: OutgoingMessage, channel: discord.PartialMessageable, message_id: int
) -> None:
    await delete_quietly(channel, message_id)
    await _forget(service, outgoing, message_id)


async def remove_panel(
    service: TableService, outgoing: OutgoingMessage, channel: discord.PartialMessageable
) -> None:
    """Delete a DM panel. A finished game's is only closed, since the last move may have been made on it."""
    async with service.read(outgoing.table_id) as session:
        live = await session.store.live_messages.of(outgoing.table_id, outgoing.destination)
    for panel in (each for each in live if is_a(each, DmPanel)):
        if session.table.status == "playing":
            await delete_quietly(channel, panel.id)
        else:
            with suppress(discord.Forbidden):
                await transport.edit(channel, panel.id, closed(session.table, session.game.title))
        await _forget(service, outgoing, panel.id)


async def mark_thread(
    service: TableService, outgoing: OutgoingMessage, client: discord.Client, archive: bool
) -> None:
    """Say in the name of a thread that the bot opened, and in its tags, how its game stands.

    It does nothing if a later table has been opened there.
    """
    table = await service.latest_in(outgoing.destination)
    if table and table.id > outgoing.table_id:
        return
    is_over = not (table and table.is_open)
    # A name may change only twice in ten minutes, and the table's messages must not wait for that.
    with suppress(discord.Forbidden, discord.NotFound, discord.RateLimited):
        thread = await client.fetch_channel(outgoing.destination)
        assert client.user
        if not isinstance(thread, discord.Thread) or thread.owner_id != client.user.id or thread.archived:
            return
        name = thread.name.removeprefix(FINISHED)
        if is_over:
            name = (FINISHED + name)[: threads.LONGEST_NAME]
        changes: dict[str, Any] = {"name": name} if name != thread.name else {}
        session = await service.load(outgoing.table_id)
        tags = threads.retagged(thread, list(service.games.values()), session.game, session.table.status)
        if set(tags) != set(thread.applied_tags):
            changes["applied_tags"] = tags
        if changes or archive:
            await thread.edit(**changes, archived=archive)


async def _strip(
    service: TableService,
    outgoing: OutgoingMessage,
    channel: discord.PartialMessageable,
    message: LiveMessage,
) -> bool:
    """Take a message's controls off. Returns False if it should be tried again after the next delivery."""
    chapter = content_of(message) if is_a(message, BoardPost) and message.details else None
    try:
        if isinstance(chapter, BoardPost):  # a page's controls cannot be edited by themselves
            page = await service.work(outgoing.table_id, writer.board, chapter)
            await transport.rewrite(channel, message.id, page)
        else:
            await transport.remove_controls(channel, message.id)
    except discord.HTTPException as error:
        if error.status not in (403, 404) and error.code not in (discord_errors.ARCHIVED, EDITED_TOO_OFTEN):
            raise
        return error.status in (403, 404)
    return True


async def _forget(service: TableService, outgoing: OutgoingMessage, message_id: int) -> None:
    async with service.database.transaction() as store:
        await store.live_messages.remove(outgoing.table_id, outgoing.destination, message_id)
