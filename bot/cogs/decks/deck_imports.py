"""Answers to /deck import. Discord keeps nothing that was typed, so an unsaved list is given back."""

import asyncio
from contextlib import suppress
from dataclasses import replace

import discord

from bot.cogs.decks import lookup, storage
from bot.cogs.decks.arguments import contents
from bot.cogs.decks.deck_replies import described
from bot.cogs.decks.lookup import Shelved
from bot.cogs.decks.reports import Report, report
from bot.tables import Refusal, TableService
from bot.ui.messages import Attached, Post, to_send
from bot.ui.reply import NETWORK, Reply
from bot.ui.text import advice
from engines.core.i18n import _
from engines.core.words.phrases import count
from engines.metazoo.components import limits
from engines.metazoo.deck_lists import lists

RETURNED = "your-list.txt"


async def answer(
    interaction: discord.Interaction,
    service: TableService,
    file: discord.Attachment | None,
    text: str,
    name: str,
    overwrite: bool,
) -> None:
    typed, answered = Attached(RETURNED, text) if text.strip() else None, False
    async with Reply.to(interaction, service) as reply:
        try:
            post, is_whole = await _import(reply, file, text, name, overwrite)
        except Refusal as refusal:
            post, is_whole = Report(advice(str(refusal))), False
        await reply.show((post if is_whole else replace(post, file=typed)).message())
        answered = True
    if not answered:
        await give_back(interaction, text)


async def give_back(interaction: discord.Interaction, text: str) -> None:
    """After an answer that could not carry it."""
    if text.strip():
        with suppress(*NETWORK):
            post = Post("Here is the list that you typed.", file=Attached(RETURNED, text))
            await interaction.followup.send(**to_send(post), ephemeral=True)


async def _import(
    reply: Reply, file: discord.Attachment | None, text: str, name: str, overwrite: bool
) -> tuple[Report, bool]:
    """The answer, and whether all of the list is saved."""
    if file and text.strip():
        raise Refusal(_("Give the list as a file or as text, not both. Nothing was saved."))
    guild_id = reply.interaction.guild_id
    parts = await lookup.cards_at(reply.service, guild_id)
    try:
        if file:
            text = lists.text_of(await contents(file, limits.LIST_BYTES, "A deck list"))
        deck, notices = await asyncio.to_thread(lists.read, parts, text, name)
    except lists.BadList as error:
        heading = f"**Nothing was saved.** The list has {count(len(error.faults), 'fault')}:"
        return report(heading, [*error.faults, *(f"Note: {each}" for each in error.notices)]), False
    shelved = Shelved(deck, parts, guild_id, None)
    try:
        lobbies = await storage.save(reply, shelved, overwrite)
    except storage.NameTaken as taken:
        raise Refusal(
            f"You already have another deck “{taken.name}”. Use /deck import again, with this list as its "
            "“file”, and either another “name” or “replace” set to True. Nothing was saved."
        ) from None
    told = "Saved. It is offered when you join a game."
    return await described(shelved, told, lobbies, notices), not notices
