"""Turning one letter into a Discord message. Delivering a letter twice does no harm."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from hashlib import blake2b

import discord

from bot.tables import Hall, Visit, mail, quiet, sight
from bot.ui import easel, letters
from bot.ui.messages import Message, Post, to_edit, to_send
from bot.ui.panel import collapsed, panel
from db import Letter, Table
from db.users import Mailbox

DMS_REFUSED = (50007, 50278)
DM_RETRY = 24 * 3600  # refusals count towards a ban, so a closed DM is left alone this long
DELETED = 10008
# Deleted, in an archived thread, or edited too often for its age.
UNEDITABLE = (DELETED, 50083, 30046)
STALE = 60  # seconds


class Courier:
    def __init__(self, hall: Hall, client: discord.Client) -> None:
        self.hall, self.client = hall, client

    async def deliver(self, letter: Letter) -> None:
        easel.IN_BACKGROUND.set(True)
        if letter.kind == "panel":
            await self._send_panel(letter)
        elif letter.kind == "collapse":
            await self._collapse(letter)
        elif letter.kind.startswith("dm_"):
            await self._send_dm(letter)
        elif not await self._superseded(letter):
            await self._post(letter)
            await self._reopen_panels(letter)

    async def _reopen_panels(self, letter: Letter) -> None:
        """Once the channel has caught up with the computers, so that a panel comes last on the screen."""
        if letter.table_id not in self.hall.watching:
            return
        async with self.hall.read(letter.table_id) as visit:
            if visit.table.waits_for_computers or not await visit.store.outbox.is_last(letter):
                return
        for user_id, reopen in self.hall.watching.pop(letter.table_id, {}).items():
            if visit.table.seat_of(user_id) in visit.table.waiting:
                await reopen()

    async def _superseded(self, letter: Letter) -> bool:
        """After a delay the channel gets the newest board, not a flood of old ones."""
        if letter.kind != "board" or self.hall.clock() - letter.details.get("at", 0) < STALE:
            return False
        async with self.hall.database.transaction() as store:
            return await store.outbox.fold(letter)

    async def _post(self, letter: Letter) -> None:
        visit, post = await letters.write(self.hall, letter)
        if post is None:
            return
        post = replace(post, pings=[user for user in post.pings if _may_push(visit, user)])
        channel, replaces = self.client.get_partial_messageable(letter.destination), None
        # These must be seen, so they never go into an old message.
        anew = letter.kind == "reminder" or (letter.kind.startswith("vacancy") and post.rows)
        if not anew:
            async with self.hall.database.transaction() as store:
                earlier = await store.outbox.last_sent(letter.table_id, letter.destination, letter.kind)
            replaces = earlier.message_id if earlier and earlier.slot == letter.slot else None
        if replaces and await _edit(channel, replaces, post):
            return
        nonce = _nonce(visit.table, f"{letter.slot} {letter.id if anew else replaces}")
        message = await _send(channel, post, nonce, silent=not post.pings)
        if message.content != post.text.strip():
            # An earlier version went out just before a crash, and the nonce has brought it back.
            await _edit(channel, message.id, post)
        async with self.hall.database.transaction() as store:
            await store.outbox.remember(letter, message.id)

    async def _send_panel(self, letter: Letter) -> None:
        seat, user_id = letter.details["seat"], letter.destination
        async with self.hall.read(letter.table_id) as visit:
            if visit.table.status != "playing" or visit.table.seat_of(user_id) != seat:
                return
            seen = await sight.of_seat(visit, seat)
            if first := letter.details.get("first"):
                missed = await visit.store.log.between(letter.table_id, first, visit.table.entries)
            else:
                missed = await visit.store.log.missed_by(letter.table_id, seat)
            earlier = await visit.store.outbox.last_sent(letter.table_id, user_id, "panel")
        holder = visit.table.seats[seat]
        is_notice = (
            letter.details["is_notice"] and holder.awaited and holder.called == letter.details["prompt"]
        )
        sent = await self._dm(visit, letter, lambda: panel(seen, happened=missed), is_notice)
        if sent and earlier and earlier.message_id != sent.id:
            await self._collapse(letter)
        async with self.hall.change(letter.table_id) as visit:
            if sent:
                await visit.store.outbox.remember(letter, sent.id)
            elif is_notice:
                await mail.notice(visit, [seat], dm_refused=True)
            await visit.store.outbox.remove(letter)

    async def _send_dm(self, letter: Letter) -> None:
        visit, post = await letters.write(self.hall, letter)

        async def written() -> Post:
            assert post
            return post

        if post and not await self._dm(visit, letter, written, push=True) and letter.kind == "dm_reminder":
            async with self.hall.change(letter.table_id) as visit:
                await mail.reminder(visit, letter.details["prompts"][0][0], letter.details["nudged"], True)
                await visit.store.outbox.remove(letter)

    async def _dm(
        self, visit: Visit, letter: Letter, write: Callable[[], Awaitable[Message]], push: bool
    ) -> discord.Message | None:
        """None if the user's DMs are closed, and then nothing is written or drawn."""
        user_id, sent = letter.destination, None
        async with self.hall.database.transaction() as store:
            known = mailbox = await store.users.mailbox(user_id)
        if mailbox.refused_at is not None and visit.now - mailbox.refused_at <= DM_RETRY:
            return None
        try:
            channel_id = mailbox.channel_id or (await self.client.create_dm(discord.Object(user_id))).id
            channel = self.client.get_partial_messageable(channel_id)
            nonce = _nonce(visit.table, f"dm {letter.id}")
            sent = await _send(channel, await write(), nonce, silent=not (push and _may_push(visit, user_id)))
            mailbox = Mailbox(channel_id)
        except discord.HTTPException as error:
            if error.code not in DMS_REFUSED:
                raise
            mailbox = mailbox._replace(refused_at=visit.now)
        if mailbox != known:
            async with self.hall.database.transaction() as store:
                await store.users.set_mailbox(user_id, mailbox)
        return sent

    async def _collapse(self, letter: Letter) -> None:
        async with self.hall.read(letter.table_id) as visit:
            mailbox = await visit.store.users.mailbox(letter.destination)
            earlier = await visit.store.outbox.last_sent(letter.table_id, letter.destination, "panel")
        if earlier and mailbox.channel_id and mailbox.refused_at is None:
            channel = self.client.get_partial_messageable(mailbox.channel_id)
            # Only tidiness is at stake: an old panel's controls refuse themselves.
            with suppress(discord.Forbidden):
                await _edit(channel, earlier.message_id, collapsed(visit.table, visit.game.title))


def _may_push(visit: Visit, user_id: int) -> bool:
    seat = visit.table.owned_by(user_id)
    return seat is None or not quiet.hushed(visit.table.seats[seat].profile, visit.now)


def _nonce(table: Table, what: str) -> str:
    return blake2b(
        f"{table.channel_id} {table.id} {table.opened_at} {what}".encode(), digest_size=12
    ).hexdigest()


async def _send(
    channel: discord.PartialMessageable, message: Message, nonce: str, silent: bool
) -> discord.Message:
    try:
        sent: discord.Message = await channel.send(**to_send(message), nonce=nonce, silent=silent)
    except discord.NotFound as error:
        if error.code != DELETED:
            raise
        # The nonce is that of a message that someone has just deleted.
        sent = await channel.send(**to_send(message), silent=silent)
    return sent


async def _edit(channel: discord.PartialMessageable, message_id: int, message: Message) -> bool:
    try:
        await channel.get_partial_message(message_id).edit(**to_edit(message))
    except discord.HTTPException as error:
        if error.code not in UNEDITABLE:
            raise
        return False
    return True
