"""A table's pace, which is how long a player has for a turn: reading it, and putting it into words."""

import re
from itertools import product

from babel.dates import format_timedelta
from babel.lists import format_list
from babel.units import format_unit

from bot.tables.refusals import Refusal
from engines.core.i18n import ENGLISH, _, cached_words, language, pgettext
from engines.core.notation.text import KANJI, longest_first, normalised, with_digits
from engines.core.words.phrases import any_of, quoted, sentences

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
EXAMPLES = ((12, "duration-hour"), (2, "duration-day"))
NO_DEADLINE = ("relaxed", "relax", "none", "off", "no deadline", "no deadlines", "no limit")


def duration(typed: str) -> int:
    """Read a length of time, such as "48h", "1d 12h" or "for two weeks", as seconds."""
    text = _AROUND.sub("", with_digits(_in_english(normalised(typed[:LONGEST]))))
    for idiom, plainly in _IDIOMS.items():
        text = re.sub(idiom, plainly, text)
    if len(typed) >= LONGEST or not re.fullmatch(f"(?:{_PART})+", text):
        raise _unreadable(typed, lacks_unit=text.isdecimal())
    parts = [(_number(number), _unit(unit)) for number, unit in re.findall(_PART, text)]
    units = [unit for _amount, unit in parts]
    # A unit that comes twice, or after a smaller one, is a slip or a correction, and not a sum.
    if not all(units) or units != sorted(set(units), reverse=True):
        raise _unreadable(typed, lacks_unit=False)
    return round(sum(amount * unit for amount, unit in parts))


def _in_english(text: str) -> str:
    """The text with digits and English units in place of the words of the reader's language."""
    if language() is ENGLISH:
        return text
    units, numbers = _own_words()
    amount = rf"(\d+|(?<![a-z])(?:{longest_first(numbers)})) ?({longest_first(units)})間?(?![a-z])"
    text = text.removeprefix(pgettext("typed before a length of time", "for"))
    return re.sub(amount, lambda found: f"{numbers.get(found[1], found[1])} {units[found[2]]} ", text).strip()


@cached_words(8)
def _own_words() -> tuple[dict[str, str], dict[str, int]]:
    """The reader's words for units of time, in every case, and for small numbers."""
    locale, units = language().locale, dict[str, str]()
    for unit, count in product(("minute", "hour", "day", "week", "month"), (1, 2)):
        ahead = format_timedelta(count * _UNITS[unit], threshold=1, add_direction=True, locale=locale)
        plain = (
            format_unit(count, f"duration-{unit}", length, locale=locale) for length in ("long", "short")
        )
        units |= {normalised(each.partition(str(count))[2]): unit for each in (ahead, *plain)}
    counting = pgettext(
        "the words for 1 to 12, with | between the forms of one number",
        "one two three four five six seven eight nine ten eleven twelve",
    )
    numbers = {word: number for number, forms in enumerate(counting.split(), 1) for word in forms.split("|")}
    return {word: unit for word, unit in units.items() if word}, numbers


def _number(word: str) -> float:
    """The value of digits, or of "a" or "an"."""
    return float(word.replace(",", ".")) if word[0].isdigit() else 1


def _unit(word: str) -> int:
    """The seconds in a unit, or 0 if there is no such unit. "ms" is not the plural of "m"."""
    return _UNITS.get(word.removesuffix("s") if len(word) > 2 else word, 0)


def _unreadable(typed: str, lacks_unit: bool) -> Refusal:
    examples = any_of(quoted(_length(*each)) for each in EXAMPLES)
    if lacks_unit:
        cure = _("Give a unit, as in {examples}.", examples=examples)
    else:
        cure = _("Give one length, as in {examples}.", examples=examples)
    return Refusal(sentences(_("I cannot read “{typed}” as a time.", typed=typed[:40]), cure))


def read(text: str) -> int:
    """Read a typed pace as seconds. Raises `Refusal` if no table can have it."""
    if normalised(text) in (*NO_DEADLINE, normalised(spoken(RELAXED))):
        return RELAXED
    return _within_range(duration(text))


def checked(pace: int) -> int:
    """The same pace. Raises `Refusal` if no table can have it."""
    return pace if pace == RELAXED else _within_range(pace)


def _within_range(seconds: int) -> int:
    if not QUICKEST <= seconds <= SLOWEST:
        raise Refusal(_("A pace is from 5 minutes to 7 days, or relaxed."))
    return seconds


def spoken(pace: int) -> str:
    """A pace in the reader's language, such as "48 hours", "3 days" or "relaxed"."""
    if pace == RELAXED:
        return pgettext("a pace with no deadline", "relaxed")
    if pace % DAY == 0 and pace > 2 * DAY:
        amounts = {"duration-day": pace // DAY}
    else:
        hours, minutes = divmod(round(pace / MINUTE), 60)
        amounts = {"duration-hour": hours, "duration-minute": minutes}
    parts = [_length(amount, unit) for unit, amount in amounts.items() if amount]
    return format_list(parts, "unit-narrow", language().locale)


def _length(amount: int, unit: str) -> str:
    """Babel puts a space before a unit in kanji, which is out of place in a sentence."""
    return re.sub(f" (?=[{KANJI}])", "", format_unit(amount, unit, format="0", locale=language().locale))


def is_live(pace: int | None) -> bool:
    """Whether the pace needs everyone to be there at once. Quiet hours then do not apply."""
    return pace is not None and RELAXED < pace < HOUR
