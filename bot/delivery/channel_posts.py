"""Posting in a channel, in place of an earlier message where that keeps the channel quiet."""

import discord
from cachetools import LRUCache

from bot.delivery import cleanup, receipts, transport, writer
from bot.tables import TableService
from bot.tables.outbox import arrivals, tidying
from bot.tables.outbox.contents import BoardPost, FinalSheets, LobbyAdvert, ResultsPost, Vacancy
from bot.ui import permissions
from bot.ui.messages import Message, Page, Post, delete_quietly
from db import OutgoingMessage
from render import Picture

STALE = 60  # seconds after which an unsent board may be merged into a later one
BOARDS_KEPT = 1000


class ChannelPoster:
    """Posts a table's messages in its own channel, and its result in the server's results channel."""

    def __init__(self, service: TableService, client: discord.Client) -> None:
        self.service, self.client = service, client
        self._showing = LRUCache[int, int](BOARDS_KEPT)  # by message: a hash of the board that it shows

    def channel(self, outgoing: OutgoingMessage) -> discord.PartialMessageable:
        return self.client.get_partial_messageable(outgoing.destination)

    async def post(self, outgoing: OutgoingMessage, content: writer.WrittenContent) -> None:
        """Post in the table's own channel."""
        is_board = isinstance(content, BoardPost)
        if isinstance(content, BoardPost) and await self._superseded(outgoing, content):
            return
        session, message = await writer.write(self.service, outgoing, content)
        if message is None:
            await self.reopen_panels(outgoing)
            return
        must_be_new = content.always_new or (isinstance(content, Vacancy) and bool(message.rows))
        replaces = None if must_be_new else await self._message_to_edit(outgoing, is_board)
        nonce_key = f"{outgoing.slot} {outgoing.id if must_be_new else replaces}"
        channel, page_hash = self.channel(outgoing), _page_hash(message)
        # Many a small step changes nothing that the channel sees.
        unchanged = page_hash is not None and self._showing.pop(replaces or 0, None) == page_hash
        sent = await receipts.put(
            self.service, session, outgoing, channel, message, nonce_key, replaces, unchanged
        )
        if sent is None:
            await self.reopen_panels(outgoing)
            return
        receipt, message_id = sent
        if is_board and replaces and message_id != replaces:
            await cleanup.remove(self.service, outgoing, channel, replaces)  # it could not be edited
        if page_hash is not None:
            self._showing[message_id] = page_hash
        await self.reopen_panels(outgoing)
        await arrivals.delivered(self.service, receipt, message_id)

    async def add_sheets(self, outgoing: OutgoingMessage, content: FinalSheets) -> None:
        """Edit the pictures into a final post that has been sent."""
        _session, page = await writer.write(self.service, outgoing, content)
        assert page
        await transport.edit(self.channel(outgoing), content.message, page)

    async def announce(self, outgoing: OutgoingMessage, content: ResultsPost) -> None:
        """Post in the server's results channel."""
        session, message = await writer.write(self.service, outgoing, content)
        assert isinstance(message, Post)
        if permissions.may_show_board(self.client, session.table, outgoing.destination):
            message = await session.work(writer.with_last_board, message)
        if sent := await receipts.put(
            self.service, session, outgoing, self.channel(outgoing), message, outgoing.slot
        ):
            await arrivals.delivered(self.service, *sent)

    async def advertise(self, outgoing: OutgoingMessage, content: LobbyAdvert) -> None:
        """Post or update a lobby's advert, or delete it once the lobby is no more."""
        session, message = await writer.write(self.service, outgoing, content)
        channel, earlier = self.channel(outgoing), await self._message_to_edit(outgoing, is_board=False)
        if message is None:
            if earlier:
                await delete_quietly(channel, earlier)
        elif sent := await receipts.put(
            self.service, session, outgoing, channel, message, f"{outgoing.slot} {earlier}", earlier
        ):
            await arrivals.delivered(self.service, *sent)

    async def reopen_panels(self, outgoing: OutgoingMessage) -> None:
        """Open the panels of those who waited for computers, once the channel has caught up with them."""
        if outgoing.table_id not in self.service.watching:
            return
        async with self.service.read(outgoing.table_id) as session:
            if session.table.waits_for_computers or not await session.store.outbox.is_last(outgoing):
                return
        for user_id, reopen in self.service.watching.pop(outgoing.table_id, {}).items():
            if session.table.seat_of(user_id) in session.table.waiting:
                await reopen()

    async def _superseded(self, outgoing: OutgoingMessage, board: BoardPost) -> bool:
        """Merge a stale board into a later one that is queued, and return whether there was one.

        After a delay, that spares the channel a flood.
        """
        if self.service.clock() - board.at < STALE:
            return False
        async with self.service.database.transaction() as store:
            return await store.outbox.fold(outgoing)

    async def _message_to_edit(self, outgoing: OutgoingMessage, is_board: bool) -> int | None:
        """The message to edit: its own earlier version, or for a new board the notice that called for it."""
        async with self.service.read(outgoing.table_id) as session:
            earlier = await session.store.outbox.last_sent(
                outgoing.table_id, outgoing.destination, outgoing.kind
            )
            if earlier and earlier.slot == outgoing.slot:
                return earlier.message_id
            return await tidying.notice_to_reuse(session) if is_board else None


def _page_hash(message: Message) -> int | None:
    """A hash of all that a page shows."""
    if not isinstance(message, Page):
        return None
    pictures = [block for block in message.blocks if isinstance(block, Picture)]
    return hash((transport.digest(message), *pictures))
