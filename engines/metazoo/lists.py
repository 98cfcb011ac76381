"""Deck lists as text (MZ-110 to MZ-116)."""

import html
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import charset_normalizer

from engines.core.phrases import count, series
from engines.metazoo import decks, limits
from engines.metazoo.cards import Card, key
from engines.metazoo.components import MetaZooParts
from engines.metazoo.decks import Deck
from engines.metazoo.names import Names

SECTIONS = {
    "starter": "starter|starterterra",
    "aside": "sideboard|maybeboard",
    "other": "caster|main|maindeck|deck|hauptdeck|creature|kreatur|equipment|strategy|strategie|terra"
    "|aura|auradeck|alliedaura|primaraura|unterstutzeraura",
}
HEADER = re.compile("|".join(f"(?P<{name}>(?:{words})(?:s|n|en)?)" for name, words in SECTIONS.items()))
TITLE = re.compile(r"(?:deck ?name|deck|name) ?: ?(.+)", re.IGNORECASE)
COLUMNS = re.compile(r"(?:qty|quantity|count|copies|amount|anzahl|cards?|karte|name)+")
TOTAL = re.compile(r"total(?:\d|cards?|count|main|deck)*|sep")  # “sep=;” begins some spreadsheets
COUNT_FIRST = (
    re.compile(r"(\d+) ?[x×] ?(.+)", re.IGNORECASE),
    re.compile(r"[x×]? ?\"?(\d+)\"?[ ,;:.\t]+(.+)", re.IGNORECASE),
)
COUNT_LAST = (
    re.compile(r"(.+?)[ ,;\t]*[x×] ?(\d+)", re.IGNORECASE),
    re.compile(r"(.+?)[ ,;:\t]+\"?(\d+) ?[x×]?[\",;\t]*", re.IGNORECASE),
    re.compile(r"(.+)\([x×]?(\d+)[x×]?\)", re.IGNORECASE),
)
NOTE = re.compile(r" ?(?:\([^()]*\)|\[[^\[\]]*\]|#\w+|(?<!\w)\w+ \d+/\d+)$")
LONGEST_LINE = 200
MOST_FAULTS = 200
EXPORTED = {"Creatures": "creature", "Equipment": "equipment", "Strategies": "strategy", "Terras": "terra"}


class BadList(ValueError):
    """With every fault, each a sentence."""

    def __init__(self, faults: list[str]) -> None:
        super().__init__("\n".join(faults))
        self.faults = faults


class Reading(NamedTuple):
    deck: Deck
    notices: list[str]


def text_of(data: bytes) -> str:
    if len(data) > limits.LIST_BYTES:
        raise BadList([f"A deck list may have at most {limits.LIST_BYTES:,} bytes (MZ-110)."])
    text = charset_normalizer.from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1).best()
    if text is None:
        raise BadList(["That is not a text file. Save the list as plain text or CSV."])
    return str(text)


def read(parts: MetaZooParts, text: str, name: str = "") -> Reading:
    """`name` goes before the list's own title. Raises `BadList`."""
    if len(text.encode(errors="replace")) > limits.LIST_BYTES:
        raise BadList([f"A deck list may have at most {limits.LIST_BYTES:,} bytes (MZ-110)."])
    names, section, title, headed = Names(parts.cards), "other", "", False
    entries, faults, aside = list[tuple[int, Card, int, str]](), list[str](), list[int]()
    for number, line in _lines(text):
        label, _, rest = line.partition(":")
        if not names.find(line) and (header := _header(line) or (_entry(names, rest) and _header(label))):
            section, headed = header, headed or header == "starter"
            if _header(line):
                continue
            line = rest.strip()
        if not names.find(line) and (titled := TITLE.fullmatch(line)):
            title = titled[1]
        elif not names.find(line) and (COLUMNS.fullmatch(key(line)) or TOTAL.fullmatch(key(line))):
            continue
        elif section == "aside":
            aside.append(number)
        elif (entry := _entry(names, line)) and 1 <= entry[1] <= 99:
            entries.append((number, *entry, section))
        elif len(faults) < MOST_FAULTS:
            faults.append(
                f"Line {number}: a count is from 1 to 99." if entry else _unread(names, number, line)
            )
    if not entries and not faults:
        raise BadList(["That list names no card."])
    deck = _sorted_out(parts, entries, headed, deck_name(name or title), faults)
    if faults := faults + decks.faults(parts.cards, parts.figures, deck):
        raise BadList(faults)
    lines = (
        f"{'lines' if aside[1:] else 'line'} {aside[0]}{f' to {aside[-1]}' * bool(aside[1:])}"
        if aside
        else ""
    )
    return Reading(
        deck,
        [f"The sideboard is left out: {count(len(aside), 'entry', 'entries')}, on {lines}."] * bool(aside),
    )


