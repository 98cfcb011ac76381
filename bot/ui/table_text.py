"""Phrases about a table that many messages share: where it is, who is awaited, and why it is parked."""

from collections.abc import Sequence

import discord

from bot.tables.clocks import clocks
from bot.tables.seats.names import player_name, seat_title
from bot.ui import permissions
from bot.ui.text import plain, when
from db import ParkingReason, Table
from engines.core.i18n import N_, _
from engines.core.words.phrases import all_of, clip, sentences

KEEP_TRYING = N_("I keep trying, and a moderator can look for the cause with `/diagnose`.")
# Each reason, and its cure.
PARKING = {
    ParkingReason.GONE: (N_("This table is parked, because its channel has been deleted."), None),
    ParkingReason.FORBIDDEN: (
        N_("This table is parked, because I may no longer post in its channel."),
        KEEP_TRYING,
    ),
    ParkingReason.OUTSIDE: (
        N_("This table is parked, because I am not in its private thread."),
        N_("Mention me in the thread to add me."),
    ),
    ParkingReason.LOCKED: (
        N_("This table is parked, because its thread is locked."),
        N_("A moderator can unlock it."),
    ),
    ParkingReason.REMOVED: (
        N_("This table is parked, because I am no longer in its server."),
        N_("It comes back if I am added again."),
    ),
    ParkingReason.FAILING: (
        N_("This table is parked, because Discord keeps refusing my messages to its channel."),
        KEEP_TRYING,
    ),
}


def due(table: Table, seats: Sequence[int], now: float) -> str:
    """The first of these seats' deadlines as a sentence, if one is still to come."""
    first = min(filter(None, (clocks.deadline(table, seat, now) for seat in seats)), default=None)
    # How late someone is would be a public figure on their slowness.
    return _("Due {when}.", when=when(first)) if first and first > now else ""


def clock_notes(table: Table, seats: Sequence[int], now: float) -> str:
    """Which of these seats are away, and their deadline."""
    away = [table.seats[seat] for seat in seats if table.seats[seat].profile.away_until > now]
    absences = (
        _(
            "{name} is away until {date}.",
            name=plain(player_name(seat)),
            date=when(seat.profile.away_until, "D"),
        )
        for seat in away
    )
    return sentences(*absences, due(table, seats, now))


def awaited(table: Table, seats: Sequence[int], now: float, limit: int = 400) -> str:
    """These seats' names, with the return date of any who is away."""
    names = []
    for seat in (table.seats[index] for index in seats):
        name = clip(plain(seat_title(seat)), limit // len(seats))
        if seat.human and seat.profile.away_until > now:
            name = _("{name} (away until {date})", name=name, date=when(seat.profile.away_until, "D"))
        names.append(name)
    return all_of(names)


def players_at(table: Table, seats: Sequence[int]) -> list[int]:
    """The users who play these seats."""
    return [user for seat in seats if (user := table.seats[seat].human)]


def game_with_players(game: str, table: Table, seat: int) -> str:
    """Names a table in a DM. A push may not give a channel's name, so the other players' go first."""
    names = (player_name(each) for index, each in enumerate(table.seats) if index != seat)
    if others := [clip(plain(name), 40) for name in names if name]:
        return _(
            "{game} with {players} in {channel}", game=game, players=all_of(others), channel=where(table)
        )
    return _("{game} in {channel}", game=game, channel=where(table))


def titled(table: Table, game: str) -> str:
    """The game's title after any name of the table's own, escaped. It may stand in a link."""
    name = plain(table.name.replace("[", "(").replace("]", ")"))
    return " · ".join(filter(None, [name, game]))


def link(table: Table) -> str:
    return channel_link(table.guild_id, table.channel_id)


def channel_link(guild_id: int, channel_id: int) -> str:
    """Unlike a mention, a link leads into an archived thread or another server."""
    return f"https://discord.com/channels/{guild_id}/{channel_id}"


def where(table: Table) -> str:
    """A mention of a table's channel."""
    return f"<#{table.channel_id}>"


def parked_note(table: Table) -> str:
    """Why the table is parked, and the cure."""
    assert table.parked
    why, cure = PARKING[table.parked]
    told = [f"🅿️ {why}"]
    if table.lacking:
        missing = all_of(permissions.names(discord.Permissions(table.lacking)))
        told.append(_("A moderator can mend that by allowing me {permissions} there.", permissions=missing))
    elif cure:
        told.append(cure())
    if table.status == "playing":
        told.append(_("`/game move` in another channel brings it there."))
    return sentences(*told)
