"""Time zones, as people name them: by a place, an abbreviation, an offset or the zone's own name."""

import re
from collections import defaultdict
from collections.abc import Callable
from datetime import UTC, datetime, time, timedelta, timezone, tzinfo
from functools import cache
from typing import NamedTuple, TypeVar
from zoneinfo import ZoneInfo, available_timezones

from babel.dates import format_time

from bot.jobs import JobContext
from bot.tables.refusals import Refusal
from bot.tables.users import gazetteer
from engines.core.i18n import _, language
from engines.core.notation.text import normalised
from engines.core.words.phrases import (
    any_of,
    clip,
    noted,
)

T = TypeVar("T")
OFFSET = re.compile(r"\(?(?:utc|gmt)? ?([+-]) ?(\d{1,2})(?:[:.]?([03]0|45)|[.,](5|75))?\)?")
ASIDE = re.compile(r"\([^()]*\)")
CLEAR_LEAD = 8  # times as many people, for a name to mean one place without asking
MOST_SUGGESTIONS = 25
# People say EST all year round, so each stands for the zone that keeps it, summer time and all.
ABBREVIATIONS = {
    "America/New_York": "est, edt, et, eastern",
    "America/Chicago": "cst, cdt, ct, central",
    "America/Denver": "mst, mdt, mt, mountain",
    "America/Los_Angeles": "pst, pdt, pt, pacific",
    "America/Anchorage": "akst, akdt",
    "America/Halifax": "ast, adt, atlantic",
    "America/St_Johns": "nst, ndt",
    "America/Sao_Paulo": "brt",
    "America/Argentina/Buenos_Aires": "art",
    "Pacific/Honolulu": "hst",
    "UTC": "utc, gmt, z, zulu, greenwich mean, coordinated universal",
    "Europe/London": "bst, british",
    "Europe/Lisbon": "wet, west, western european",
    "Europe/Berlin": "cet, cest, mez, mesz, central european",
    "Europe/Athens": "eet, eest, eastern european",
    "Europe/Moscow": "msk",
    "Africa/Lagos": "wat",
    "Africa/Maputo": "cat",
    "Africa/Nairobi": "eat",
    "Africa/Johannesburg": "sast",
    "Asia/Riyadh": "ast",
    "Asia/Karachi": "pkt",
    "Asia/Kolkata": "ist, indian",
    "Asia/Jerusalem": "ist, idt",
    "Europe/Dublin": "ist",
    "Asia/Bangkok": "ict",
    "Asia/Jakarta": "wib",
    "Asia/Shanghai": "cst",
    "Asia/Hong_Kong": "hkt",
    "Asia/Singapore": "sgt",
    "Asia/Manila": "pht",
    "Asia/Seoul": "kst",
    "Asia/Tokyo": "jst",
    "Australia/Perth": "awst",
    "Australia/Adelaide": "acst, acdt",
    "Australia/Sydney": "aest, aedt, aet",
    "Australia/Brisbane": "aest",
    "Pacific/Auckland": "nzst, nzdt, nzt",
}
SUFFIX = re.compile(r"(?: (?:standard|daylight|summer))? time(?: ?zone)?$")


class ZoneMatch(NamedTuple):
    """A zone that a text may mean, the place that led to it, and how likely it is to be meant."""

    zone: str
    place: str = ""
    weight: float = 1


def tzinfo_of(zone: str) -> tzinfo:
    """The rules of a stored zone, which is one of the tz database's or an offset such as UTC+05:30."""
    if zone.startswith(("UTC+", "UTC-")):
        return datetime.strptime(zone, "UTC%z").tzinfo or UTC
    return ZoneInfo(zone)


def as_typed(zone: str) -> str:
    """A zone's name as users see and type it. It is the same in every language."""
    return zone.replace("_", " ")


def time_of_day(moment: time) -> str:
    """The hour and minute as the reader's language writes them, such as "07:30"."""
    return format_time(moment, "short", locale=language().locale)


def local_time(zone: str, now: float) -> str:
    """What the clocks in that zone show."""
    return time_of_day(datetime.fromtimestamp(now, tzinfo_of(zone)).time())


async def looked_up(_context: JobContext, find: Callable[[str], T], typed: str) -> T:
    """A job that runs `named` or `suggested`, which may have to read the gazetteer."""
    return find(typed[:100])


