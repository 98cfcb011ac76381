"""Lists, amounts and other small pieces that many sentences take as fields."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby

from babel.lists import format_list

from engines.core.i18n import _, is_aloud, language, ngettext, pgettext


def all_of(items: Iterable[object]) -> str:
    """Join items with "and": "red, blue and black"."""
    return format_list([str(item) for item in items], locale=language().locale)


def any_of(items: Iterable[object]) -> str:
    """Join items with "or": "red, blue or black"."""
    return format_list([str(item) for item in items], "or", language().locale)


def commas(items: Iterable[object]) -> str:
    """Join items with commas: "red, blue, black"."""
    return pgettext("between the items of a list", ", ").join(map(str, items))


def semicolons(items: Iterable[object]) -> str:
    """Join longer items, which may hold commas of their own, with semicolons."""
    return pgettext("between the clauses of a list", "; ").join(map(str, items))


def sentences(*whole: str) -> str:
    """Join whole sentences. Empty ones are left out."""
    first, *others = [*filter(None, whole)] or [""]
    for second in others:
        first = pgettext("one sentence after another", "{first} {second}", first=first, second=second)
    return first


def sum_of(items: Iterable[object]) -> str:
    """Join items as a sum: "2 red + 1 blue", or aloud "2 red and 1 blue"."""
    return all_of(items) if is_aloud() else " + ".join(map(str, items))


def slashes(items: Iterable[object]) -> str:
    """Join alternatives: "red/blue", or aloud "red or blue"."""
    return any_of(items) if is_aloud() else "/".join(map(str, items))


def span(low: object, high: object) -> str:
    """A range: "1–3", or aloud "1 to 3". With equal ends it is just one of them."""
    if low == high:
        return str(low)
    return _("{low} to {high}", low=low, high=high) if is_aloud() else f"{low}–{high}"


def out_of(part: object, whole: object) -> str:
    """A part of a whole: "2/5", or aloud "2 of 5"."""
    return _("{part} of {whole}", part=part, whole=whole) if is_aloud() else f"{part}/{whole}"


def at_least(number: object) -> str:
    """A minimum: "3+", or aloud "3 or more"."""
    if is_aloud():
        return _("{number} or more", number=number)
    return pgettext("a number or more, in little room", "{number}+", number=number)


def signed(number: int) -> str:
    """A number with its sign: "+2" or "−2", or aloud "minus 2"."""
    if number >= 0:
        return f"+{number}"
    return _("minus {number}", number=-number) if is_aloud() else f"−{-number}"


def amount(number: object, thing: object) -> str:
    """An amount of a thing that is a symbol or has no plural: "3 wood". Other nouns need `ngettext`."""
    return pgettext("an amount of something", "{number} {thing}", number=number, thing=thing)


def labelled(label: object, text: object) -> str:
    """A text after its label: "Hand: 3 cards"."""
    return pgettext("a label and what it labels", "{label}: {text}", label=label, text=text)


def noted(text: str, facts: Iterable[str]) -> str:
    """The text, followed in brackets by those facts that are not empty."""
    told = semicolons(filter(None, facts))
    return pgettext("a remark in brackets", "{text} ({remark})", text=text, remark=told) if told else text


def quoted(text: object) -> str:
    return pgettext("quotation marks", "“{text}”", text=text)


def full_stop(text: str) -> str:
    """A list or a labelled line, closed as a sentence."""
    return pgettext("a line closed as a sentence", "{text}.", text=text)


def runs(deeds: Iterable[str]) -> list[str]:
    """Merge repeats in a row into one deed with "twice" or "3 times"."""
    return [_repeated(deed, len(list(run))) for deed, run in groupby(deeds)]


def _repeated(deed: str, times: int) -> str:
    if times == 1:
        return deed
    if times == 2:
        return _("{deed} twice", deed=deed)
    return ngettext("{deed} {count} time", "{deed} {count} times", times, deed=deed)


def handful(counts: Sequence[int], kinds: Sequence[object], empty: str) -> str:
    """Counts of several kinds as a sum, "2 red + 1 blue", or `empty` if all are zero."""
    held = [amount(number, kind) for kind, number in zip(kinds, counts, strict=True) if number]
    return sum_of(held) or empty


def capital(text: str) -> str:
    """Capitalise the first letter. Unlike `str.capitalize`, it leaves the other letters alone."""
    return text[:1].upper() + text[1:]


def shortened(text: str, limit: int) -> str:
    """A long phrase loses its remarks in brackets before it loses any of its own words."""
    return text if len(text) <= limit else clip(re.sub(r" ?[(\uff08].*[)\uff09]", "", text), limit)


def clip(text: str, limit: int) -> str:
    return text if len(text) <= limit else f"{text[: limit - 1].rstrip()}…"
