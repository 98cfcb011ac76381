"""How long a player has for a sitting, as it is typed and told."""

import re

from bot.tables.refusals import Refusal
from engines.core.i18n import _
from engines.core.notation.text import normalised, with_digits
from engines.core.words.phrases import count

MINUTE, HOUR, DAY = 60, 3600, 86400
RELAXED, QUICKEST, SLOWEST = 0, 5 * MINUTE, 7 * DAY
COMMON = (5 * MINUTE, 15 * MINUTE, HOUR, 4 * HOUR, 12 * HOUR, DAY, 2 * DAY, 3 * DAY, 7 * DAY, RELAXED)

LONGEST = 60  # characters
_UNITS = {
    name: seconds
    for seconds, names in [
        (MINUTE, "m min minute"),
        (HOUR, "h hs hr hour"),
        (DAY, "d day"),
        (7 * DAY, "w wk week"),
        (30 * DAY, "month"),
    ]
    for name in names.split()
}
_PART = r"(\d{1,6}(?:[.,]\d{1,2})?|an? )[\s-]*([a-z]+)\.?(?:\s|,|and\b)*"
_AROUND = re.compile(r"^(?:for )?(?:about |the next )?|(?: an? | per | each | ?/ ?)(?:turn|move)$")
_IDIOMS = {
    r"^(hour|week)ly$": r"1 \1",
    r"^daily$": "1 day",
    r"^(\d+ ?h) ?(\d\d)$": r"\1\2m",
    r"^(?:(\d+) )?1[/\u2044]2 ": r"0\1.5 ",
    r"\b(\d+) and a half ": r"\1.5 ",
    r"\b(?:an?|1) (hour|day|week) and a half\b": r"1.5 \1",
    r"\b(?:a )?half (?:an? )?(?=hour|day|week)": "0.5 ",
    r"\ba couple(?: of)? ": "2 ",
    r"\b(?:a |1 )?fortnight\b": "2 weeks",
}
NO_DEADLINE = ("relaxed", "relax", "none", "off", "no deadline", "no deadlines", "no limit")


def duration(typed: str) -> int:
    """Seconds, from such as "48h", "1d 12h" or "for two weeks"."""
    text = _AROUND.sub("", with_digits(normalised(typed[:LONGEST])))
    for idiom, plainly in _IDIOMS.items():
        text = re.sub(idiom, plainly, text)
    parts = re.findall(_PART, text) if len(typed) < LONGEST and re.fullmatch(f"(?:{_PART})+", text) else []
    units = [_UNITS.get(unit.removesuffix("s") if len(unit) > 2 else unit) for _number, unit in parts]
    # A unit that comes twice, or after a smaller one, is a slip or a correction, and not a sum.
    if not parts or None in units or units != sorted({each or 0 for each in units}, reverse=True):
        cure = "Give a unit" if text.isdecimal() else "Give one length"
        raise Refusal(f"I cannot read “{typed[:40]}” as a time. {cure}, as in 12 hours or 2 days.")
    numbers = [float(number.replace(",", ".")) if number[0].isdigit() else 1 for number, _unit in parts]
    return round(sum(number * (unit or 0) for number, unit in zip(numbers, units, strict=True)))


def read(text: str) -> int:
    return RELAXED if normalised(text) in NO_DEADLINE else checked(duration(text) or -1)


def checked(pace: int) -> int:
    if pace != RELAXED and not QUICKEST <= pace <= SLOWEST:
        raise Refusal(_("A pace is from 5 minutes to 7 days, or relaxed."))
    return pace


def spoken(pace: int) -> str:
    if pace == RELAXED:
        return "relaxed"
    if pace % DAY == 0 and pace > 2 * DAY:
        return count(pace // DAY, "day")
    hours, minutes = divmod(round(pace / MINUTE), 60)
    return " ".join(count(number, unit) for number, unit in [(hours, "hour"), (minutes, "minute")] if number)
