"""Turning one letter into a Discord message. Delivering a letter twice does no harm."""

from contextlib import suppress
from hashlib import blake2b

import discord

from bot.tables import Hall, Visit, mail, sight
from bot.ui import posts
from bot.ui.messages import Message, Post, to_edit, to_send
from bot.ui.panel import collapsed, panel
from db import Entry, Letter, Table
from db.users import Mailbox

DMS_REFUSED = (50007, 50278)
DM_RETRY = 24 * 3600  # refusals count towards a ban, so a closed DM is left alone this long
# Deleted, in an archived thread, or edited too often for its age.
UNEDITABLE = (10008, 50083, 30046)


class Courier:
    def __init__(self, hall: Hall, client: discord.Client) -> None:
        self.hall, self.client = hall, client

    async def deliver(self, letter: Letter) -> None:
        if letter.kind == "panel":
            await self._send_panel(letter)
        elif letter.kind == "collapse":
            await self._collapse(letter)
        else:
            await self._post(letter)

    async def _post(self, letter: Letter) -> None:
        details = letter.details
        async with self.hall.read(letter.table_id) as visit:
            earlier = await visit.store.outbox.last_sent(letter.table_id, letter.destination, letter.kind)
            entries = await visit.store.log.between(
                letter.table_id, details.get("first", 1), details.get("last", 0)
            )
        post = await _write(visit, letter, entries)
        if post is None:
            return
        channel = self.client.get_partial_messageable(letter.destination)
        replaces = earlier.message_id if earlier and earlier.slot == letter.slot else None
        if replaces and await _edit(channel, replaces, post):
            return
        nonce = _nonce(visit.table, f"{letter.slot} {replaces}")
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
                missed = await visit.store.log.since_last_by(letter.table_id, seat)
            mailbox = await visit.store.users.mailbox(user_id)
            earlier = await visit.store.outbox.last_sent(letter.table_id, user_id, "panel")
        is_notice = letter.details["is_notice"] and visit.table.seats[seat].prompt == letter.details["prompt"]
        sent = None
        if mailbox.refused_at is None or visit.now - mailbox.refused_at > DM_RETRY:
            page = await panel(seen, happened=missed, in_dm=True)
            sent = await self._dm(letter, mailbox, page, _nonce(visit.table, f"panel {letter.id}"), is_notice)
            mailbox = Mailbox(sent.channel.id) if sent else mailbox._replace(refused_at=visit.now)
        if sent and earlier and earlier.message_id != sent.id:
            await self._collapse(letter)
        async with self.hall.change(letter.table_id) as visit:
            await visit.store.users.set_mailbox(user_id, mailbox)
            if sent:
                await visit.store.outbox.remember(letter, sent.id)
            elif is_notice:
                await mail.notice(visit, [seat], dm_refused=True)
            await visit.store.outbox.remove(letter)

    async def _dm(
        self, letter: Letter, mailbox: Mailbox, message: Message, nonce: str, push: bool
    ) -> discord.Message | None:
        """None if the user's DMs are closed."""
        try:
            user = discord.Object(letter.destination)
            channel_id = mailbox.channel_id or (await self.client.create_dm(user)).id
            return await _send(self.client.get_partial_messageable(channel_id), message, nonce, not push)
        except discord.HTTPException as error:
            if error.code not in DMS_REFUSED:
                raise
            return None

    async def _collapse(self, letter: Letter) -> None:
        async with self.hall.read(letter.table_id) as visit:
            mailbox = await visit.store.users.mailbox(letter.destination)
            earlier = await visit.store.outbox.last_sent(letter.table_id, letter.destination, "panel")
        if earlier and mailbox.channel_id and mailbox.refused_at is None:
            channel = self.client.get_partial_messageable(mailbox.channel_id)
            # Only tidiness is at stake: an old panel's controls refuse themselves.
            with suppress(discord.Forbidden):
                await _edit(channel, earlier.message_id, collapsed(visit.table, visit.game.title))


async def _write(visit: Visit, letter: Letter, entries: list[Entry]) -> Post | None:
    table, details = visit.table, letter.details
    match letter.kind:
        case "lobby":
            return posts.lobby(table, visit.game, visit.box, visit.options)
        case "board":
            return await posts.board(
                sight.of_snapshot(visit, details["snapshot"]), entries, details["first"] == 0
            )
        case "ballot":
            return posts.ballot(table, table.ballot, details["outcome"])
        case "final":
            return await posts.final(sight.of_spectator(visit), details["why"])
    # Nobody needs a notice of a turn that they have already begun.
    due = [
        seat
        for seat, prompt in details["prompts"]
        if seat in table.waiting and table.seats[seat].prompt == prompt
    ]
    return posts.notice(sight.of_spectator(visit), due, details["dm_refused"]) if due else None


def _nonce(table: Table, what: str) -> str:
    return blake2b(
        f"{table.channel_id} {table.id} {table.opened_at} {what}".encode(), digest_size=12
    ).hexdigest()


async def _send(
    channel: discord.PartialMessageable, message: Message, nonce: str, silent: bool
) -> discord.Message:
    sent: discord.Message = await channel.send(**to_send(message), nonce=nonce, silent=silent)
    return sent


async def _edit(channel: discord.PartialMessageable, message_id: int, message: Message) -> bool:
    try:
        await channel.get_partial_message(message_id).edit(**to_edit(message))
    except discord.HTTPException as error:
        if error.code not in UNEDITABLE:
            raise
        return False
    return True