def named(typed: str) -> ZoneMatch:
    """The one zone that the text means. Raises `Refusal` if it means none, or could mean several."""
    found = _likely(_matches(typed))
    if not found:
        raise Refusal(
            _(
                "I know no time zone “{typed}”. Type a large city near you, and choose from the list.",
                typed=clip(typed, 60),
            )
        )
    if len(found) > 1:
        meanings = any_of(noted(as_typed(match.zone), [match.place]) for match in found[:5])
        raise Refusal(_("That could mean {zones}. Choose one from the list.", zones=meanings))
    return found[0]


def suggested(typed: str) -> list[ZoneMatch]:
    """The zones that the text names, and then those of the larger places whose names begin with it."""
    start = gazetteer.key(typed)
    if not start:
        return [ZoneMatch(zone) for zone in ABBREVIATIONS][:MOST_SUGGESTIONS]
    found = _likely(_matches(typed))
    if _plain_matches(typed):
        return found
    if "/" in typed:
        return [ZoneMatch(zone) for name, zone in _known().items() if name.startswith(start)][
            :MOST_SUGGESTIONS
        ]
    places = gazetteer.load()
    least = found[0].weight if found else 0
    for place in sorted(places.starting(typed), key=lambda place: -place.population):
        if len(found) >= MOST_SUGGESTIONS or place.population <= least:
            break
        if all(place.zone != each.zone for each in found):
            found.append(ZoneMatch(place.zone, places.title(place)))
    return found[:MOST_SUGGESTIONS]


@cache
def _known() -> dict[str, str]:
    """The tz database's zones, by key. Not the Etc/GMT+2 kind, whose signs are the reverse of the usual."""
    zones = (zone for zone in sorted(available_timezones()) if "/" in zone)
    return {gazetteer.key(zone): zone for zone in zones if not zone.startswith(("Etc/", "posix/", "right/"))}


def _plain_matches(typed: str) -> list[ZoneMatch]:
    """The matches that need no gazetteer: an offset, a zone's own name or an abbreviation."""
    text = normalised(typed)
    if offset := OFFSET.fullmatch(text):
        sign, hours, minutes, fraction = offset.groups()
        length = timedelta(hours=float(f"{hours}.{fraction or 0}"), minutes=int(minutes or 0))
        if length > timedelta(hours=14 if sign == "+" else 12):
            return []
        return [ZoneMatch(str(timezone(length if sign == "+" else -length)))]
    if zone := _known().get(gazetteer.key(text)):
        return [ZoneMatch(zone)]
    short = SUFFIX.sub("", text.replace(".", ""))
    return [ZoneMatch(zone) for zone, names in ABBREVIATIONS.items() if short in names.split(", ")]


def _matches(typed: str) -> list[ZoneMatch]:
    if found := _plain_matches(typed):
        return found
    text = normalised(typed)
    if (offset := OFFSET.search(text)) and (rest := ASIDE.sub("", text.replace(offset[0], "")).strip()):
        # As in "EST (UTC-5)": both must hold.
        given = {each for match in _plain_matches(offset[0]) for each in _offsets(match.zone)}
        return [match for match in _matches(rest) if given.intersection(_offsets(match.zone))]
    places = gazetteer.load()
    called = places.called(text) or places.called(SUFFIX.sub("", text))
    found = [ZoneMatch(place.zone, places.title(place), weight) for place, weight in called]
    # Such as Australia/Victoria, which names no city.
    ending, most = f"/{text.replace(' ', '_')}", max((each.weight for each in found), default=1)
    return found + [
        ZoneMatch(zone, "", most) for zone in _known().values() if zone.casefold().endswith(ending)
    ]


def _likely(matches: list[ZoneMatch]) -> list[ZoneMatch]:
    """One match for each way of keeping time, the likeliest first, without those that are far behind."""
    alike = defaultdict(list)
    for match in sorted(matches, key=lambda match: -match.weight):
        alike[_offsets(match.zone)].append(match)
    merged = [group[0]._replace(weight=sum(each.weight for each in group)) for group in alike.values()]
    merged.sort(key=lambda match: -match.weight)
    return [match for match in merged if CLEAR_LEAD * match.weight > merged[0].weight]


def _offsets(zone: str) -> tuple[timedelta | None, ...]:
    """A zone's offsets from UTC through the coming year."""
    today = datetime.now(UTC).replace(hour=12, minute=0, second=0)
    return tuple(
        (today + timedelta(days)).astimezone(tzinfo_of(zone)).utcoffset() for days in range(0, 365, 14)
    )
