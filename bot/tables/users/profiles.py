"""Changing a user's settings."""

from typing import Literal

from pydantic import TypeAdapter

from bot.tables.clocks import clocks
from bot.tables.service import TableService
from bot.tables.session import Person
from db import Profile
from db.records import Notices
from engines.core.i18n import LANGUAGES

Setting = Literal["notices", "text_form", "quiet_from", "quiet_until", "zone", "language"]
NIGHT = 9  # hours, until the user says when their quiet hours end


async def change(service: TableService, person: Person, name: Setting, value: str) -> None:
    """Change one of a user's settings, at all their tables. `value` is as a select gives it."""
    async with service.write() as store:
        profile = _changed(await store.users.profile(person.id), name, value)
        async for session in service.each_game_of(store, person.id):
            for seat in session.table.seats:
                if seat.user_id == person.id:
                    clocks.set_profile(session, seat, profile)
        await store.users.set_profile(person.id, profile)  # last, since the clocks need the old one too


def _changed(old: Profile, name: Setting, value: str) -> Profile:
    match name:
        case "zone":
            return old._replace(zone=value)
        case "language":
            return old._replace(language=value if value in LANGUAGES else "")
        case "notices":
            return old._replace(notices=TypeAdapter(Notices).validate_python(value))
        case "text_form":
            return old._replace(text_form=value == "1")
        case "quiet_until":
            return old._replace(quiet_until=int(value) % 24)
        case "quiet_from":
            return _with_quiet_from(old, int(value))


def _with_quiet_from(old: Profile, hour: int) -> Profile:
    """A negative hour turns quiet hours off. Any other keeps their end, if they have one that still fits."""
    if hour < 0:
        return old._replace(quiet_until=old.quiet_from)
    start = hour % 24
    if old.quiet_until in (old.quiet_from, start):
        return old._replace(quiet_from=start, quiet_until=(start + NIGHT) % 24)
    return old._replace(quiet_from=start)
