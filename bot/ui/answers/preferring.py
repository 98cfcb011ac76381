"""A user's own settings: notices, quiet hours, the text form, and each game's automatic choices."""

import json
from datetime import datetime
from functools import cache
from typing import Literal
from zoneinfo import ZoneInfo, available_timezones

from bot.tables import Refusal, arranging, clocks
from bot.ui import switches
from bot.ui.controls import Row, button, option, select
from bot.ui.messages import Page
from bot.ui.reply import Reply
from bot.ui.text import when
from engines.core.phrases import clip, series

NOTICES = {
    "either": ("Notices: as suits the game", "A mention, or a DM when there are new secrets"),
    "mention": ("Notices: by mention", "In the table's channel. Secrets still come by DM, silently"),
    "dm": ("Notices: by DM", "With your panel. A mention if your DMs are closed"),
}
Name = Literal["notices", "text_form", "quiet_from", "quiet_until", "zone"]


@cache
def zones() -> list[str]:
    """Not the Etc/GMT+2 kind, whose signs are the reverse of what people mean."""
    named = (
        zone
        for zone in available_timezones()
        if "/" in zone and not zone.startswith(("Etc/", "posix/", "right/"))
    )
    return ["UTC", *sorted(named)]


def zone_named(typed: str) -> str:
    wanted = "_".join(typed.casefold().replace(" /", "/").replace("/ ", "/").split())
    whole = [zone for zone in zones() if zone.casefold() == wanted]
    found = whole or [zone for zone in zones() if zone.casefold().endswith(f"/{wanted}")]
    offsets = {datetime.now(ZoneInfo(zone)).utcoffset() for zone in found}
    if len(offsets) > 1:
        raise Refusal(f"That could mean {series(found, 'or')}.")
    if not found:
        raise Refusal(
            f"I know no time zone “{clip(typed, 60)}”. Type a large city near you, and choose from the list."
        )
    return found[0]


async def show(reply: Reply) -> None:
    async with reply.hall.database.transaction() as store:
        profile = await store.users.profile(reply.person.id)
    now, quiet = reply.hall.clock(), profile.quiet_from != profile.quiet_until
    notices = [
        option(label, kind, hint, chosen=kind == profile.notices) for kind, (label, hint) in NOTICES.items()
    ]
    forms = [
        option("Panels: with pictures", "0", chosen=not profile.text_form),
        option(
            "Panels: in words",
            "1",
            "Panels and /board as text, for a screen reader",
            chosen=profile.text_form,
        ),
    ]
    starts = [option("No quiet hours", "-1", chosen=not quiet)]
    starts += [
        option(f"Quiet from {hour:02}:00", str(hour), chosen=quiet and hour == profile.quiet_from)
        for hour in range(24)
    ]
    ends = [
        option(f"Quiet until {hour:02}:00", str(hour), chosen=hour == profile.quiet_until)
        for hour in range(24)
    ]
    games = [option(game.title, game.id) for game in reply.hall.games.values() if game.habits.model_fields]
    blocks: list[str | Row] = [
        "### Your settings, at all your tables",
        f"You are away until {when(profile.away_until, 'f')}." * (profile.away_until > now),
        [select("Notices", notices, "prefer", "notices")],
        [select("Panels", forms, "prefer", "text_form")],
        f"**Quiet hours** are in {profile.zone.replace('_', ' ')}, where it is "
        f"{datetime.fromtimestamp(now, ZoneInfo(profile.zone)):%H:%M}; `/settings time_zone:` changes that. "
        "A notice then comes silently, and I ping you when they end. Your clock runs on.",
        [select("Quiet from", starts, "prefer", "quiet_from")],
        [select("Quiet until", ends, "prefer", "quiet_until")] if quiet else "",
        [select("Automatic choices in…", games, "habits", 0)] if games else "",
    ]
    await reply.show(Page(blocks))


async def prefer(reply: Reply, name: Name, value: str) -> None:
    await store_preference(reply, name, value)
    await show(reply)


async def store_preference(reply: Reply, name: Name, value: str) -> None:
    async with reply.hall.changing() as store:
        old = await store.users.profile(reply.person.id)
        if name == "zone":
            new = old._replace(zone=zone_named(value))
        elif name == "notices":
            new = old._replace(
                notices="dm" if value == "dm" else "mention" if value == "mention" else "either"
            )
        elif name == "text_form":
            new = old._replace(text_form=value == "1")
        elif name == "quiet_until" or int(value) < 0:
            new = old._replace(quiet_until=int(value) % 24 if name == "quiet_until" else old.quiet_from)
        else:
            start = int(value) % 24
            kept = old.quiet_until not in (old.quiet_from, start)
            new = old._replace(quiet_from=start, quiet_until=old.quiet_until if kept else (start + 9) % 24)
        await store.users.set_profile(reply.person.id, new)
        async for visit in reply.hall.each_game_of(store, reply.person.id):
            await clocks.wind(visit)


async def habits(reply: Reply, table_id: int, game_id: str) -> None:
    """`table_id` is the table to go back to, or 0 for the settings."""
    game = reply.hall.game(game_id)
    async with reply.hall.database.transaction() as store:
        chosen = game.habits.model_validate_json(await store.users.habits(reply.person.id, game.id))
    back = button("Back", "play", table_id, emoji="◀️") if table_id else button("Back", "settings", emoji="◀️")
    heading = f"### Your automatic choices, in all your games of {game.title}"
    await reply.show(Page([heading, *switches.blocks(chosen, "habit", table_id, game.id), [back]]))


async def set_habit(reply: Reply, table_id: int, game_id: str, name: str, value: str) -> None:
    game = reply.hall.game(game_id)
    async with reply.hall.database.transaction() as store:
        old = game.habits.model_validate_json(await store.users.habits(reply.person.id, game.id))
        new = arranging.switched(old, name, json.loads(value))
        await store.users.set_habits(reply.person.id, game.id, new.model_dump_json())
    await habits(reply, table_id, game_id)
