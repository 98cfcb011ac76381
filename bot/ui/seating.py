"""Answers to the lobby's commands and buttons."""

import json
from collections.abc import Awaitable, Callable, Sequence

import discord

from bot.tables import Person, Refusal, Visit, lobby
from bot.ui import bringing, switches
from bot.ui.messages import Page
from bot.ui.reply import Reply
from engines.core.phrases import series

NEEDED = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True, embed_links=True
)
THREADS = (
    discord.ChannelType.public_thread,
    discord.ChannelType.private_thread,
    discord.ChannelType.news_thread,
)


async def open_lobby(reply: Reply, game_id: str, computers: int, invited: Sequence[int] = ()) -> None:
    async with reply.hall.open(*_playable_place(reply), game_id) as visit:
        await lobby.gather(visit, reply.person, invited, computers)
    if visit.game.brings:
        await bringing.picker(reply, visit.table.id)
    else:
        await reply.confirm(
            "The lobby is open, and you have a seat. Press Start when everyone is in.", visit.table
        )


async def rematch(reply: Reply, table_id: int) -> None:
    async with reply.hall.read(table_id) as old:
        game_id = old.game.id
    current = await reply.hall.latest_in(old.table.channel_id)
    if current and (current.status, current.game) == ("lobby", game_id):
        await arrange(lobby.join, reply, current.id)
        return
    async with reply.hall.open(*_playable_place(reply), game_id) as visit:
        await lobby.rematch(visit, reply.person, old.table)


async def arrange(change: Callable[[Visit, Person], Awaitable[None]], reply: Reply, table_id: int) -> None:
    async with reply.hall.change(table_id) as visit:
        await change(visit, reply.person)
    seated = visit.table.seat_of(reply.person.id) is not None
    if change is lobby.join and visit.game.brings:
        await bringing.picker(reply, table_id)
        return
    text = "You have a seat. Press Start when everyone is in." if seated else "You have left the lobby."
    await reply.confirm(text, visit.table)


async def start(reply: Reply, table_id: int) -> None:
    _playable_place(reply)
    async with reply.hall.change(table_id) as visit:
        await lobby.start(visit, reply.person)
    await reply.confirm("The game has started. You will get a notice whenever it is your turn.", visit.table)


async def options(reply: Reply, table_id: int) -> None:
    async with reply.hall.read(table_id) as visit:
        blocks = switches.blocks(visit.options, "option", table_id)
    if not blocks:
        raise Refusal(f"{visit.game.title} has no options.", visit.table)
    await reply.show(Page([f"### Options for this game of {visit.game.title}", *blocks]))


async def set_option(reply: Reply, table_id: int, name: str, value: str) -> None:
    async with reply.hall.change(table_id) as visit:
        await lobby.set_option(visit, reply.person, name, json.loads(value))
    await options(reply, table_id)


def _playable_place(reply: Reply) -> tuple[int, int]:
    """The server and channel, if the bot can run a game there."""
    interaction = reply.interaction
    if interaction.guild_id is None or interaction.channel is None:
        raise Refusal("A game needs a channel. Use /game new in a server that I am in.")
    needless = "send_messages" if interaction.channel.type in THREADS else "send_messages_in_threads"
    missing = [
        {"read_messages": "View Channel"}.get(name) or name.replace("_", " ").title().replace(" In ", " in ")
        for name, wanted in NEEDED
        if wanted and name != needless and not getattr(interaction.app_permissions, name)
    ]
    if missing:
        raise Refusal(
            f"I cannot run a game here without {series(missing)}. Ask a moderator to allow me that."
        )
    return interaction.guild_id, interaction.channel.id
