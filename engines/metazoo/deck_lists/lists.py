"""Deck lists as text (MZ-110 to MZ-116)."""

import unicodedata
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

import charset_normalizer

from engines.core.i18n import _, ngettext
from engines.core.words.phrases import sentences
from engines.metazoo.components import decks, limits
from engines.metazoo.components.decks import MetaZooDeck
from engines.metazoo.components.names import Names
from engines.metazoo.components.parts import MetaZooParts
from engines.metazoo.deck_lists import run_ons, xml_lists
from engines.metazoo.deck_lists.findings import (
    MOST_FAULTS,
    Findings,
    ListedCard,
    TooManyEntries,
    TooManyFaults,
    about_lines,
    on_lines,
)
from engines.metazoo.deck_lists.text_lists import TextReader
from engines.metazoo.words.names import aura_name, card_name

LONGEST_NAME = 60
LARGEST_SIDEBOARD = 15  # in the programs that mark one by an empty line alone
EXPORTED = {"Creatures": "creature", "Equipment": "equipment", "Strategies": "strategy", "Terras": "terra"}


class BadList(ValueError):
    """A list that cannot be made a legal deck: its faults, and the notices that may explain them."""

    def __init__(self, faults: list[str], notices: Sequence[str] = ()) -> None:
        super().__init__("\n".join(faults))
        self.faults, self.notices = faults, notices


class ImportedDeck(NamedTuple):
    """A legal deck, and the notices about how its list was read."""

    deck: MetaZooDeck
    notices: list[str]


def text_of(data: bytes) -> str:
    """An uploaded file's text. Raises `BadList`."""
    if len(data) > limits.LIST_BYTES:
        raise _too_long()
    text = charset_normalizer.from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1).best()
    if text is None or data.startswith(b"PK\3\4"):  # a workbook is a zip file
        raise BadList([_("That is not a text file. Save the list as plain text or CSV.")])
    return str(text)


def _too_long() -> BadList:
    fault = ngettext(
        "A deck list may have at most {count:,} byte (MZ-110).",
        "A deck list may have at most {count:,} bytes (MZ-110).",
        limits.LIST_BYTES,
    )
    return BadList([fault])


def read(parts: MetaZooParts, text: str, name: str = "") -> ImportedDeck:
    """The deck that a list gives. `name` goes before the list's own title. Raises `BadList`."""
    if len(text.encode(errors="replace")) > limits.LIST_BYTES:
        raise _too_long()
    found, repairs, faults = Findings(Names(parts.cards)), [], []
    if not xml_lists.is_xml(text) and run_ons.is_one(found.names, text):
        if not (restored := run_ons.restored(found.names, text)):
            raise BadList([run_ons.ADVICE()])
        text, repairs = restored, [run_ons.RESTORED()]
    try:
        if xml_lists.is_xml(text):
            xml_lists.read(found, text)
        else:
            TextReader(found, text).read()
    except TooManyFaults as error:
        raise BadList([*map(str, found.faults), str(error)]) from None
    except TooManyEntries as error:
        faults.append(str(error))
    faults += map(str, found.faults)
    if not found.cards and not faults:
        raise BadList([_("That list names no card.")], found.notices())
    faults += _caster_faults(found)
    name = name.strip() or found.title
    deck = _sorted_out(found, name)
    notices = [*repairs, *found.notices(), *_choices_made(parts, found, deck), *_spares(parts, found, deck)]
    if len(" ".join(name.split())) > LONGEST_NAME:
        notices.append(
            ngettext(
                "The deck's name is cut to {count} character.",
                "The deck's name is cut to {count} characters.",
                LONGEST_NAME,
            )
        )
    elif name and deck_name(name) == "?":
        notices.append(_("That name cannot be used, so the deck is called “{name}”.", name=deck.name))
    if faults := faults[:MOST_FAULTS] + _breaches(parts, found, deck):
        raise BadList(faults, notices)
    return ImportedDeck(deck, notices)


def deck_name(name: str) -> str:
    """The name as one printable line, of a length that fits a menu."""
    kept = "".join(each for each in " ".join(name.split()) if unicodedata.category(each)[0] != "C")
    return kept[:LONGEST_NAME].strip() or "?"


