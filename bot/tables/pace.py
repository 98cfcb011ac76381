"""How long a player has for a sitting, as it is typed and told."""

import re

from bot.tables.visit import Refusal
from engines.core.phrases import count

MINUTE, HOUR, DAY = 60, 3600, 86400
RELAXED, QUICKEST, SLOWEST = 0, 5 * MINUTE, 7 * DAY
COMMON = (5 * MINUTE, 15 * MINUTE, HOUR, 4 * HOUR, 12 * HOUR, DAY, 2 * DAY, 3 * DAY, 7 * DAY, RELAXED)

_UNITS = {
    name: seconds
    for seconds, names in [
        (MINUTE, "m min minute"),
        (HOUR, "h hr hour"),
        (DAY, "d day"),
        (7 * DAY, "w wk week"),
    ]
    for name in names.split()
}
_PART = r"(\d{1,6}(?:[.,]\d{1,2})?|an? |one )\s*([a-z]+)\.?(?:\s|,|and\b)*"


def duration(text: str) -> int:
    """Seconds, from such as "48h", "1.5 days" or "1d 12h"."""
    text = " ".join(text.casefold().split())
    parts = re.findall(_PART, text) if len(text) < 40 and re.fullmatch(f"(?:{_PART})+", text) else []
    if not parts or any(unit.removesuffix("s") not in _UNITS for _, unit in parts):
        raise Refusal(f"I cannot read “{text[:40]}” as a time. Give a unit, as in 12 hours or 2 days.")
    return round(
        sum(
            (float(number.replace(",", ".")) if number[0].isdigit() else 1) * _UNITS[unit.removesuffix("s")]
            for number, unit in parts
        )
    )


def read(text: str) -> int:
    if text.strip().casefold().startswith(("relax", "none", "off")):
        return RELAXED
    return checked(duration(text) or -1)


def checked(pace: int) -> int:
    if pace != RELAXED and not QUICKEST <= pace <= SLOWEST:
        raise Refusal("A pace is from 5 minutes to 7 days, or relaxed.")
    return pace


def spoken(pace: int) -> str:
    if pace == RELAXED:
        return "relaxed"
    if pace % DAY == 0 and pace > 2 * DAY:
        return count(pace // DAY, "day")
    hours, minutes = divmod(round(pace / MINUTE), 60)
    return " ".join(count(number, unit) for number, unit in [(hours, "hour"), (minutes, "minute")] if number)
