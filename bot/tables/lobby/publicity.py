"""Telling of a new lobby those who were not invited one by one: roles, and whoever watches for its game."""

from collections.abc import Sequence

from bot.tables.clocks import pace, quiet_hours
from bot.tables.lobby import seating
from bot.tables.outbox import queues
from bot.tables.outbox.bulletins import MOST_MENTIONS
from bot.tables.outbox.contents import LobbyCall
from bot.tables.session import TableSession

BETWEEN_CALLS = pace.HOUR  # to one watcher, for one game


async def call_players(session: TableSession, role_ids: Sequence[int] = ()) -> None:
    """Mention the roles and the watchers once. A mention reaches only those who can see its channel."""
    table, watchers = session.table, []
    if len(table.seats) < seating.size(table, session.game) and not table.private:
        watchers = await _watchers(session)
        await session.store.interests.note_told(table.guild_id, table.game, watchers, session.now)
    if role_ids or watchers:
        call = LobbyCall(list(role_ids), watchers)
        await queues.put(session, table.advert_channel_id or table.channel_id, call, call.kind)


async def _watchers(session: TableSession) -> list[int]:
    """Those who are awake and have no seat here. If they are too many, those who have waited longest."""
    table, store, now = session.table, session.store, session.now
    found = await store.interests.watchers(table.guild_id, table.game, now - BETWEEN_CALLS, 4 * MOST_MENTIONS)
    return [
        user_id
        for user_id in found
        if table.owned_by(user_id) is None
        and quiet_hours.awake_at(await store.users.profile(user_id), now) == now
    ][:MOST_MENTIONS]
