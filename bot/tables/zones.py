"""Time zones, as people name them."""

from datetime import datetime
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from bot.tables.visit import Refusal
from engines.core.phrases import clip, series


@cache
def known() -> list[str]:
    """Not the Etc/GMT+2 kind, whose signs are the reverse of what people mean."""
    named = (
        zone
        for zone in available_timezones()
        if "/" in zone and not zone.startswith(("Etc/", "posix/", "right/"))
    )
    return ["UTC", *sorted(named)]


def named(typed: str) -> str:
    wanted = "_".join(typed.casefold().replace(" /", "/").replace("/ ", "/").split())
    whole = [zone for zone in known() if zone.casefold() == wanted]
    found = whole or [zone for zone in known() if zone.casefold().endswith(f"/{wanted}")]
    offsets = {datetime.now(ZoneInfo(zone)).utcoffset() for zone in found}
    if len(offsets) > 1:
        raise Refusal(f"That could mean {series(found, 'or')}.")
    if not found:
        raise Refusal(
            f"I know no time zone “{clip(typed, 60)}”. Type a large city near you, and choose from the list."
        )
    return found[0]
