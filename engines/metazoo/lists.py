"""Deck lists as text (MZ-110 to MZ-116)."""

import html
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import charset_normalizer

from engines.core.phrases import series
from engines.metazoo import decks, entries, limits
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
COLUMNS = r"(?:qty|quantity|count|copies|amount|anzahl|cards?|karte|name)+"
TOTAL = r"total(?:\d|cards?|count|main|deck)*"
SKIPPED = re.compile(f"{COLUMNS}|{TOTAL}|sep")  # “sep=;” begins some spreadsheets
HEADER_COUNT = re.compile(r"(?<!\d)\d++ ?(?:cards)?\W*+$", re.IGNORECASE)
MARKUP = re.compile(r"\*\*|__|`|[\ufeff\u200b]")
SPACES = re.compile(r"[^\S\t]+")
BULLETS = re.compile(r"^[-*•>\s]+")
# Normalising a run of accents takes quadratic time. What is cut from one lies beyond the longest line.
LONG_RUN = re.compile(r"([^\w\s\x00-\x7f•\ufeff\u200b]{1,400})[^\w\s\x00-\x7f•\ufeff\u200b]*")
# Python converts no number of thousands of digits, and one of nine is beyond every character already.
LONG_REFERENCE = re.compile(r"&#0*(\d{1,9})\d*", re.ASCII)
LONGEST_LINE = 200
MOST_FAULTS = 200
# How many letters of card names one list's unread lines are compared with, for “Did you mean”.
GUESSED_LETTERS = 350_000
EXPORTED = {"Creatures": "creature", "Equipment": "equipment", "Strategies": "strategy", "Terras": "terra"}


class BadList(ValueError):
    """With its faults, each a sentence."""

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
    listed, faults, aside = list[tuple[int, Card, int, str]](), list[str](), list[int]()
    guesses = GUESSED_LETTERS // names.letters
    for number, line in _lines(text):
        if not names.find(line):
            label, colon, rest = line.partition(":")
            if header := _header(line):
                section, headed = header, headed or header == "starter"
                continue
            if colon and (header := _header(label)) and entries.read(names, rest):
                section, headed, line = header, headed or header == "starter", rest.strip()
        if (titled := TITLE.fullmatch(line)) and not names.find(line):
            title = titled[1]
        elif SKIPPED.fullmatch(key(line)) and not names.find(line):
            continue
        elif section == "aside":
            aside.append(number)
        elif (entry := entries.read(names, line)) and 1 <= entry[1] <= 99:
            listed.append((number, *entry, section))
        elif len(faults) == MOST_FAULTS:
            raise BadList([*faults, f"That is too many faults, so I stopped reading at line {number}."])
        elif entry:
            faults.append(f"Line {number}: a count is from 1 to 99.")
        else:
            near = names.near(entries.likely_name(line)) if guesses > 0 else []
            guesses -= 1
            faults.append(_unread(number, line, near))
    if not listed and not faults:
        raise BadList(["That list names no card."])
    deck = _sorted_out(parts, listed, headed, deck_name(name or title), faults)
    if faults := faults[:MOST_FAULTS] + decks.faults(parts.cards, parts.figures, deck):
        raise BadList(faults)
    return Reading(deck, [_left_out(aside)] if aside else [])


def _left_out(numbers: list[int]) -> str:
    if len(numbers) == 1:
        return f"The sideboard is left out: 1 entry, on line {numbers[0]}."
    return f"The sideboard is left out: {len(numbers)} entries, on lines {numbers[0]} to {numbers[-1]}."


def deck_name(name: str) -> str:
    """One printable line, of a length that fits a menu."""
    kept = "".join(each for each in " ".join(name.split()) if unicodedata.category(each)[0] != "C")
    return kept[:60].strip() or "?"


def _lines(text: str) -> Iterator[tuple[int, str]]:
    """Cleaned and numbered, without those that say nothing (MZ-111)."""
    lines = re.split(r"\r\n|\r|\n", text)
    filled = [line for line in lines if line.strip()]
    for number, raw in enumerate(_unescaped(filled[0]).split(";") if len(filled) == 1 else lines, 1):
        if not raw or (raw.lstrip().startswith(("```", "~~~")) and " " not in raw.strip()):
            continue
        line = _unescaped(raw)
        if not line.isascii():
            line = unicodedata.normalize("NFC", LONG_RUN.sub(r"\1", line))
        line = BULLETS.sub("", SPACES.sub(" ", MARKUP.sub("", line))).strip()
        if key(line) and not line.startswith("//") and (not line.startswith("#") or _header(line)):
            yield number, line[:LONGEST_LINE]


def _unescaped(text: str) -> str:
    return html.unescape(LONG_REFERENCE.sub(r"&#\1", text) if "&#" in text else text)


def _header(line: str) -> str | None:
    """The kind of section that it begins. A count after it is not checked."""
    found = HEADER.fullmatch(key(HEADER_COUNT.sub("", line)))
    return found and found.lastgroup


def _unread(number: int, line: str, near: list[str]) -> str:
    fault = f"Line {number}: “{line[:50]}” is not a card."
    return f"{fault} Did you mean {series(near, 'or')}?" if near else fault


def _sorted_out(
    parts: MetaZooParts, listed: list[tuple[int, Card, int, str]], headed: bool, name: str, faults: list[str]
) -> Deck:
    """A card's own type decides where it goes (MZ-115)."""
    caster, starters, main = None, list[str](), Counter[str]()
    for number, card, copies, section in listed:
        if card.type == "caster":
            if caster or copies > 1:
                faults.append(f"Line {number}: a deck has one Caster, and none in the main deck (MZ-11).")
            caster = caster or card
        elif card.type != "aura":
            if not card.starter or (headed and section != "starter"):
                taken = 0
            else:
                taken = copies if headed else min(copies, 2 - len(starters))
            starters += [card.id] * taken
            main[card.id] += copies - taken
    for number, card, _, _ in listed:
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
