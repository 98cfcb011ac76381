"""Letters that send nothing: deleting messages that have served, taking off controls, closing a thread."""

from contextlib import suppress

import discord

from bot.tables import Hall, tidying
from bot.ui import letters, sending
from bot.ui.calls import EDITED_TOO_OFTEN
from bot.ui.panel import closed
from db import Letter
from db.live_messages import LiveMessage

FINISHED = "🏁 "
LONGEST_NAME = 100


async def tidy(hall: Hall, letter: Letter, channel: discord.PartialMessageable) -> None:
    async with hall.read(letter.table_id) as visit:
        chores = await tidying.chores(visit, letter.destination, letter.is_dm)
    for message in chores.delete:
        await remove(hall, letter, channel, message.id)
    for message in chores.strip:
        if await _strip(hall, letter, channel, message):
            await _forget(hall, letter, message.id)


async def remove(hall: Hall, letter: Letter, channel: discord.PartialMessageable, message_id: int) -> None:
    await sending.delete(channel, message_id)
    await _forget(hall, letter, message_id)


async def remove_panel(hall: Hall, letter: Letter, channel: discord.PartialMessageable) -> None:
    """A finished game's stays, since its player may have just made the last move on it."""
    async with hall.read(letter.table_id) as visit:
        live = await visit.store.live_messages.of(letter.table_id, letter.destination)
    for panel in (each for each in live if each.kind == "panel"):
        if visit.table.status == "playing":
            await sending.delete(channel, panel.id)
        else:
            with suppress(discord.Forbidden):
                await sending.edit(channel, panel.id, closed(visit.table, visit.game.title))
        await _forget(hall, letter, panel.id)


async def mark_thread(hall: Hall, letter: Letter, client: discord.Client) -> None:
    """Only one that the bot opened. A later table there has the last word."""
    table = await hall.latest_in(letter.destination)
    if table and table.id > letter.table_id:
        return
    is_over = not (table and table.is_open)
    # A name may change only twice in ten minutes, and the table's messages must not wait for that.
    with suppress(discord.Forbidden, discord.NotFound, discord.RateLimited):
        thread = await client.fetch_channel(letter.destination)
        assert client.user
        if not isinstance(thread, discord.Thread) or thread.owner_id != client.user.id or thread.archived:
            return
        name = thread.name.removeprefix(FINISHED)
        if is_over:
            name = (FINISHED + name)[:LONGEST_NAME]
        if name != thread.name or letter.details["archive"]:
            await thread.edit(name=name, archived=letter.details["archive"])


async def _strip(
    hall: Hall, letter: Letter, channel: discord.PartialMessageable, message: LiveMessage
) -> bool:
    """False if it should be tried again after the next delivery."""
    try:
        if message.kind == "board" and message.details:  # a page's controls cannot be edited by themselves
            await sending.rewrite(
                channel, message.id, await letters.board(hall, letter.table_id, message.details)
            )
        else:
            await sending.remove_controls(channel, message.id)
    except discord.HTTPException as error:
        if error.status not in (403, 404) and error.code not in (sending.ARCHIVED, EDITED_TOO_OFTEN):
            raise
        return error.status in (403, 404)
    return True


async def _forget(hall: Hall, letter: Letter, message_id: int) -> None:
    async with hall.database.transaction() as store:
        await store.live_messages.remove(letter.table_id, letter.destination, message_id)
