"""Turning one letter into a Discord message. Delivering a letter twice does no harm."""

from contextlib import suppress
from dataclasses import replace

import discord
from cachetools import LRUCache

from bot.tables import Hall, Visit, mail, quiet, receipts, sight, tidying
from bot.ui import easel, housekeeping, letters, permissions, posts, sending
from bot.ui.messages import Message, Page
from bot.ui.panel import panel
from db import Letter, Receipt
from db.users import Mailbox
from render import Picture

STALE = 60  # seconds
BOARDS_KEPT = 1000
# These must be seen, so they never go into an old message.
ALWAYS_NEW = ("reminder", "trial", "alert")


class DmsClosed(Exception):
    """They refused a DM a short while ago."""


class Courier:
    def __init__(self, hall: Hall, client: discord.Client) -> None:
        self.hall, self.client = hall, client
        self._showing = LRUCache[int, int](BOARDS_KEPT)  # by message: a hash of the board that it shows

    async def deliver(self, letter: Letter) -> None:
        easel.IN_BACKGROUND.set(True)
        if await self._arrived_before(letter):
            return
        match letter.kind:
            case "panel":
                await self._send_panel(letter)
            case "collapse" | "dm_tidy":
                await self._tidy_dms(letter)
            case "tidy":
                await housekeeping.tidy(self.hall, letter, self._channel(letter.destination))
                await self._reopen_panels(letter)
            case "thread":
                await housekeeping.mark_thread(self.hall, letter, self.client)
            case "final_sheets":
                await self._illustrate(letter)
            case "results":
                await self._announce(letter)
            case _ if letter.is_dm:
                await self._send_dm(letter)
            case _ if not await self._superseded(letter):
                await self._post(letter)

    async def _arrived_before(self, letter: Letter) -> bool:
        """A message whose answer was lost, to a crash or the network, is looked for before any other."""
        async with self.hall.database.transaction() as store:
            doubt = await store.outbox.unconfirmed(letter.destination)
        if doubt is None:
            return False
        (receipt, after), found = doubt, None
        channel = await self._dm_channel(letter) if letter.is_dm else self._channel(letter.destination)
        assert self.client.user
        with suppress(discord.Forbidden):
            found = await sending.find(channel, self.client.user.id, receipt.digest, after)
        if found:
            await receipts.delivered(self.hall, receipt, found)
        else:
            async with self.hall.database.transaction() as store:
                await store.outbox.stop_expecting(letter.destination)
        return found is not None and receipt.letter_id == letter.id

    async def _superseded(self, letter: Letter) -> bool:
        """After a delay the channel gets the newest board, not a flood of old ones."""
        if letter.kind != "board" or self.hall.clock() - letter.details.get("at", 0) < STALE:
            return False
        async with self.hall.database.transaction() as store:
            return await store.outbox.fold(letter)

    async def _post(self, letter: Letter) -> None:
        visit, post = await letters.write(self.hall, letter)
        anew = letter.kind in ALWAYS_NEW or (letter.kind.startswith("vacancy") and post and post.rows)
        replaces = await self._place_for(letter) if post and not anew else None
        what = f"{letter.slot} {letter.id if anew else replaces}"
        channel, looks = self._channel(letter.destination), _looks(post)
        # Many a small step changes nothing that the channel sees.
        unchanged = looks is not None and self._showing.pop(replaces or 0, None) == looks
        sent = post and await self._put(visit, letter, channel, post, what, replaces, unchanged)
        if sent and replaces and sent[1] != replaces and letter.kind == "board":
            await housekeeping.remove(self.hall, letter, channel, replaces)  # it could not be edited
        if sent and looks is not None:
            self._showing[sent[1]] = looks
        await self._reopen_panels(letter)
        if sent:
            await receipts.delivered(self.hall, *sent)

    async def _place_for(self, letter: Letter) -> int | None:
        """Its own earlier version, or for a new board the notice that called for the move."""
        async with self.hall.read(letter.table_id) as visit:
            earlier = await visit.store.outbox.last_sent(letter.table_id, letter.destination, letter.kind)
            if earlier and earlier.slot == letter.slot:
                return earlier.message_id
            return await tidying.notice_to_reuse(visit) if letter.kind == "board" else None

    async def _illustrate(self, letter: Letter) -> None:
        _, page = await letters.write(self.hall, letter)
        assert page
        await sending.edit(self._channel(letter.destination), letter.details["message"], page)

    async def _announce(self, letter: Letter) -> None:
        async with self.hall.read(letter.table_id) as visit:
            told = posts.results(visit.table, visit.game)
        message: Message = told
        if permissions.may_show_board(self.client, visit.table, letter.destination):
            message = await posts.with_last_board(sight.of_spectator(visit), told)
        if sent := await self._put(visit, letter, self._channel(letter.destination), message, letter.slot):
            await receipts.delivered(self.hall, *sent)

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

    async def _send_dm(self, letter: Letter) -> None:
        visit, post = await letters.write(self.hall, letter)
        if post:
            channel, post = await self._dm_channel(letter), replace(post, pings=[letter.destination])
            if sent := await self._put(visit, letter, channel, post, f"dm {letter.id}"):
                await receipts.delivered(self.hall, *sent)

    async def _send_panel(self, letter: Letter) -> None:
        """A page has no text for a push, so a plain notice goes first, and the panel then takes its place."""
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
            notice = await visit.store.outbox.last_sent(letter.table_id, user_id, "dm_notice")
        replaces = None
        if notice and notice.slot == mail.notice_slot(seat, letter.details["prompt"]):
            replaces = None if earlier and earlier.message_id >= notice.message_id else notice.message_id
        channel = await self._dm_channel(letter)
        page = await panel(seen, happened=missed)
        if sent := await self._put(visit, letter, channel, page, f"dm {letter.id}", replaces):
            await receipts.delivered(self.hall, *sent)

    async def _put(
        self,
        visit: Visit,
        letter: Letter,
        channel: discord.PartialMessageable,
        message: Message,
        what: str,
        replaces: int | None = None,
        unchanged: bool = False,
    ) -> tuple[Receipt, int] | None:
        """Edit the message that it replaces, or else send it. None if the letter has been withdrawn."""
        named = message.pings
        pinged = [user for user in named if letter.details.get("urgent") or _may_push(visit, user)]
        turns = [
            (seat.user_id, seat.called)
            for seat in visit.table.seats
            if seat.user_id and seat.user_id in named
        ]
        receipt = Receipt(
            letter.id, letter.table_id, letter.destination, letter.kind, letter.slot, turns, pinged
        )
        if message.rows or letter.is_dm or letter.kind in tidying.PARKED:
            receipt = receipt._replace(live=letter.details)
        if replaces and (unchanged or await sending.edit(channel, replaces, message)):
            return receipt, replaces
        async with self.hall.database.transaction() as store:
            if not await store.outbox.expect(receipt._replace(digest=sending.digest(message))):
                return None
        message = replace(message, pings=pinged)
        return receipt, await sending.send(channel, message, sending.nonce_for(visit.table, what), not pinged)

    def _channel(self, channel_id: int) -> discord.PartialMessageable:
        return self.client.get_partial_messageable(channel_id)

    async def _dm_channel(self, letter: Letter) -> discord.PartialMessageable:
        async with self.hall.database.transaction() as store:
            mailbox = await store.users.mailbox(letter.destination)
        if mailbox.is_closed(self.hall.clock()):
            raise DmsClosed
        channel_id = (
            mailbox.channel_id or (await self.client.create_dm(discord.Object(letter.destination))).id
        )
        if mailbox != Mailbox(channel_id):
            async with self.hall.database.transaction() as store:
                await store.users.set_mailbox(letter.destination, Mailbox(channel_id))
        return self._channel(channel_id)

    async def _tidy_dms(self, letter: Letter) -> None:
        async with self.hall.database.transaction() as store:
            mailbox = await store.users.mailbox(letter.destination)
        if mailbox.channel_id and mailbox.refused_at is None:
            channel = self._channel(mailbox.channel_id)
            if letter.kind == "collapse":
                await housekeeping.remove_panel(self.hall, letter, channel)
            await housekeeping.tidy(self.hall, letter, channel)


def _looks(message: Message | None) -> int | None:
    """Of a page."""
    if not isinstance(message, Page):
        return None
    return hash((sending.digest(message), *(block for block in message.blocks if isinstance(block, Picture))))


def _may_push(visit: Visit, user_id: int) -> bool:
    seat = visit.table.owned_by(user_id)
    return seat is None or not quiet.hushed(visit.table, visit.table.seats[seat], visit.now)