def _caster_faults(found: Findings) -> list[str]:
    """A second Caster, and aura that the Caster cannot use."""
    casters = [each for each in found.cards if each.card.type == "caster"]
    if not casters:
        return []
    faults, caster = [], casters[0].card
    for each in casters:
        if each is not casters[0] or each.copies > 1:
            faults.append(
                about_lines([each.line], _("a deck has one Caster, and none in the main deck (MZ-11)."))
            )
    for each in found.cards:
        if each.card.type == "aura" and each.card.aura not in (caster.aura, *caster.allied):
            fault = _(
                "{caster} cannot use {type} aura (MZ-115).",
                caster=card_name(caster),
                type=aura_name(each.card.aura),
            )
            faults.append(about_lines([each.line], fault))
    return faults


def _sorted_out(found: Findings, name: str) -> MetaZooDeck:
    """The deck that the cards make. A card's own type decides where it goes (MZ-115)."""
    cards = found.cards
    caster = next((each.card for each in cards if each.card.type == "caster"), None)
    starters, main = list[str](), Counter[str]()
    for each in cards:
        if each.card.type not in ("caster", "aura"):
            main[each.card.id] += each.copies
    terras = (each for each in cards if each.card.starter)
    for _line, card, copies, section in sorted(terras, key=lambda each: each.section != "starter"):
        if not found.headed:
            taken = min(copies, 2 - len(starters))
        elif section == "starter":
            taken = copies
        else:
            taken = 0
        starters += [card.id] * taken
        main[card.id] -= taken
    if (name := deck_name(name)) == "?" and caster:  # it is stored and exported, so it stays English
        name = deck_name(f"{caster.name.partition(',')[0][:50]}'s deck")
    return MetaZooDeck(
        name=name, caster=caster.id if caster else None, starters=tuple(starters), main=dict(+main)
    )


def _breaches(parts: MetaZooParts, found: Findings, deck: MetaZooDeck) -> list[str]:
    lines = dict[str, list[int]]()
    for each in found.cards:
        lines.setdefault(each.card.id, []).append(each.line)
    faults = []
    for text, cards in decks.breaches(parts.cards, parts.figures, deck):
        at_fault = [line for card in cards for line in lines[card.id]]
        faults.append(about_lines(at_fault, text) if at_fault else text)
    return faults


def _choices_made(parts: MetaZooParts, found: Findings, deck: MetaZooDeck) -> list[str]:
    """Notices for where the list could have meant something else."""
    notices = []
    if aura := [each.line for each in found.cards if each.card.type == "aura"]:
        notices.append(
            _("The aura on {lines} is left out, since the game supplies it.", lines=on_lines(aura))
        )
    terras = [each for each in found.cards if each.card.starter]
    marked = sum(each.copies for each in terras if each.section == "starter")
    if not found.headed and marked != 2 and sum(each.copies for each in terras) > 2:
        first, second = (card_name(parts.cards[card]) for card in deck.starters)
        notices.append(
            _(
                "The set-up Terras are {first} and {second}. The other Starter Terras are in the main deck.",
                first=first,
                second=second,
            )
        )
    return notices


def _spares(parts: MetaZooParts, found: Findings, deck: MetaZooDeck) -> list[str]:
    """Notices of cards that are set apart and that the deck can do without, so may not be meant for it."""
    surplus = sum(deck.main.values()) - parts.figures.fewest_cards
    room = min(surplus, LARGEST_SIDEBOARD)
    commented, trailing = list[ListedCard](), list[ListedCard]()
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
    notices = []
    if commented:
        lines = on_lines(each.line for each in commented)
        notices.append(_("The deck includes {lines}, below a comment.", lines=lines))
    if trailing:
        lines = on_lines(each.line for each in trailing)
        notices.append(_("The deck includes {lines}, after the empty line.", lines=lines))
    return [sentences(notice, _("If that is a sideboard, write “Sideboard” above it.")) for notice in notices]


def export(parts: MetaZooParts, deck: MetaZooDeck) -> str:
    """The deck as a list that `read` takes. It is in English whoever asks, since that is what `read` knows.

    A card that is no longer known is written by its id.
    """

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
    sections["Main Deck"] = written(
        {card: copies for card, copies in deck.main.items() if card not in parts.cards}
    )
    blocks = ("\n".join([header, *lines]) for header, lines in sections.items() if lines)
    return "\n\n".join([f"Name: {deck.name}", *blocks]) + "\n"
