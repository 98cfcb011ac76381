"""Deck lists as text (MZ-110 to MZ-116)."""

import unicodedata
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

import charset_normalizer

from engines.metazoo.components import decks, limits
from engines.metazoo.components.decks import Deck
from engines.metazoo.components.names import Names
from engines.metazoo.components.parts import MetaZooParts
from engines.metazoo.deck_lists import run_ons, xml_lists
from engines.metazoo.deck_lists.listing import (
    MOST_FAULTS,
    Listed,
    Listing,
    TooManyEntries,
    TooManyFaults,
    on_lines,
)
from engines.metazoo.deck_lists.text_lists import TextReader

LONGEST_NAME = 60
LARGEST_SIDEBOARD = 15  # in the programs that mark one by an empty line alone
EXPORTED = {"Creatures": "creature", "Equipment": "equipment", "Strategies": "strategy", "Terras": "terra"}
TOO_LONG = f"A deck list may have at most {limits.LIST_BYTES:,} bytes (MZ-110)."


class BadList(ValueError):
    """With its faults, each a sentence, and the notices that may explain them."""

    def __init__(self, faults: list[str], notices: Sequence[str] = ()) -> None:
        super().__init__("\n".join(faults))
        self.faults, self.notices = faults, notices


class Reading(NamedTuple):
    deck: Deck
    notices: list[str]


def text_of(data: bytes) -> str:
    if len(data) > limits.LIST_BYTES:
        raise BadList([TOO_LONG])
    text = charset_normalizer.from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1).best()
    if text is None or data.startswith(b"PK\3\4"):  # a workbook is a zip file
        raise BadList(["That is not a text file. Save the list as plain text or CSV."])
    return str(text)


def read(parts: MetaZooParts, text: str, name: str = "") -> Reading:
    """`name` goes before the list's own title. Raises `BadList`."""
    if len(text.encode(errors="replace")) > limits.LIST_BYTES:
        raise BadList([TOO_LONG])
    found, repairs = Listing(Names(parts.cards)), []
    if not xml_lists.is_xml(text) and run_ons.is_one(found.names, text):
        if not (restored := run_ons.restored(found.names, text)):
            raise BadList([run_ons.ADVICE])
        text, repairs = restored, [run_ons.RESTORED]
    try:
        if xml_lists.is_xml(text):
            xml_lists.read(found, text)
        else:
            TextReader(found, text).read()
    except TooManyFaults as error:
        raise BadList([*found.faults, str(error)]) from None
    except TooManyEntries as error:
        found.faults.insert(0, str(error))
    if not found.cards and not found.faults:
        raise BadList(["That list names no card."], found.notices())
    _check_leaders(found)
    name = name.strip() or found.title
    deck = _sorted_out(found, name)
    notices = [*repairs, *found.notices(), *_choices_made(parts, found, deck), *_spares(parts, found, deck)]
    if len(" ".join(name.split())) > LONGEST_NAME:
        notices.append(f"The deck's name is cut to {LONGEST_NAME} characters.")
    elif name and deck_name(name) == "?":
        notices.append(f"That name cannot be used, so the deck is called “{deck.name}”.")
    if faults := found.faults[:MOST_FAULTS] + _breaches(parts, found, deck):
        raise BadList(faults, notices)
    return Reading(deck, notices)


def deck_name(name: str) -> str:
    """One printable line, of a length that fits a menu."""
    kept = "".join(each for each in " ".join(name.split()) if unicodedata.category(each)[0] != "C")
    return kept[:LONGEST_NAME].strip() or "?"


def _check_leaders(found: Listing) -> None:
    casters = [each for each in found.cards if each.card.type == "caster"]
    for each in casters:
        if each is not casters[0] or each.copies > 1:
            found.faults.append(
                f"Line {each.line}: a deck has one Caster, and none in the main deck (MZ-11)."
            )
    for line, card, _, _ in found.cards if casters else ():
        caster = casters[0].card
        if card.type == "aura" and card.aura not in (caster.aura, *caster.allied):
            found.faults.append(f"Line {line}: {caster.name} cannot use {card.aura} aura (MZ-115).")


def _sorted_out(found: Listing, name: str) -> Deck:
    """A card's own type decides where it goes (MZ-115)."""
    cards = found.cards
    caster = next((each.card for each in cards if each.card.type == "caster"), None)
    starters, main = list[str](), Counter[str]()
    for each in cards:
        if each.card.type not in ("caster", "aura"):
            main[each.card.id] += each.copies
    terras = (each for each in cards if each.card.starter)
    for _, card, copies, section in sorted(terras, key=lambda each: each.section != "starter"):
        taken = copies * (section == "starter") if found.headed else min(copies, 2 - len(starters))
        starters += [card.id] * taken
        main[card.id] -= taken
    if (name := deck_name(name)) == "?" and caster:
        name = deck_name(f"{caster.name.partition(',')[0][:50]}'s deck")
    return Deck(name=name, caster=caster.id if caster else None, starters=tuple(starters), main=dict(+main))


def _breaches(parts: MetaZooParts, found: Listing, deck: Deck) -> list[str]:
    lines = dict[str, list[int]]()
    for each in found.cards:
        lines.setdefault(each.card.id, []).append(each.line)
    return [
        f"{on_lines([line for card in cards for line in lines[card.id]]).capitalize()}: {text}"
        if cards
        else text
        for text, cards in decks.breaches(parts.cards, parts.figures, deck)
    ]


def _choices_made(parts: MetaZooParts, found: Listing, deck: Deck) -> list[str]:
    """Where the list could have meant something else."""
    notices = []
    if aura := [each.line for each in found.cards if each.card.type == "aura"]:
        notices.append(f"The aura on {on_lines(aura)} is left out, since the game supplies it.")
    terras = [each for each in found.cards if each.card.starter]
    marked = sum(each.copies for each in terras if each.section == "starter")
    if not found.headed and marked != 2 and sum(each.copies for each in terras) > 2:
        first, second = (parts.cards[card].name for card in deck.starters)
        notices.append(
            f"The set-up Terras are {first} and {second}. The other Starter Terras are in the main deck."
        )
    return notices


def _spares(parts: MetaZooParts, found: Listing, deck: Deck) -> list[str]:
    """Cards that are set apart, and that the deck can do without, may not be meant for it."""
    surplus = sum(deck.main.values()) - parts.figures.fewest_cards
    room = min(surplus, LARGEST_SIDEBOARD)
    commented, trailing = list[Listed](), list[Listed]()
    for start, end in reversed(list(pairwise(sorted({0, *found.breaks, len(found.cards)})))):
        # MTGO puts the Caster after the sideboard, so only the main deck's cards are weighed.
        block = [each for each in found.cards[start:end] if each.card.id in deck.main]
        copies, mark = sum(each.copies for each in block), found.breaks.get(start)
        is_title = start == 0 and any(each.card.type == "caster" for each in found.cards[:end])
        if mark == "comment" and copies <= surplus and not is_title:
            commented += block
        elif mark == "gap" and copies <= room:
            trailing += block
            room -= copies
        elif block:
            room = 0
    return [
        f"The deck includes {on_lines([each.line for each in cards])}, {place}. "
        "If that is a sideboard, write “Sideboard” above it."
        for cards, place in ((commented, "below a comment"), (trailing, "after the empty line"))
        if cards
    ]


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