def deck_name(name: str) -> str:
    """One printable line, of a length that fits a menu."""
    kept = "".join(each for each in " ".join(name.split()) if unicodedata.category(each)[0] != "C")
    return kept[:60].strip() or "?"


def _lines(text: str) -> Iterator[tuple[int, str]]:
    """Cleaned and numbered, without those that say nothing (MZ-111)."""
    lines = re.split(r"\r\n|\r|\n", text)
    filled = [line for line in lines if line.strip()]
    for number, raw in enumerate(html.unescape(filled[0]).split(";") if len(filled) == 1 else lines, 1):
        if raw.lstrip().startswith(("```", "~~~")) and " " not in raw.strip():
            continue
        line = re.sub(r"\*\*|__|`|[\ufeff\u200b]", "", unicodedata.normalize("NFC", html.unescape(raw)))
        line = re.sub(r"^[-*•>\s]+", "", re.sub(r"[^\S\t]+", " ", line)).strip()
        if key(line) and not line.startswith("//") and (not line.startswith("#") or _header(line)):
            yield number, line[:LONGEST_LINE]


def _header(line: str) -> str | None:
    """The kind of section that it begins. A count after it is not checked."""
    found = HEADER.fullmatch(key(re.sub(r"(?i)\d+ ?(?:cards)?\W*$", "", line)))
    return found and found.lastgroup


def _entry(names: Names, line: str) -> tuple[Card, int] | None:
    """The first reading that names a card (MZ-113)."""
    line = line.strip()
    if card := names.find(line):
        return card, 1
    for name, copies in _readings(line):
        while not (card := names.find(name)) and NOTE.search(name.strip()):
            name = NOTE.sub("", name.strip())
        if card:
            return card, copies
    return None


def _readings(line: str) -> Iterator[tuple[str, int]]:
    yield from ((found[2], int(found[1])) for form in COUNT_FIRST if (found := form.fullmatch(line)))
    shorter = line
    while True:
        yield from ((found[1], int(found[2])) for form in COUNT_LAST if (found := form.fullmatch(shorter)))
        if not NOTE.search(shorter):
            break
        shorter = NOTE.sub("", shorter)
    yield line, 1


def _unread(names: Names, number: int, line: str) -> str:
    name = next(_readings(line))[0]
    near = names.near(NOTE.sub("", name))
    guess = f" Did you mean {series(near, 'or')}?" if near else ""
    return f"Line {number}: “{line[:50]}” is not a card.{guess}"


def _sorted_out(
    parts: MetaZooParts, entries: list[tuple[int, Card, int, str]], headed: bool, name: str, faults: list[str]
) -> Deck:
    """A card's own type decides where it goes (MZ-115)."""
    caster, starters, main = None, list[str](), Counter[str]()
    for number, card, copies, section in entries:
        if card.type == "caster":
            if caster or copies > 1:
                faults.append(f"Line {number}: a deck has one Caster, and none in the main deck (MZ-11).")
            caster = caster or card
        elif card.type != "aura":
            room = copies * (section == "starter") if headed else 2 - len(starters)
            taken = min(copies, room) * card.starter
            starters += [card.id] * taken
            main[card.id] += copies - taken
    for number, card, _, _ in entries:
        if caster and card.type == "aura" and card.aura not in (caster.aura, *caster.allied):
            faults.append(f"Line {number}: {caster.name} cannot use {card.aura} aura (MZ-115).")
    if name == "?" and caster:
        name = deck_name(f"{caster.name.partition(',')[0][:50]}'s deck")
    return Deck(name=name, caster=caster.id if caster else None, starters=tuple(starters), main=dict(+main))


def export(parts: MetaZooParts, deck: Deck) -> str:
    """A card that is no longer known is written by its id."""

    def written(counts: Mapping[str, int]) -> list[str]:
        return [
            f"{copies}x {parts.cards[card].name if card in parts.cards else card}"
            for card, copies in counts.items()
        ]

    known = sorted(
        (parts.cards[card] for card in deck.main if card in parts.cards),
        key=lambda card: (card.cost, card.name),
    )
    sections = {
        "Caster": written({deck.caster: 1} if deck.caster else {}),
        "Starter Terras": written(Counter(deck.starters)),
    }
    for header, kind in EXPORTED.items():
        sections[header] = written({card.id: deck.main[card.id] for card in known if card.type == kind})
    sections["Main deck"] = written(
        {card: copies for card, copies in deck.main.items() if card not in parts.cards}
    )
    blocks = ("\n".join([header, *lines]) for header, lines in sections.items() if lines)
    return "\n\n".join([f"Name: {deck.name}", *blocks]) + "\n"
