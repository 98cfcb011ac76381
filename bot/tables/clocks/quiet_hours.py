"""The hours of each day in which a player would rather not be disturbed."""

from collections.abc import Iterator
from datetime import datetime, time, timedelta
from itertools import count

from bot.tables.clocks.pace import is_live
from bot.tables.users import time_zones
from db import Profile, Seat, Table
from db.records import Interval


def hours(profile: Profile, start: float) -> Iterator[Interval]:
    """Each stretch of a user's quiet hours from `start` on, without end."""
    length, zone = (profile.quiet_until - profile.quiet_from) % 24, time_zones.tzinfo_of(profile.zone)
    if not length:
        return
    first = datetime.combine(datetime.fromtimestamp(start, zone).date(), time(profile.quiet_from), zone)
    for day in count(-1):
        begins = first + timedelta(days=day)
        ends = (begins + timedelta(hours=length)).timestamp()
        if ends > start:
            yield max(begins.timestamp(), start), ends
            start = ends


def reachable(table: Table, seat: Seat, at: float) -> float:
    """The first moment from `at` on when the player is neither away nor in their quiet hours."""
    return max(at, seat.profile.away_until) if is_live(table.pace) else awake_at(seat.profile, at)


def awake_at(profile: Profile, at: float) -> float:
    """As `reachable`, for what concerns no table."""
    at = max(at, profile.away_until)
    for begins, ends in hours(profile, at):
        if begins > at:
            break
        # A change to summer time can join two nights, but never more.
        at = ends
    return at


def hushed(table: Table, seat: Seat, at: float) -> bool:
    """Whether the player is away or in their quiet hours at that moment."""
    return reachable(table, seat, at) > at
