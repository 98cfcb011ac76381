"""Answering a command or click: at once, in private, and whatever goes wrong."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from typing import TypeVarTuple

import aiohttp
import discord

from bot.jobs import JobContext
from bot.tables import Elsewhere, GameSession, Person, Refusal, TableService, TooSoon
from bot.tables.refusals import BLANK
from bot.tables.servers import parking
from bot.tables.service import CHANGED
from bot.ui import markup
from bot.ui.choices import move_button
from bot.ui.controls import Row, next_steps
from bot.ui.discord_errors import NETWORK
from bot.ui.messages import Message, Page, Post, to_edit, to_send, within_limit
from bot.ui.permissions import lacking
from bot.ui.table_text import parked_note
from bot.ui.text import advice, when
from db import Table
from engines.core.i18n import _, language
from engines.core.words.phrases import all_of, clip, sentences
from engines.core.words.symbols import unmarked

log = logging.getLogger(__name__)

Arguments = TypeVarTuple("Arguments")

TO_ACKNOWLEDGE, TO_ANSWER, TO_UPLOAD = 3.0, 10.0, 60.0  # seconds
TRIES = 3


class Reply:
    """The answer to one command or click. Handlers get theirs from `Reply.to`."""

    def __init__(self, interaction: discord.Interaction, service: TableService) -> None:
        self.interaction, self.service = interaction, service
        self.in_dm = interaction.guild_id is None
        manager = not self.in_dm and interaction.permissions.manage_channels
        self.person = Person(interaction.user.id, unmarked(interaction.user.display_name), manager)
        clicked = interaction.message
        self.on_private = clicked is not None and (self.in_dm or clicked.flags.ephemeral)
        self.on_dm_panel = self.in_dm and clicked is not None and not clicked.flags.ephemeral
        self.queue = service.rate_limits.queue_of(interaction.user.id)
        self.queue.arrivals += 1
        self.arrival = self.queue.arrivals
        self.language = language()  # for what another task adds to this reply later
        self._placeholder = False
        self._added: discord.WebhookMessage | None = None  # the newest message apart from the placeholder

    @classmethod
    @asynccontextmanager
    async def to(
        cls,
        interaction: discord.Interaction,
        service: TableService,
        answered_in_channel: bool = False,
        leads_away: bool = False,
        is_lookup: bool = False,
    ) -> AsyncIterator["Reply"]:
        """Acknowledge an interaction, and tell its user of any refusal or fault inside the block.

        `answered_in_channel` is for a click whose answer is a change to the public message that was clicked.
        `leads_away` is for one that leads away, and so must not take over a table's message in a DM.
        `is_lookup` is for a look-up, which takes no panel's place.
        """
        reply = cls(interaction, service)
        if is_lookup or (leads_away and reply.on_dm_panel):
            reply.on_private = reply.on_dm_panel = False
        reply._placeholder = interaction.message is None or not (answered_in_channel or reply.on_private)
        await reply._acknowledge()
        async with reply.queue.turn():
            try:
                try:
                    await reply._note_organiser()
                    await reply._retry_channel()
                    CHANGED.set(False)
                    yield reply
                except Refusal as refusal:
                    await reply.refuse(refusal)
            except Exception as error:
                await reply._fail(error)
            with suppress(Exception):  # their next interaction tries again
                await service.languages.remember(reply.person.id)

    async def refuse(self, refusal: Refusal) -> None:
        """Show a refusal, with buttons for any moves that were likely meant and for the next steps."""
        table, rows = refusal.table, next_steps(refusal.table, self.person.id)
        if table and refusal.meant and (seat := table.seat_of(self.person.id)) is not None:
            rows.insert(0, [move_button(table, seat, move) for move in refusal.meant])
        text = clip(advice(str(refusal)), 1300)
        if isinstance(refusal, TooSoon):
            text = text.replace(BLANK, when(refusal.at))
        elif isinstance(refusal, Elsewhere):
            text = text.replace(BLANK, all_of(f"<#{channel}>" for channel in refusal.channels))
        await self.show(Post(text, rows))

    async def say(self, text: str, table: Table | None = None, rows: Sequence[Row] = ()) -> None:
        """Show plain text, with this user's next steps at the table."""
        text = clip(advice(text), 1600)
        if table and table.parked and table.is_open:
            text += f"\n{parked_note(table)}"
        await self.show(Post(text, rows or next_steps(table, self.person.id)))

    async def show(self, message: Message) -> None:
        """Fill the placeholder, or replace a private message of the same shape, or else send a new one."""
        clicked, message = self.interaction.message, within_limit(message)
        in_place = self.on_private and clicked and clicked.flags.components_v2 == isinstance(message, Page)
        for tried in range(1, TRIES + 1):
            try:
                async with asyncio.timeout(TO_ANSWER):
                    if self._placeholder or in_place:
                        await self.interaction.edit_original_response(**to_edit(message))
                    else:
                        await self._follow_up(message)
                return
            except (aiohttp.ClientError, OSError):  # discord.py retries only Discord's own errors
                if tried == TRIES:
                    raise
            except discord.HTTPException as error:
                if tried == TRIES or not markup.forget_deleted(error):
                    raise

    async def show_from(
        self,
        table_id: int,
        job: Callable[[GameSession, *Arguments], Awaitable[Message]],
        *arguments: *Arguments,
    ) -> None:
        """Show the message that a job makes from a table."""
        await self.show(await self.service.work(table_id, job, *arguments))

    async def show_result(
        self, job: Callable[[JobContext, *Arguments], Awaitable[Message]], *arguments: *Arguments
    ) -> None:
        """Show the message that a job makes, which is about no one table."""
        await self.show(await self.service.jobs.run(job, *arguments))

    async def add(self, message: Message) -> None:
        """Send a further private message, below whatever has been posted since the answer."""
        async with asyncio.timeout(TO_ANSWER):
            await self._follow_up(message)

    async def update(self, message: Message) -> None:
        """Replace what has been shown, with a message of the same shape."""
        async with asyncio.timeout(TO_ANSWER):
            if self._added:
                await self._added.edit(**to_edit(message))
            else:
                await self.interaction.edit_original_response(**to_edit(message))

    async def publish(self, message: Message) -> None:
        """Post a message for all to see, in place of the private one that was clicked or has been shown."""
        async with asyncio.timeout(TO_UPLOAD):
            await self.interaction.followup.send(**to_send(message), silent=True)
            with suppress(*NETWORK):
                await self.interaction.delete_original_response()

    @property
    def has_added(self) -> bool:
        """Whether the answer is a new message, and not a change to the one that was clicked."""
        return self._placeholder or self._added is not None

    async def withdraw(self) -> None:
        """Delete the newest message that this reply has added, if it has added any."""
        with suppress(*NETWORK):
            async with asyncio.timeout(TO_ANSWER):
                if self._added:
                    await self._added.delete()
                elif self._placeholder:
                    await self.interaction.delete_original_response()

    async def confirm(self, text: str, table: Table | None) -> None:
        """Like `say`, but show nothing after a click whose effect the channel shows."""
        if self._placeholder or self.on_private:
            await self.say(text, table)

    async def _follow_up(self, message: Message) -> None:
        self._added = await self.interaction.followup.send(**to_send(message), ephemeral=True, wait=True)

    async def _acknowledge(self) -> None:
        for _try in range(TRIES):
            try:
                async with asyncio.timeout(TO_ACKNOWLEDGE):
                    # The defer fixes who sees the answer, so it is always ephemeral.
                    await self.interaction.response.defer(ephemeral=True, thinking=self._placeholder)
                return
            except NETWORK as error:
                # It may have arrived all the same, and either way the user meant what they did.
                log.warning("Could not acknowledge interaction %s: %r", self.interaction.id, error)
                if isinstance(error, discord.HTTPException | TimeoutError):
                    return

    async def has_organiser_role(self, user: discord.Member) -> bool:
        everyone = user.guild.id  # that role has the server's id
        role_id = (await self.service.server(everyone)).role_id
        return role_id == everyone or user.get_role(role_id or 0) is not None

    async def _note_organiser(self) -> None:
        """Find out whether the user has the server's organiser role."""
        guild_id, user = self.interaction.guild_id, self.interaction.user
        if not guild_id or not isinstance(user, discord.Member):
            return
        # A fault here is the command's to meet and report.
        with suppress(Exception):
            if await self.has_organiser_role(user):
                self.person = self.person._replace(organiser=True)

    async def _retry_channel(self) -> None:
        """Send again what this channel has refused, if it looks usable. That may unpark a table."""
        interaction = self.interaction
        thread = interaction.channel if isinstance(interaction.channel, discord.Thread) else None
        if (
            self.in_dm
            or (thread and thread.locked)
            or lacking(interaction.app_permissions, bool(thread)).value
        ):
            return
        with suppress(Exception):
            await parking.try_again(self.service, interaction.channel_id or 0)

    async def _fail(self, error: Exception) -> None:
        # Discord answers 400 to a message that we built wrongly.
        if isinstance(error, NETWORK) and getattr(error, "status", None) != 400:
            log.warning("Could not answer interaction %s: %r", self.interaction.id, error)
        else:
            log.error("Interaction %s failed", self.interaction.id, exc_info=error)
        if not isinstance(error, discord.NotFound):
            if CHANGED.get():
                effect = _("That was done, but I could not show it.")
            else:
                effect = _("Nothing was changed.")
            text = sentences(
                _("Something went wrong on my side."),
                effect,
                _("Use /play to see how things stand."),
                _(
                    "Whoever runs this bot can find it in the log as {reference}.",
                    reference=self.interaction.id,
                ),
            )
            with suppress(*NETWORK):
                await self.say(text)
