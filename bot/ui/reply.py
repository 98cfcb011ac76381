"""Answering a command or click: at once, in private, and whatever goes wrong."""

import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress

import aiohttp
import discord

from bot.tables import Elsewhere, Hall, Person, Refusal, TooSoon
from bot.ui.choices import move_button
from bot.ui.controls import Row, next_steps
from bot.ui.messages import Message, Page, Post, to_edit, to_send
from bot.ui.text import advice, clip, when
from db import Table
from engines.core.phrases import series

log = logging.getLogger(__name__)


class Reply:
    def __init__(self, interaction: discord.Interaction, hall: Hall) -> None:
        self.interaction, self.hall = interaction, hall
        self.in_dm = interaction.guild_id is None
        manager = not self.in_dm and interaction.permissions.manage_channels
        self.person = Person(interaction.user.id, interaction.user.display_name, manager)
        clicked = interaction.message
        self.on_private = clicked is not None and (self.in_dm or clicked.flags.ephemeral)
        self.on_dm_panel = self.in_dm and clicked is not None and not clicked.flags.ephemeral
        self._placeholder = False

    @classmethod
    @asynccontextmanager
    async def to(
        cls, interaction: discord.Interaction, hall: Hall, quiet: bool = False, apart: bool = False
    ) -> AsyncIterator["Reply"]:
        """`quiet` is for a click whose answer is a change to the public message that was clicked.

        `apart` is for one that leads to another table, which must not take over this table's DM panel.
        """
        reply = cls(interaction, hall)
        if apart and reply.on_dm_panel:
            reply.on_private = reply.on_dm_panel = False
        reply._placeholder = interaction.message is None or not (quiet or reply.on_private)
        try:
            # The defer fixes who sees the answer, so it is always ephemeral.
            await interaction.response.defer(ephemeral=True, thinking=reply._placeholder)
        except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
            # It may have arrived all the same, and either way the user meant what they did.
            log.warning("Could not acknowledge interaction %s: %r", interaction.id, error)
        try:
            try:
                await reply._find_organiser()
                yield reply
            except Refusal as refusal:
                await reply.refuse(refusal)
        except discord.NotFound:
            log.warning("Interaction %s expired before its answer", interaction.id)
        except Exception:
            log.exception("Interaction %s failed", interaction.id)
            with suppress(discord.HTTPException):
                await reply.say(
                    "Something went wrong on my side. Use /play to see how things stand. "
                    f"Whoever runs this bot can find it in the log as {interaction.id}."
                )

    async def _find_organiser(self) -> None:
        user, guild_id = self.interaction.user, self.interaction.guild_id
        if guild_id and isinstance(user, discord.Member):
            role_id = (await self.hall.server(guild_id)).role_id
            if role_id and (role_id == guild_id or user.get_role(role_id)):  # the first is @everyone
                self.person = self.person._replace(organiser=True)

    async def refuse(self, refusal: Refusal) -> None:
        table, rows = refusal.table, next_steps(refusal.table, self.person.id)
        if table and refusal.meant and (seat := table.seat_of(self.person.id)) is not None:
            rows.insert(0, [move_button(table, seat, move) for move in refusal.meant])
        text = clip(advice(str(refusal)), 1300)
        if isinstance(refusal, TooSoon):
            text += f" {when(refusal.at)}."
        elif isinstance(refusal, Elsewhere):
            text += f" {series([f'<#{channel}>' for channel in refusal.channels])}."
        await self.show(Post(text, rows))

    async def say(self, text: str, table: Table | None = None, rows: Sequence[Row] = ()) -> None:
        """Plain text, with this user's next steps at the table."""
        await self.show(Post(clip(advice(text), 1900), rows or next_steps(table, self.person.id)))

    async def show(self, message: Message) -> None:
        """Fill the placeholder, or replace a private message of the same shape, or else send a new one."""
        clicked = self.interaction.message
        in_place = self.on_private and clicked and clicked.flags.components_v2 == isinstance(message, Page)
        if self._placeholder or in_place:
            await self.interaction.edit_original_response(**to_edit(message))
        else:
            await self.interaction.followup.send(**to_send(message), ephemeral=True)

    async def confirm(self, text: str, table: Table | None) -> None:
        """As `say`, but nothing after a quiet click, whose effect the channel shows."""
        if self._placeholder or self.on_private:
            await self.say(text, table)
