"""Deck files in XML: Cockatrice's .cod and MTGO's .dek."""

import re
from xml.parsers import expat

from engines.core.i18n import _
from engines.metazoo.deck_lists import entries, sections
from engines.metazoo.deck_lists.decorations import number
from engines.metazoo.deck_lists.findings import Findings
from engines.metazoo.deck_lists.sections import Section
from engines.metazoo.deck_lists.spreadsheets import CELL_COUNT

START = re.compile(r"[\s\ufeff]*+<(?:\?xml|cockatrice_deck|Deck[ >]\s*+(?:xmlns|<))")


def is_xml(text: str) -> bool:
    return bool(START.match(text))


def read(found: Findings, text: str) -> None:
    """Add the file's cards to the findings. It uses expat, as ElementTree does not tell a line."""
    parser, inside = expat.ParserCreate("utf-8"), list[str]()
    body = text.lstrip("\ufeff \t\r\n")
    skipped = text[: len(text) - len(body)].count("\n")
    zone: Section = "main"

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal zone
        inside.append(tag := tag.lower())
        fields = {name.lower(): value for name, value in attributes.items()}
        if tag == "zone":
            zone = sections.header(fields.get("name", "")) or "aside"
        elif tag in ("card", "cards") and "name" in fields:
            is_aside = fields.get("sideboard", "").lower() == "true"
            _card(found, skipped + parser.CurrentLineNumber, fields, "aside" if is_aside else zone)

    def words(data: str) -> None:
        if inside[-1:] == ["deckname"]:
            found.title += data

    def refuse(*_declaration: object) -> None:
        raise expat.ExpatError  # entities could make a small file a huge one

    parser.StartElementHandler, parser.EndElementHandler = start, lambda _tag: inside.pop()
    parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = words, refuse
    try:
        parser.Parse(body.encode(errors="replace"), True)
    except expat.ExpatError:
        found.fault(skipped + parser.CurrentLineNumber, _("I cannot read this XML. Export the deck as text."))


def _card(found: Findings, line: int, fields: dict[str, str], section: Section) -> None:
    entry, written = (
        entries.read(found.names, fields["name"]),
        fields.get("quantity", fields.get("number", "")),
    )
    count = CELL_COUNT.fullmatch(written[:20])
    if entry.card and not count:
        entry = entry._replace(fault=entries.bad_count(written, entry.card))
    found.add(line, entry._replace(copies=number(count[1]) if count else None), section)
